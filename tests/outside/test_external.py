import asyncio
import threading

import pytest
from loopback import Loopback, Reply
from running import ROOT, outcome, outcomes
from scripted import CASE, TAX, right

from sara_abstain.errors import UserError
from sara_abstain.records import stored_decision
from sara_abstain.solvers import external, gated
from sara_abstain.tasks import clean, redaction


def test_plain_functions_get_the_exported_prompt_and_run_at_once(offline, export, pairs):
    both_started, prompts = threading.Barrier(2, timeout=30), []

    def assistant(prompt):
        prompts.append(prompt)
        both_started.wait()
        return '{"tax": 100}'

    log = offline(redaction(cases=pairs(1), pipeline=external(assistant)))
    assert set(outcomes(log).values()) == {("answered", 100)}
    assert prompts == [row["prompt"] for row in export("redaction", cases=pairs(1))]
    assert stored_decision(log.samples[0].store).system == "assistant"


def test_an_async_function_keeps_its_name_inside_a_gate(run, server, case_file):
    async def assistant(prompt):
        await asyncio.sleep(0)
        return str(TAX)

    server.script = right
    log = run(clean(cases=case_file(CASE), pipeline=gated(external(assistant, name="v2"))))
    assert (outcome(log), stored_decision(log.samples[0].store).system) == (("answered", TAX), "v2")


@pytest.mark.parametrize("result", [ValueError("down"), TimeoutError(), SystemExit(0), None], ids=repr)
def test_a_function_that_gives_no_text_is_an_error_and_never_a_score(offline, case_file, result):
    def assistant(prompt):
        if result:
            raise result

    [sample] = offline(clean(cases=case_file(CASE)), solver=external(assistant), score_on_error=True).samples
    assert "assistant r" in sample.error.message
    assert not sample.scores


def test_a_function_s_logged_name_cannot_be_retried():
    with pytest.raises(UserError, match="@solver in a file"):
        external("assistant")


def test_the_http_recipe(offline, case_file, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "solvers")
    from http_endpoint import http_endpoint

    with Loopback(lambda request: {"reply": f'{{"tax": {TAX}}}'}) as service:
        log = offline(clean(cases=case_file(CASE)), solver=http_endpoint(service.url, name="ours"))
        assert (outcome(log), stored_decision(log.samples[0].store).system) == (("answered", TAX), "ours")
        assert CASE["description"] in service.requests[0].user
        service.script = lambda request: Reply("Down.", status=503)
        assert "503" in offline(clean(cases=case_file(CASE)), solver=http_endpoint(service.url)).error.message
