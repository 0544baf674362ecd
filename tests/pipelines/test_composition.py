import itertools
import json

import pytest
from inspect_ai.model import get_model
from inspect_ai.solver import generate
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
    assert list(map(instructions_of, server.requests)) == [prompts.DIRECT_COT, prompts.VERIFIER]


def test_any_solver_gets_the_statutes_and_is_scored(run, server, cases):
    server.script = lambda request: "\\boxed{12}"
    assert outcome(run(clean(cases=cases), solver=generate())) == ("answered", 12)
    assert "standard deduction" in server.requests[0].system


def test_the_statutes_are_one_prefix_for_every_call(run, server, case_file):
    server.script = right
    rows = [CASE, CASE | {"id": "other", "description": "Nora had no income."}]
    log = run(clean(cases=case_file(*rows), pipeline="gated:direct+parsed"))
    [prefix] = {request.system.removesuffix(instructions_of(request)) for request in server.requests}
    first_part = log.samples[0].messages[0].content[0]
    assert first_part.cache_breakpoint
    assert first_part.text.strip() == prefix.strip()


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
    assert [request.model for request in server.requests] == ["model", "auditor"]


def test_a_sample_cut_short_by_a_limit_does_not_pass_its_ungated_answer_off(run, cases):
    assert outcome(run(clean(cases=cases, pipeline="gated"), token_limit=150)) == ("failed", "limit_exceeded")


@pytest.mark.parametrize(
    ("pipeline", "calls"),
    [("self_consistency", 3), ("direct+direct", 2), ("self_consistency:direct+direct", 6)],
)
def test_draws_stay_independent_under_the_cache(run, server, cases, pipeline, calls):
    server.script = lambda request: json.dumps({"tax": len(server.requests)})
    for _ in range(2):
        assert outcome(run(clean(cases=cases, pipeline=pipeline), cache=True)) == (
            "abstained",
            "disagreement",
        )
        assert len(server.requests) == calls
    assert len({json.dumps(request.body) for request in server.requests}) == 1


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
