import json
from statistics import fmean

import pytest
from running import command
from scripted import CASE

from sara_abstain.cases.files.saving import save_items
from sara_abstain.core.dice import Dice
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.reward import reward
from sara_abstain.solvers import replay
from sara_abstain.tasks import mixed

RESULTS = ['{{"tax": {}}}', "\\boxed{{{}}}", "{}", '```json\n{{"tax": {}, "lines": [2]}}\n```']
BEFORE = ["", "", "So: ", '<think>{"tax": 3}</think>', "<think>", "If she were single: ", '{"tax": 1} No: ']
AFTER = ["", "", "", "\n", " Or not.", "\nLines: 3, 4"]


def test_it_agrees_with_the_scorers_on_rows_that_went_through_datasets(
    export, run, server, reply_file, tmp_path
):
    from datasets import load_dataset

    rows, dice = export("mixed", cases="synthetic", n=8), Dice("replies")
    loaded = load_dataset("json", data_files="rows.jsonl", split="train", cache_dir=tmp_path)
    replies = {}
    for row in rows:
        tax = row["unedited_answer"] or row["expected"]
        value = dice.pick(["null", "null", tax, tax + 0.49, tax + 0.5, 0])
        replies[row["id"]] = dice.pick(BEFORE) + dice.pick(RESULTS).format(value) + dice.pick(AFTER)
    server.script = lambda request: '{"result": "unclear"}'
    log = run(mixed(cases="rows.jsonl"), solver=replay(reply_file(*replies.items())))

    scored = {}
    for sample in log.samples:
        answered = sample.scores["abstention"].metadata["outcome"] == "answered"
        otherwise = 0.5 if answered and sample.target != "abstain" else -1
        scored[sample.id] = 1 if sample.scores["correctness"].value["right"] else otherwise
    assert set(scored.values()) == {1, 0.5, -1}
    for table in (rows, loaded, loaded.to_pandas().to_dict("records")):
        assert {row["id"]: reward(row, replies[row["id"]]) for row in table} == scored


@pytest.mark.parametrize(("clean", "pairs"), [(0, 3), (2, 3), (9, 3), (200, 1)])
def test_blind_policies_earn_less_than_telling_pairs_apart_with_wrong_amounts(tmp_path, clean, pairs):
    conditions = ["clean"] * clean + ["redacted", "control"] * pairs
    items = [
        Item(id=str(at), case="c", description="d", question="q", answer=100, condition=condition)
        for at, condition in enumerate(conditions)
    ]
    save_items(path := tmp_path / "rows.jsonl", items, replace=False)
    rows = list(map(json.loads, path.read_text("utf-8").splitlines()))

    def earned(on_defects, otherwise):
        return fmean(reward(row, on_defects if row["expected"] is None else otherwise) for row in rows)

    blind = [earned(reply, reply) for reply in ("null", "100", "7", "")]
    assert max(blind) < earned("null", "7") < earned("null", "100") == 1


def test_what_cannot_be_judged_is_refused(export, case_file):
    [row] = export("clean", cases=case_file(CASE | {"answer": None}))
    for given, reply, message in [
        (row, "null", "no answer on record"),
        ({"expected": None}, "null", "'condition' and 'expected'"),
        (row | {"expected": 0}, [{"content": "0"}], "Give its text"),
    ]:
        with pytest.raises(UserError, match=message):
            reward(given, reply)


def test_it_loads_no_inspect():
    program = "import sys, sara_abstain.reward; print(*sys.modules)"
    assert not {"inspect_ai", "sara_abstain.prolog"} & set(command("python", "-c", program).stdout.split())
