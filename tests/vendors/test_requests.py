"""Schemas and reply limits that each server accepts, with no flag."""

from typing import Literal

import anyio
import pytest
from inspect_ai.model import ChatMessageUser, GenerateConfig, ResponseSchema, get_model
from inspect_ai.util import json_schema
from pydantic import BaseModel
from running import outcome
from scripted import CASE, TAX
from vendors.chat import VLLM, Ollama, Together
from vendors.hosted import Anthropic, Google, OpenAI

from sara_abstain.perturb.extraction import Extraction
from sara_abstain.perturb.uncertified import Rewrite
from sara_abstain.replies.amounts import TaxReply
from sara_abstain.replies.calls import call
from sara_abstain.replies.verdicts import VerifierReply
from sara_abstain.solvers.ranker import Ranking
from sara_abstain.tasks import clean


class Reading(BaseModel):
    outcome: Literal["amount", "abstained", "unclear"]
    amount: str | None = None


REPLY_TYPES = [TaxReply, VerifierReply, Ranking, Extraction, Rewrite, Reading]
QUESTION = [ChatMessageUser(content="Reply in JSON.")]


def answering(prompt):
    return f'{{"tax": {TAX}}}'


def ask(vendor, reply_types, name=None, **config):
    async def ask_each():
        settings = GenerateConfig(max_retries=0, **config)
        async with get_model(
            name or vendor.model, base_url=vendor.url, config=settings, memoize=False
        ) as model:
            return [await call(model, QUESTION, reply_type) for reply_type in reply_types]

    return anyio.run(ask_each)


@pytest.mark.parametrize("vendor_type", [OpenAI, Anthropic, Google, VLLM, Ollama])
def test_every_reply_type_is_accepted_as_a_schema(start, vendor_type):
    vendor = start(vendor_type)
    ask(vendor, REPLY_TYPES)
    schemas = [prompt.schema for prompt in vendor.requests if prompt.schema]
    assert [list(schema["properties"]) for schema in schemas] == [list(t.model_fields) for t in REPLY_TYPES]
    assert "null" in str(schemas[0]["properties"]["tax"])
    assert not vendor.rejections


def test_claude_rejects_a_nullable_field_as_inspect_writes_it(start):
    vendor = start(Anthropic)
    config = GenerateConfig(response_schema=ResponseSchema(name="tax", json_schema=json_schema(TaxReply)))
    model = get_model(vendor.model, base_url=vendor.url, config=config, memoize=False)
    with pytest.raises(Exception, match="'additionalProperties' is not supported"):
        anyio.run(model.generate, QUESTION)


@pytest.mark.parametrize(
    ("vendor_type", "name"),
    [
        (Anthropic, "anthropic/claude-sonnet-4-20250514"),
        (OpenAI, "openai/gpt-4-turbo"),
        (Google, "google/gemma-3-27b-it"),
    ],
)
def test_a_model_without_structured_output_is_sent_a_schema_only_once(start, vendor_type, name):
    vendor = start(vendor_type, script=answering)
    outputs = ask(vendor, [TaxReply] * 3, name)
    assert [output.completion for output in outputs] == [f'{{"tax": {TAX}}}'] * 3
    assert len(vendor.rejections) == 1


@pytest.mark.parametrize(
    ("server_limits", "sent"),
    [({}, 32_768), ({"most_output": 8192}, 8192), ({"window": 8193}, 4096), ({"most_output": 2048}, 2048)],
)
def test_inspects_default_limit_is_raised_as_far_as_the_model_allows(start, server_limits, sent):
    vendor = start(Together, **server_limits)
    [output] = ask(vendor, [None])
    assert ([prompt.limit for prompt in vendor.requests], output.stop_reason) == ([sent], "stop")


@pytest.mark.parametrize("limit", [100, 2048, 32_768])
def test_a_users_limit_is_sent_as_it_is(start, limit):
    vendor = start(Together, window=4000)
    [output] = ask(vendor, [None], max_tokens=limit)
    assert [prompt.limit for prompt in vendor.requests] == ([limit] if limit < 4000 else [])
    assert output.stop_reason == ("stop" if limit < 4000 else "model_length")


@pytest.mark.parametrize(("vendor_type", "sent"), [(Anthropic, 32_000), (VLLM, None), (Google, None)])
def test_a_providers_higher_default_stays(start, vendor_type, sent):
    vendor = start(vendor_type)
    ask(vendor, [None])
    assert [prompt.limit for prompt in vendor.requests] == [sent]


def test_a_server_that_stops_at_a_default_of_its_own_is_given_a_limit(start):
    vendor = start(Ollama, default_limit=2048, reply_tokens=5000)
    assert [output.stop_reason for output in ask(vendor, [None, None])] == ["stop", "stop"]
    assert [prompt.limit for prompt in vendor.requests] == [None, 32_768, 32_768]


def test_a_long_reply_is_whole_from_the_model_and_from_a_role(run, start, case_file):
    vendor = start(Together, script=answering, reply_tokens=5000, most_output=16_384)
    roles = {"verifier": get_model("together/other", base_url=vendor.url)}
    task = clean(cases=case_file(CASE), pipeline="gated")
    log = run(task, model=vendor.model, model_base_url=vendor.url, model_roles=roles)
    assert {prompt.model: prompt.limit for prompt in vendor.requests} == {
        "Qwen/Qwen3-8B": 16_384,
        "other": 16_384,
    }
    assert [event.config.max_tokens for event in log.samples[0].events if event.event == "model"] == [
        16_384
    ] * 2


def test_a_prompt_that_no_limit_lets_fit_is_an_overflow(run, start, case_file):
    vendor = start(Together, window=2048)
    log = run(clean(cases=case_file(CASE)), model=vendor.model, model_base_url=vendor.url)
    assert outcome(log) == ("failed", "context_overflow")
