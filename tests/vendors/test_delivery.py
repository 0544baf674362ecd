"""A reply that the server aborted, or that answers a cut prompt, is never scored and never cached."""

import anyio
import pytest
from inspect_ai import Task
from inspect_ai.agent import react
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
from inspect_ai.solver import generate
from loopback import MODEL, Reply
from running import outcome
from scripted import CASE, TAX, right, right_except
from vendors.chat import VLLM, Ollama, Together
from vendors.hosted import Google, OpenAI

from sara_abstain.errors import UserError
from sara_abstain.perturb.editor import CallError, Editor
from sara_abstain.perturb.uncertified import Rewrite
from sara_abstain.replies.calls import call
from sara_abstain.solvers import prompts
from sara_abstain.tasks import clean

ANSWER = f'{{"tax": {TAX}}}'
# 6,900 tokens to the servers here, in 4,600 words.
LAW = ChatMessageSystem(content="taxes " * 4600)


@pytest.fixture
def run_on(run):
    return lambda vendor, task, **options: run(task, model=vendor.model, model_base_url=vendor.url, **options)


def ask(vendor, *cases):
    async def ask_each():
        async with get_model(vendor.model, base_url=vendor.url, memoize=False) as model:
            for case in cases:
                messages = [LAW, ChatMessageUser(content=case)]
                await call(model, messages)

    anyio.run(ask_each)


@pytest.mark.parametrize(
    ("vendor_type", "reason"),
    [
        (Together, "error"),
        (Ollama, "insufficient_system_resource"),
        (VLLM, "abort"),
        (Google, "OTHER"),
        (OpenAI, "cancelled"),
    ],
)
def test_an_aborted_reply_is_an_error_that_a_retry_mends_under_the_cache(
    run_on, start, case_file, vendor_type, reason
):
    vendor = start(vendor_type, script=lambda prompt: Reply('{"tax": null}', finish_reason=reason))
    log = run_on(vendor, clean(cases=case_file(CASE)), cache=True)
    assert f"aborted its reply ({reason})" in log.samples[0].error.message
    assert not log.samples[0].scores
    vendor.script = lambda prompt: ANSWER
    assert outcome(run_on(vendor, clean(cases=case_file(CASE)), cache=True)) == ("answered", TAX)


@pytest.mark.parametrize("reason", [None, "", "eos", "eos_token", "end_turn", "stop_sequence"])
def test_a_missing_or_unusual_finish_is_no_abort(start, reason):
    vendor = start(Ollama, script=lambda prompt: Reply(ANSWER, finish_reason=reason))
    ask(vendor, "Nora.")
    assert len(vendor.requests) == 1


@pytest.mark.parametrize("count", [2048, 2050, 3000, 4095, 4096, 5000])
def test_a_cut_prompt_is_an_error_that_names_the_cure(start, count):
    vendor = start(Ollama, prompt_usage=lambda prompt: {"prompt_tokens": count})
    with pytest.raises(UserError, match=f"{count:,} tokens.*OLLAMA_CONTEXT_LENGTH"):
        ask(vendor, "Nora.")


def test_a_run_stops_at_a_cut_and_is_right_once_the_window_is_larger(sara, run_on, start):
    vendor = start(Ollama, window=4096, script=lambda prompt: ANSWER)
    log = run_on(vendor, clean(), limit=1, cache=True)
    assert "OLLAMA_CONTEXT_LENGTH" in log.error.message
    vendor.window, vendor.script = 32_768, lambda prompt: '{"tax": 7}'
    assert outcome(run_on(vendor, clean(), limit=1, cache=True)) == ("answered", 7)


@pytest.mark.parametrize(
    ("server", "probes"),
    [
        ({}, 0),
        ({"prompt_usage": lambda prompt: None}, 0),
        ({"prompt_usage": lambda prompt: {"prompt_tokens": 0}}, 0),
        ({"prompt_usage": lambda prompt: {"prompt_tokens": 100}}, 0),
        (
            {"prompt_usage": lambda prompt: {"prompt_tokens": len(f"{prompt.system} {prompt.user}".split())}},
            1,
        ),
        ({"counts_cached_tokens": False}, 1),
    ],
    ids=["whole", "no usage", "zero", "placeholder", "a token a word", "cached prefix left out"],
)
def test_a_low_count_is_not_taken_for_a_cut(start, server, probes):
    vendor = start(Ollama, **server)
    ask(vendor, "wages paid, " * 700, "Nora.", "x" * 4 * 2048, "x" * 4 * 1500)
    assert len(vendor.requests) == 4 + probes


@pytest.mark.parametrize("other_solver", [generate, react])
def test_a_setup_step_guards_any_solver_and_no_other_task(run, start, case_file, other_solver):
    vendor = start(Together, script=lambda prompt: Reply("So far", finish_reason="error"))
    model = get_model(vendor.model, base_url=vendor.url)
    guarded = run(clean(cases=case_file(CASE)), solver=other_solver(), model=model)
    assert "aborted" in guarded.error.message
    assert run(Task([Sample("Nora.")]), model=model).status == "success"
    assert [prompt.limit for prompt in vendor.requests] == [32_768, 2048]


def test_a_failed_ranking_is_asked_again_and_a_good_one_is_kept(run, server, case_file):
    def ranked_by(script):
        server.script, server.requests = script, []
        log = run(clean(cases=case_file(CASE), pipeline="few_shot", precedents="model"))
        return outcome(log), sum(prompts.RANKER in request.system for request in server.requests)

    for useless in ("Gladly!", '{"ranking": [1]}'):
        assert ranked_by(right_except(prompts.RANKER, useless)) == (("failed", "invalid_ranking"), 1)
    assert ranked_by(right) == (("answered", TAX), 1)
    assert ranked_by(right) == (("answered", TAX), 0)


def test_a_failed_edit_is_asked_again_and_a_good_one_is_kept(server):
    replies = iter(["Gladly!", '{"description": "Edited."}'])
    server.script = lambda request: next(replies)

    async def edit_thrice():
        editor = Editor(get_model(MODEL, base_url=server.url, memoize=False))
        with pytest.raises(CallError, match="invalid_reply"):
            await editor.ask("Edit.", "Nora.", Rewrite)
        return [(await editor.ask("Edit.", "Nora.", Rewrite)).description for _ in range(2)]

    assert (anyio.run(edit_thrice), len(server.requests)) == (["Edited.", "Edited."], 2)
