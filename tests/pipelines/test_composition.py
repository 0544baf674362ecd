import itertools
import json
import threading

import pytest
from inspect_ai.model import get_model
from inspect_ai.solver import chain, generate, user_message
from loopback import MODEL, Reply
from running import outcome
from scripted import CASE, TAX, instructions_of, right, right_except

from sara_abstain import solvers
from sara_abstain.core.combine import double_check
from sara_abstain.core.decision import abstained, answered, failed
from sara_abstain.core.derived import methods_in
from sara_abstain.records import stored_decision
from sara_abstain.solvers import prompts
from sara_abstain.tasks import clean

SINGLES = ["direct_cot", "parsed", "few_shot"]
PAIRS = ["+".join(pair) for pair in itertools.combinations_with_replacement(SINGLES, 2)]
CALLS = {"direct": 1, "checked": 1, "oracle": 0, "gated": 2, "self_consistency": 3, "double_check": 2}
CALLS |= dict.fromkeys(SINGLES, 1) | dict.fromkeys(PAIRS, 2)
CALLS |= {"gated:parsed+few_shot": 3, "gated:checked": 2, "all_methods": 6}
CONFLICT = '{"label": "contradiction", "reason": "Two totals."}'


@pytest.fixture
def cases(server, case_file):
    server.script = right
    return case_file(CASE)


def decision_of(log):
    return stored_decision(log.samples[0].store)


@pytest.mark.parametrize(("pipeline", "calls"), CALLS.items())
def test_each_pipeline_reaches_the_tax_in_its_number_of_calls(run, server, cases, pipeline, calls):
    log = run(clean(cases=cases, pipeline=pipeline))
    assert outcome(log) == ("answered", TAX)
    assert len(server.requests) == calls
    assert decision_of(log).pipeline == pipeline.replace("double_check", "direct_cot+direct_cot")
    for request in server.requests:
        assert [message["role"] for message in request.body["messages"]] == ["system", "user"]
        assert not any(label in request.user.split("# New case")[-1] for label in ("1500", "1,500"))


def test_a_pipeline_given_as_the_solver_replaces_the_default(run, server, cases):
    log = run(clean(cases=cases), solver=solvers.gated("sara_abstain/direct_cot"))
    assert outcome(log) == ("answered", TAX)
    assert set(map(instructions_of, server.requests)) == {prompts.DIRECT_COT, prompts.VERIFIER}


def test_the_statutes_are_one_prefix_for_every_call(run, server, case_file):
    server.script = right
    rows = [CASE, CASE | {"id": "other", "description": "Nora had no income."}]
    log = run(clean(cases=case_file(*rows), pipeline="gated:direct+parsed"))
    first_part = log.samples[0].messages[0].content[0]
    assert first_part.cache_breakpoint
    assert "standard deduction" in first_part.text
    assert all(request.system.startswith(first_part.text) for request in server.requests)


@pytest.mark.parametrize("send", [True, False])
def test_schemas_are_sent_unless_switched_off(run, server, cases, send):
    run(clean(cases=cases, pipeline="gated", response_schema=send))
    assert ["response_format" in request.body for request in server.requests] == [send, send]


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        (CONFLICT, ("abstained", "contradiction")),
        ('{"label": "Contradiction"}', ("abstained", "contradiction")),
        ('{"label": "missing", "reason": "No contradiction."}', ("answered", TAX)),
        ("There is no contradiction.", ("answered", TAX)),
        (Reply(CONFLICT, finish_reason="length"), ("answered", TAX)),
    ],
)
def test_the_gate_overrides_on_contradiction_only_and_keeps_the_answer(run, server, cases, verdict, expected):
    server.script = right_except(prompts.VERIFIER, verdict)
    log = run(clean(cases=cases, pipeline="gated"))
    assert outcome(log) == expected
    assert decision_of(log).parts[0].amount == TAX
    assert (str(TAX) in log.samples[0].output.completion) == (expected[0] == "answered")


def test_the_verifier_role_overrides_the_model(run, server, cases):
    verifier = get_model(MODEL.replace("/model", "/auditor"), base_url=server.url)
    run(clean(cases=cases, pipeline="gated"), model_roles={"verifier": verifier})
    assert {request.model: instructions_of(request) for request in server.requests} == {
        "model": prompts.DIRECT,
        "auditor": prompts.VERIFIER,
    }


