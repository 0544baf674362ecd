import json
import re
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner
from loopback import MODEL, Reply
from running import kill_when

from sara_abstain.cases.files import read_items
from sara_abstain.cases.synthetic import generate_cases
from sara_abstain.cli import main
from sara_abstain.defects import perturb_cases
from sara_abstain.perturb import editor_prompts
from sara_abstain.perturb.review import TRIAL_CASES

SHEET = Path("sheet.csv")
IDS = ["Ines", "Ines-income-1", "Ines-marital_status-1", "Ken", "Ken-income-1", "Ken-marital_status-1"]


def write_cases(*names, **columns):
    cases = [
        {
            "id": name,
            "description": f"{name} married Omar in 2010. {name} earned $900 in 2017.",
            "question": f"How much tax does {name} owe for 2017?",
            "answer": 90,
        }
        for name in names
    ]
    Path("cases.json").write_text(json.dumps([case | columns for case in cases]), encoding="utf-8")


def faithful(request):
    """Follows each prompt to the letter."""
    parts = dict(re.findall(r"<(\w+)>\n(.*?)\n</\1>", request.user, re.DOTALL))
    if request.system == editor_prompts.REDACT:
        return json.dumps({"description": parts["case"].replace(parts["sum"], "money")})
    if request.system == editor_prompts.CONTRADICT:
        return json.dumps({"description": f"{parts['case']} {parts['sentence']}"})
    found = {
        "taxpayer": parts["case"].split()[0],
        "year": 2017,
        "amounts": [{"quote": "earned $900", "value": "$900", "kind": "income", "needed": True}],
        "statuses": [{"quote": "married Omar", "claim": "married", "applies": True}],
    }
    return f"```json\n{json.dumps(found)}\n```"


def except_for_ines(prompt, reply):
    return lambda request: reply if request.system == prompt and "Ines" in request.user else faithful(request)


@pytest.fixture(autouse=True)
def _two_cases_and_a_faithful_model(server):
    server.script = faithful
    write_cases("Ines", "Ken")


@pytest.fixture
def arguments(server):
    model = ["--model", MODEL, "--model-base-url", server.url, "--max-retries", "0"]
    return ["perturb", "cases.json", "-o", str(SHEET), *model]


@pytest.fixture
def perturb(arguments):
    return lambda *options: CliRunner().invoke(main, [*arguments, *options], catch_exceptions=False)


def kept_ids():
    return [item.id for item in read_items(SHEET)]


def test_each_case_is_followed_by_its_uncertified_edits(perturb, server, rows_of):
    result = perturb()
    assert result.exit_code == 0
    assert "4  uncertified edits" in result.output
    assert kept_ids() == IDS
    clean, redacted, contradicted = read_items(SHEET)[:3]
    assert clean == read_items(Path("cases.json"))[0]
    assert redacted.description == "Ines married Omar in 2010. Ines earned money in 2017."
    assert contradicted.description == f"{clean.description} Ines was not married at any time in 2017."
    assert (redacted.condition, contradicted.condition) == ("redacted", "contradicted")
    assert (redacted.case, redacted.answer, redacted.certificate) == ("Ines", 90, None)
    assert [row["status"] for row in rows_of(SHEET)] == ["source", "uncertified", "uncertified"] * 2
    assert [request.body["response_format"]["type"] for request in server.requests] == ["json_schema"] * 6


def test_every_object_in_the_schema_is_closed_and_complete_as_strict_servers_require(perturb, server):
    perturb()
    schema = server.requests[0].body["response_format"]["json_schema"]["schema"]
    for part in [schema, *(schema["properties"][name]["items"] for name in ("amounts", "statuses"))]:
        assert (part["additionalProperties"], part["required"]) == (False, list(part["properties"]))


def test_a_rewrite_that_fails_the_checks_is_left_out_until_a_reviewer_keeps_it(perturb, server, rows_of):
    server.script = except_for_ines(editor_prompts.REDACT, '{"description": "Ines earned $900."}')
    assert perturb().exit_code == 0
    assert "value still present: $900" in rows_of(SHEET)[1]["faults"]
    assert kept_ids() == [name for name in IDS if name != "Ines-income-1"]
    SHEET.write_bytes(SHEET.read_bytes().replace(b"\nno,", b"\nYes,"))
    assert kept_ids() == IDS


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (Reply("overloaded", status=500), "overloaded"),
        (Reply("no such field", status=400), "no such field"),
        (Reply(drop=True), "model call failed"),
        (Reply('{"description": "Ines', finish_reason="length"), "truncated"),
        (Reply(refusal="No."), "refused"),
        (Reply("Gladly!"), "invalid_reply"),
        (Reply(json.dumps({"description": "\ud800"})), "invalid_reply"),
        (Reply(json.dumps({"description": "and so on " * 4000})), "invalid_reply"),
    ],
)
def test_a_failed_rewrite_costs_only_its_own_row(perturb, server, rows_of, reply, failure):
    server.script = except_for_ines(editor_prompts.REDACT, reply)
    result = perturb()
    assert result.exit_code == 1
    assert "The sheet holds all the other work" in result.output
    assert failure in rows_of(SHEET)[1]["faults"]
    assert kept_ids() == [name for name in IDS if name != "Ines-income-1"]


