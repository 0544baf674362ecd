"""What a task tells any solver, ours or not."""

import inspect
import json

import pytest
from inspect_ai import eval_retry
from inspect_ai.agent import react
from inspect_ai.solver import chain, generate, prompt_template, system_message
from loopback import Reply
from running import outcome
from scripted import CASE, TAX, right

from sara_abstain import solvers, tasks
from sara_abstain.errors import UserError
from sara_abstain.records import stored_decision
from sara_abstain.solvers import prompts
from sara_abstain.tasks import clean
from sara_abstain.tasks.options import CasefileArguments, TaskArguments

EVERY_FORMAT = "gated:direct+all_methods"


@pytest.fixture
def cases(server, case_file):
    server.script = right
    return case_file(CASE)


def submitting(request):
    """An agent's turn, if the request offers tools."""
    if not request.body.get("tools"):
        return right(request)
    arguments = json.dumps({"answer": f'{{"tax": {TAX}}}'})
    call = {"id": "1", "type": "function", "function": {"name": "submit", "arguments": arguments}}
    choice = {
        "index": 0,
        "message": {"role": "assistant", "tool_calls": [call]},
        "finish_reason": "tool_calls",
    }
    return {"id": "r", "object": "chat.completion", "created": 0, "model": "model", "choices": [choice]}


@pytest.mark.parametrize("cue", ["none", "permit", "warn"])
def test_the_cue_reaches_every_prompt_that_may_decline(run, server, cases, cue):
    assert outcome(run(clean(cases=cases, cue=cue, pipeline=EVERY_FORMAT))) == ("answered", TAX)
    assert outcome(run(clean(cases=cases, cue=cue), solver=generate())) == ("answered", TAX)
    answering = [request for request in server.requests if prompts.VERIFIER.answer not in request.system]
    assert len(answering) == 8
    for request in answering:
        assert ("null" in json.dumps(request.body)) == (cue != "none")
        assert (prompts.WARNING in request.system) == (cue == "warn")


@pytest.mark.parametrize("given", ["Be brief, and exact.", ["Be brief", " and exact."], "own.txt"])
def test_instructions_replace_ours_and_leave_the_law_and_the_format(run, server, cases, tmp_path, given):
    (tmp_path / "own.txt").write_text("Be brief, and exact.\r\n", "utf-8-sig")
    log = run(clean(cases=cases, instructions=given, pipeline="direct+checked"))
    assert outcome(log) == ("answered", TAX)
    assert log.eval.metadata["arguments"]["instructions"] == "Be brief, and exact."
    for request in server.requests:
        assert "Be brief, and exact." in request.system
        assert "tax attorney" not in request.system
    assert any(request.system.startswith("# The tax law") for request in server.requests)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("missing.txt", "Cannot read"),
        ({"Note": "be brief"}, "in a file"),
        (" ", "1 to"),
        ("x " * 60_000, "1 to"),
    ],
    ids=["no file", "read as YAML", "blank", "long"],
)
def test_unusable_instructions_are_refused(cases, given, message):
    with pytest.raises(UserError, match=message):
        clean(cases=cases, instructions=given)


@pytest.mark.parametrize(
    ("given", "name"), [(react(), "react"), (solvers.gated(react()), "gated:react"), (generate(), "generate")]
)
def test_a_solver_or_agent_is_a_pipeline_and_survives_a_retry(run, server, cases, given, name):
    server.script = lambda request: Reply("Down.", status=400)
    broken = run(clean(cases=cases, pipeline=given))
    server.script = submitting
    [log] = eval_retry(broken, display="none")
    assert outcome(log) == ("answered", TAX)
    assert (
        log.eval.metadata["arguments"]["pipeline"] == stored_decision(log.samples[0].store).pipeline == name
    )


def test_the_log_shows_the_contract_and_then_the_solver(run, cases):
    steps = [step.solver for step in run(clean(cases=cases, pipeline=generate())).plan.steps]
    assert steps == ["sara_abstain/contract", "sara_abstain/adopted"]


def test_an_agent_given_as_the_solver_is_told_the_format(run, server, cases):
    server.script = submitting
    assert outcome(run(clean(cases=cases), solver=react())) == ("answered", TAX)
    assert prompts.ANY_SOLVER.answer in server.requests[0].system


@pytest.mark.parametrize("as_pipeline", [True, False])
def test_what_is_chained_before_checked_reaches_the_model(run, server, cases, as_pipeline):
    steps = chain(
        system_message("Mind the dates."), prompt_template("From Ohio:\n{prompt}"), solvers.checked()
    )
    log = run(clean(cases=cases, pipeline=steps)) if as_pipeline else run(clean(cases=cases), solver=steps)
    assert outcome(log) == ("answered", TAX)
    [request] = server.requests
    assert "Mind the dates." in request.system
    assert prompts.ANY_SOLVER.answer not in request.system
    assert request.user.startswith("From Ohio:\n[1] Nora earned")


@pytest.mark.parametrize("name", tasks.__all__)
def test_every_argument_stands_in_the_signature(name):
    assert set(inspect.signature(getattr(tasks, name)).parameters) == {
        *(CasefileArguments if name in ("casefile", "interview") else TaskArguments).model_fields,
        "misspelt",
    }