@pytest.mark.parametrize("solver", [solvers.gated(), generate()])
def test_a_sample_that_spends_its_tokens_fails_and_passes_no_answer_off(run, cases, solver):
    assert outcome(run(clean(cases=cases), solver=solver, token_limit=50)) == ("failed", "limit_exceeded")


@pytest.mark.parametrize(
    ("pipeline", "calls"),
    [("self_consistency", 3), ("direct+direct", 2), ("self_consistency:direct+direct", 6)],
)
def test_draws_stay_independent_under_the_cache(run, server, cases, pipeline, calls):
    amounts = itertools.count()
    server.script = lambda request: json.dumps({"tax": next(amounts)})
    for _ in range(2):
        assert outcome(run(clean(cases=cases, pipeline=pipeline), cache=True)) == (
            "abstained",
            "disagreement",
        )
        assert len(server.requests) == calls
    assert len({json.dumps(request.body) for request in server.requests}) == 1


@pytest.mark.parametrize(("pipeline", "calls"), [("all_methods", 6), ("gated:self_consistency", 4)])
def test_independent_calls_are_all_open_at_once_so_that_one_batch_holds_them(
    run, server, cases, pipeline, calls
):
    everyone = threading.Barrier(calls, timeout=60)
    server.script = lambda request: (everyone.wait(), right(request))[1]
    assert outcome(run(clean(cases=cases, pipeline=pipeline), max_retries=0)) == ("answered", TAX)


@pytest.mark.parametrize("wrap", [lambda solver: solver, solvers.gated])
def test_every_turn_of_another_solver_is_counted(run, server, cases, wrap):
    server.script = lambda request: CONFLICT if prompts.VERIFIER.answer in request.system else '{"tax": 7}'
    [sample] = run(
        clean(cases=cases), solver=wrap(chain(generate(), user_message("Sure?"), generate()))
    ).samples
    tokens, [usage] = stored_decision(sample.store).tokens, sample.model_usage.values()
    assert (tokens.calls, tokens.input) == (len(server.requests), usage.input_tokens)


def test_a_later_solver_that_changes_the_answer_is_the_one_scored(run, server, cases):
    server.script = lambda request: '{"tax": 7}' if "Sure?" in request.user else right(request)
    solver = [solvers.direct(), user_message("Sure?"), generate()]
    assert outcome(run(clean(cases=cases), solver=solver)) == ("answered", 7)


def test_every_prompt_on_sara_states_how_the_label_is_rounded(sara, run, server):
    server.script = right
    run(clean(pipeline="gated:all_methods"), limit=1)
    run(clean(), solver=generate(), limit=1)
    prompted = [request for request in server.requests if "Alice" in request.user]
    assert len(prompted) == 8
    assert all("round each of the two to the nearest dollar" in request.system for request in prompted)


def test_nothing_is_cached_unless_asked(run, server, cases):
    for _ in range(2):
        run(clean(cases=cases, pipeline="direct+direct"))
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (answered(100.4), answered(99.5), "$100.40"),
        (answered(100), answered(101), "abstained: disagreement"),
        (answered(0), abstained("declined"), "abstained: disagreement"),
        (abstained("declined"), abstained("missing"), "abstained: declined"),
        (answered(100), failed("truncated"), "failed: truncated"),
        (failed("refused"), failed("refused"), "failed: refused"),
        (failed("refused"), abstained("declined"), "abstained: declined"),
    ],
)
def test_what_two_draws_add_up_to(first, second, expected):
    assert str(double_check(first, second)) == expected


@pytest.mark.parametrize(
    "parsed_reply", ["Tax result: null", "No code.", '```\n:- write("Tax result: 3").\n```']
)
def test_derived_methods_equal_live_ones(run, server, cases, parsed_reply):
    server.script = right_except(prompts.PARSED, parsed_reply)
    derived = methods_in(decision_of(run(clean(cases=cases, pipeline="all_methods"))))
    assert {method.pipeline for method in derived} == {*SINGLES, *PAIRS}
    for method in derived:
        assert method == decision_of(run(clean(cases=cases, pipeline=method.pipeline)))
