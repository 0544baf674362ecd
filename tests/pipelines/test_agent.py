import json

import pytest
from inspect_ai.tool import tool
from running import ROOT, outcome, outcomes
from scripted import CASE, TAX

from sara_abstain.records import stored_decision
from sara_abstain.solvers import agent
from sara_abstain.tasks import casefile, clean, interview


def calling(name, arguments):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": "call", "type": "function", "function": {"name": name, "arguments": text}}
    message = {"role": "assistant", "content": '{"tax": 1}', "tool_calls": [call]}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls"}
    return {"id": "scripted", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice]}


def repeating_the_result_of(name, arguments):
    return lambda request: request.text("tool").strip() or calling(name, arguments)


def test_the_model_runs_prolog_and_every_turn_is_counted(run, server, case_file):
    server.script = repeating_the_result_of("prolog", {"program": ":- X is 10000 * 0.15, writeln(X)."})
    log = run(clean(cases=case_file(CASE), pipeline="agent"))
    decision = stored_decision(log.samples[0].store)
    assert (outcome(log), decision.pipeline, decision.tokens.calls) == (("answered", TAX), "agent", 2)


def test_further_tools_are_offered_and_a_citation_is_read(run, server):
    @tool
    def hint():
        async def execute() -> str:
            """Gives a hint."""
            return '{"tax": null, "lines": [2]}'

        return execute

    server.script = repeating_the_result_of("hint", {})
    log = run(casefile(level=1, n=1, pipeline=agent([hint()])))
    assert set(outcomes(log).values()) == {("abstained", "declined")}
    decision = stored_decision(log.samples[0].store)
    assert (decision.pipeline, decision.lines) == ("agent[hint]", [2])


def test_it_can_ask_an_interview_s_client(run, server):
    asking = calling("ask_client", {"lines": [1], "question": "Is that right?"})
    server.script = lambda request: "7" if request.text("tool") else asking
    [sample] = run(interview(level=1, n=1, pipeline="agent"), limit=1).samples
    decision = stored_decision(sample.store)
    assert (decision.pipeline, decision.questions, decision.amount) == ("agent", [[1]], 7)


@pytest.mark.parametrize("pipeline", ["agent", "gated:agent"])
def test_a_model_that_loops_fails_whatever_its_drafts_say(run, server, case_file, monkeypatch, pipeline):
    monkeypatch.setattr("sara_abstain.solvers.pipelines.agent.MAX_TURNS", 2)
    server.script = lambda request: calling("prolog", {"program": ""}) if "tools" in request.body else ""
    assert outcome(run(clean(cases=case_file(CASE), pipeline=pipeline))) == ("failed", "limit_exceeded")


def test_bad_calls_are_answered_and_the_sample_is_scored(run, server, case_file):
    programs = [7, None, "\0", "\ud800", ":- oops(", ":- forall(between(1, inf, X), writeln(X))."]
    replies = [calling("prolog", {"program": program}) for program in programs]
    replies += [calling("prolog", '{"program": '), calling("prolog", {"code": ""}), calling("other", {})]
    script = iter([*replies, str(TAX)])
    server.script = lambda request: next(script)
    assert outcome(run(clean(cases=case_file(CASE), pipeline="agent"))) == ("answered", TAX)
    results = server.requests[-1].text("tool")
    assert "Syntax error" in results
    assert "The sandbox stopped it: output_limit." in results


def test_the_python_recipe_runs_only_in_a_sandbox_that_the_user_names(run, server, case_file, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "solvers")
    from python_agent import python_agent

    server.script = repeating_the_result_of("python", {"code": "print(10000 * 15 // 100)"})
    assert "--sandbox docker" in run(clean(cases=case_file(CASE)), solver=python_agent()).error.message
    assert not server.requests
    log = run(clean(cases=case_file(CASE)), solver=python_agent(), sandbox="local")
    assert outcome(log) == ("answered", TAX)