def test_a_failed_extraction_costs_only_that_cases_edits(perturb, server, rows_of):
    server.script = except_for_ines(editor_prompts.EXTRACT, '{"taxpayer": "Ines"}')
    assert perturb().exit_code == 1
    assert "invalid_reply" in rows_of(SHEET)[0]["faults"]
    assert kept_ids() == ["Ines", *IDS[3:]]


def test_a_server_that_rejects_schemas_needs_no_switch(perturb, server):
    write_cases(*(f"Ken{number}" for number in range(TRIAL_CASES + 2)))
    rejection = Reply("response_format is not supported", status=400)
    server.script = lambda request: rejection if "response_format" in request.body else faithful(request)
    assert perturb().exit_code == 0
    assert len(kept_ids()) == 3 * (TRIAL_CASES + 2)


def test_a_killed_run_leaves_no_sheet_and_repeats_no_finished_call(perturb, arguments, server):
    last_call, killed = threading.Event(), threading.Event()

    def hang_at_the_last_call(request):
        if len(server.requests) == len(IDS):
            last_call.set()
            killed.wait(60)
        return faithful(request)

    server.script = hang_at_the_last_call
    kill_when(last_call.is_set, "sara-abstain", *arguments, "--max-connections", "1")
    killed.set()
    assert not SHEET.exists()
    assert perturb().exit_code == 0
    assert (kept_ids(), len(server.requests)) == (IDS, len(IDS) + 1)


def test_no_cache_asks_again(perturb, server):
    perturb()
    perturb("--no-cache", "-o", "again.csv")
    assert len(server.requests) == 2 * len(IDS)


def test_cases_with_facts_get_certified_edits_with_no_model_and_survive_the_sheet(rows_of):
    cases = list(generate_cases(2, seed=1, law_seed=5))
    Path("cases.jsonl").write_text("\n".join(case.model_dump_json() for case in cases), "utf-8")
    assert CliRunner().invoke(main, ["perturb", "cases.jsonl", "-o", str(SHEET)]).exit_code == 0
    assert read_items(SHEET) == [item for case in cases for item in [case, *perturb_cases([case])]]
    assert {row["status"] for row in rows_of(SHEET)} == {"source", "certified"}
    start, end = read_items(SHEET)[1].marks[0]
    assert read_items(SHEET)[1].description[start:end] in rows_of(SHEET)[1]["edit"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"answer": 0.5}, "which is not its answer"),
        ({"facts": "salary(900)."}, "its facts have an error"),
        ({"disputed": True}, "its label is disputed"),
    ],
)
def test_a_case_with_facts_that_gets_no_edits_says_why(perturb, rows_of, change, reason):
    (case,) = generate_cases(1, seed=1)
    Path("cases.json").write_text(case.model_copy(update=change).model_dump_json(), "utf-8")
    assert "1  source cases with no usable edit" in perturb().output
    (row,) = rows_of(SHEET)
    assert reason in row["faults"]


def test_the_model_sees_only_the_cases_without_facts(perturb, server):
    (with_facts,) = generate_cases(1, seed=1)
    cases = [*json.loads(Path("cases.json").read_text(encoding="utf-8")), with_facts.model_dump(mode="json")]
    Path("cases.json").write_text(json.dumps(cases), encoding="utf-8")
    assert perturb().exit_code == 0
    assert len(server.requests) == len(IDS)
    assert kept_ids() == [*IDS, with_facts.id, *(item.id for item in perturb_cases([with_facts]))]


def test_a_sheet_runs_as_a_task(perturb, run):
    write_cases("Ines", "Ken", law="plain")
    perturb()
    log = run("sara_abstain/mixed", task_args={"cases": str(SHEET), "pipeline": "always_abstain"})
    assert log.status == "success"
    assert sorted(sample.id for sample in log.samples) == sorted(IDS)


def test_facts_under_a_statute_of_the_users_own_certify_nothing(perturb):
    write_cases("Ines", facts='income_("e").', statute="Everyone pays a tenth.")
    assert perturb().exit_code == 0
    clean, *edited = read_items(SHEET)
    assert [(item.certificate, item.facts, item.statute) for item in edited] == [
        (None, None, clean.statute)
    ] * 2


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ({"answer": "1.234"}, [], "Entry 1, column 'answer'"),
        ({"condition": "redacted"}, [], "only edited cases"),
        ({}, ["-o", "absent/sheet.csv"], "Cannot write in absent"),
        ({}, ["-o", "sheet.xlsx"], "Name it sheet.csv"),
        ({}, ["-o", "reviewed.csv"], "reviewed.csv already exists"),
        ({}, ["--model", "nameless"], "Cannot use the model 'nameless'"),
    ],
)
def test_bad_input_or_output_is_refused_before_any_call(perturb, server, columns, options, message):
    write_cases("Ines", **columns)
    Path("reviewed.csv").write_text("a day's work", encoding="utf-8")
    result = perturb(*options)
    assert (result.exit_code, server.requests, SHEET.exists()) == (1, [], False)
    assert message in result.output
    assert Path("reviewed.csv").read_text(encoding="utf-8") == "a day's work"


def test_a_missing_key_is_named(perturb, monkeypatch):
    monkeypatch.delenv("LOOPBACK_API_KEY")
    assert "LOOPBACK_API_KEY" in perturb().output


def test_cases_without_facts_need_a_model():
    result = CliRunner().invoke(main, ["perturb", "cases.json", "-o", str(SHEET)])
    assert "such as 'Ines'. Name one with --model" in result.output
