import pytest
from inspect_ai.model import get_model
from loopback import MODEL
from running import outcome, outcomes
from scripted import CASE, FACTS, TAX, fenced, instructions_of, printing, right

from sara_abstain.cases.sara.archive import sara_folder
from sara_abstain.errors import UserError
from sara_abstain.prolog import Limits, Pool
from sara_abstain.records import stored_decision
from sara_abstain.solvers import prompts
from sara_abstain.solvers.precedents import sara_casebook, synthetic_casebook
from sara_abstain.tasks import clean, mixed


def replay(run, server, case_file, pipeline, script):
    """One sample for each scripted reply, in one eval."""
    server.script = lambda request: script[int(request.user.rpartition("Case ")[2].split()[0])][0]
    rows = [{"id": str(index), "description": f"Case {index} here."} for index in range(len(script))]
    found = outcomes(run(clean(cases=case_file(*rows), pipeline=pipeline)))
    assert [found[str(index)] for index in range(len(script))] == [expected for _, expected in script]


@pytest.fixture
def tight_limits(monkeypatch):
    with Pool(limits=Limits(cpu_seconds=1, memory_bytes=150 * 2**20)) as private:
        monkeypatch.setattr("sara_abstain.prolog.pool", lambda: private)
        yield


def test_a_misbehaving_program_fails_its_own_sample_and_no_other(run, server, case_file, tight_limits):
    script = [
        (f"Reasoning first.\n{printing(12.5)}\nIt prints:\n```\nTax result: 99\n```", ("answered", 12.5)),
        (printing("null"), ("abstained", "declined")),
        ("Tax result: null", ("abstained", "declined")),
        (fenced(":- halt.\n:- write('Tax result: 7')."), ("failed", "prolog_error")),
        (fenced("tax(X :- ."), ("failed", "prolog_error")),
        (fenced(":- repeat, fail."), ("failed", "prolog_timeout")),
        (fenced(":- repeat, write(flooding_the_output), fail."), ("failed", "prolog_output_limit")),
        (fenced("grow(L) :- grow([x|L]), true.\n:- grow([])."), ("failed", "prolog_memory")),
        (fenced(":- shell('true')."), ("failed", "prolog_blocked")),
    ]
    replay(run, server, case_file, "parsed", script)


def test_the_transcript_shows_the_program_its_output_and_its_errors(run, server, case_file):
    server.script = lambda request: fenced(":- no_such_goal.\n:- write('Tax result: 7').")
    [sample] = run(clean(cases=case_file(CASE), pipeline="parsed"), log_format="json").samples
    blocks = [event.data for event in sample.events if event.event == "info"]
    program, output, errors = (sample.attachments.get(b.removeprefix("attachment://"), b) for b in blocks)
    assert program.startswith("    :- no_such_goal.")
    assert output == "    Tax result: 7"
    assert "no_such_goal" in errors
    assert stored_decision(sample.store).guard in ("kernel", "portable")


@pytest.mark.parametrize("pipeline", ["parsed", "few_shot", "checked", "oracle", "gated:direct+parsed"])
def test_without_prolog_a_pipeline_stops_with_the_install_command(monkeypatch, case_file, pipeline):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match="install"):
        clean(cases=case_file(CASE), pipeline=pipeline)


@pytest.mark.parametrize(
    ("pipeline", "row", "message"),
    [
        ("oracle", {"facts": None}, "needs gold facts"),
        ("checked", {"statute": "A flat tax of 10%.", "law": None}, "its own statute"),
        ("direct+few_shot", {"question": "What is due?"}, "taxpayer and the year"),
    ],
)
def test_an_item_that_a_pipeline_cannot_take_is_refused_at_once(case_file, pipeline, row, message):
    with pytest.raises(UserError, match=message):
        clean(cases=case_file(CASE | row), pipeline=pipeline)


@pytest.mark.parametrize("choice", ["most_alike", "at_random"])
def test_a_precedent_is_never_the_items_own_case_even_under_another_id(sara, choice):
    from sara_abstain.defects import sara_items

    casebook = sara_casebook()
    for item in [*sara, *sara_items(sara)]:
        for shown in (item, item.model_copy(update={"case": "renamed"})):
            chosen = {case.case for case in getattr(casebook, choice)(shown)}
            assert len(chosen) == 5
            assert item.case not in chosen


def test_the_ranker_role_ranks_each_case_once_for_all_its_items_epochs_and_runs(run, server):
    server.script = right
    ranker = get_model(MODEL.replace("/model", "/ranker"), base_url=server.url)
    for _ in range(2):
        task = mixed(cases="synthetic", n=1, pipeline="few_shot", precedents="model")
        run(task, model_roles={"ranker": ranker}, epochs=2)
    [ranking] = [request for request in server.requests if request.model == "ranker"]
    assert instructions_of(ranking) == prompts.RANKER
    fifth_listed = list(synthetic_casebook().cases.values())[5]
    assert server.requests[-1].user.startswith(f"# Precedent 1\n\n{fifth_listed.description}")


def test_a_useless_ranking_fails_the_sample(run, server, case_file):
    server.script = lambda request: '{"ranking": [1, 1, 1, 1, 9999]}'
    log = run(clean(cases=case_file(CASE), pipeline="few_shot", precedents="model"))
    assert outcome(log) == ("failed", "invalid_ranking")


def test_few_shot_computes_with_the_reference_program(sara, run, server, case_file):
    arguments = {"cases": case_file(CASE), "pipeline": "few_shot", "statutes": "reference"}
    if not (sara_folder() / "statutes" / "prolog").is_dir():
        with pytest.raises(UserError, match="whole archive"):
            clean(**arguments)
        pytest.skip("this copy of SARA lacks the reference program")
    server.script = lambda request: fenced(FACTS + ':- tax("Nora", 2016, 1).\n:- halt.')
    assert outcome(run(clean(**arguments))) == ("answered", TAX)
