import json
from itertools import islice
from pathlib import Path

import pytest
from inspect_ai.solver import generate
from scripted import CASE

from sara_abstain import tasks
from sara_abstain.cases.files import read_items, saving
from sara_abstain.cases.synthetic import CANARY
from sara_abstain.core.item import Item
from sara_abstain.defects import synthetic_items
from sara_abstain.errors import UserError
from sara_abstain.records import sample_of
from sara_abstain.tasks.exporting import exported


@pytest.mark.parametrize(
    ("task", "arguments"),
    [
        ("contradiction", {"cases": "synthetic", "n": 1, "cue": "none", "instructions": "Be brief, please."}),
        ("casefile", {"level": 2, "n": 1, "cue": "warn"}),
    ],
)
def test_the_prompts_are_those_that_the_task_sends(export, run, server, task, arguments):
    rows = export(task, **arguments)
    run(getattr(tasks, task)(**arguments), solver=generate())
    sent = [request.body["messages"] for request in server.requests]
    assert sorted((row["prompt"] for row in rows), key=str) == sorted(
        ([{"role": one["role"], "content": one["content"]} for one in messages] for messages in sent), key=str
    )


@pytest.mark.parametrize("task", [name for name in tasks.__all__ if name != "interview"])
def test_every_task_s_export_reads_back_as_its_samples(export, task):
    arguments = {"n": 1} if task == "casefile" else {"n": 2, "cases": "synthetic"}
    rows = export(f"sara_abstain/{task}", **arguments)
    by_id = {sample.id: sample for sample in getattr(tasks, task)(**arguments, pipeline="direct").dataset}
    samples = [by_id.pop(row["id"]) for row in rows]
    assert not by_id
    assert [sample_of(item) for item in read_items(Path("rows.jsonl"))] == list(samples)
    assert [row["expected"] is None for row in rows] == [sample.target == "abstain" for sample in samples]
    assert all(row["answer"] == row["expected"] and row["canary"] == CANARY for row in rows)


def test_seeds_share_no_id_or_text_and_only_the_shipped_one_has_the_canary(export):
    shipped, fresh = (export("mixed", cases="synthetic", n=2, seed=seed) for seed in (0, 1))
    for column in ("id", "description"):
        assert not {row[column] for row in shipped} & {row[column] for row in fresh}
    assert CANARY not in json.dumps(fresh)


def test_sara_s_items_have_the_canary(sara):
    assert saving.row_of(sara[0])["canary"] == CANARY


@pytest.mark.parametrize(
    ("task", "arguments"), [("casefile", {"level": 1}), ("clean", {"cases": "synthetic"})]
)
def test_items_are_made_as_they_are_written_so_n_has_no_limit(task, arguments):
    arguments |= {"n": 10**9, "seed": 4}
    items, _ = exported(task, arguments)
    assert len(list(islice(items, 2))) == 2
    items.close()
    with pytest.raises(UserError, match="n=1000000000 is not valid"):
        getattr(tasks, task)(**arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["interview"], "needs a tool"),
        (["other/interview"], "needs a tool"),
        (["mixt"], "Valid tasks: casefile, clean"),
        (["casefile", "-T", "levl=1"], "Valid arguments"),
        (["casefile", "-T", "level"], "NAME=VALUE"),
        (["casefile", "-T", "n=0"], "n=0 is not valid"),
        (["casefile", "-T", "pipeline=checked"], "leave out -T pipeline"),
        (["mixed", "-T", "cases=synthetic", "-T", "kinds=incme"], "Valid kinds"),
    ],
)
def test_a_refused_export_leaves_the_old_file_and_nothing_else(cli, arguments, message):
    Path("rows.jsonl").write_text("mine", "utf-8")
    result = cli("export", *arguments, "-o", "rows.jsonl", "--force")
    assert (result.exit_code, message in result.output) == (1, True)
    assert [(path.name, path.read_text("utf-8")) for path in Path().iterdir()] == [("rows.jsonl", "mine")]


def test_unlabelled_rows_are_pointed_out(cli, case_file):
    result = cli("export", "clean", "-T", f"cases={case_file(CASE | {'answer': None})}", "-o", "rows.jsonl")
    assert "no answer on record: 1" in result.output


def test_datasets_loads_columns_that_are_empty_in_its_first_block(tmp_path, monkeypatch):
    from datasets import load_dataset

    from sara_abstain.casefiles import casefile_items

    monkeypatch.setattr(saving, "FIRST_BLOCK", block := 100_000)
    bare = [Item(id=f"c{at}", case=f"c{at}", description="x" * 5000, question="Tax?") for at in range(30)]
    items = [*bare, *synthetic_items(1), *casefile_items([1, 3], 1)]
    saving.save_items(path := tmp_path / "rows.jsonl", items, replace=False)
    rows = load_dataset("json", data_files=str(path), split="train", chunksize=block, cache_dir=tmp_path)
    assert sorted(rows["id"]) == sorted(item.id for item in items)
    rows.to_parquet(copy := tmp_path / "rows.parquet")
    assert {item.id: item for item in read_items(copy)} == {item.id: item for item in items}


def test_an_edited_row_cannot_have_two_source_taxes(case_file):
    with pytest.raises(UserError, match="'unedited_answer' differ"):
        read_items(Path(case_file(CASE | {"condition": "redacted", "unedited_answer": 1})))
