"""The requests that Inspect builds from our prompts and schemas, against each vendor's documented rules."""

import json
import re

import pytest
from running import outcome
from scripted import CASE, REPLIES, TAX

from sara_abstain.tasks import clean


def scripted_text(request):
    sent = json.dumps(request.body)
    matching = (reply for instructions, reply in REPLIES.items() if json.dumps(instructions)[1:-1] in sent)
    return next(matching, "An answer to Inspect's probe of the model's features.")


def as_openai(request):
    content = [{"type": "output_text", "text": scripted_text(request), "annotations": []}]
    output = [{"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": content}]
    return {"id": "r", "object": "response", "created_at": 0, "model": request.model, "output": output}


def as_anthropic(request):
    return {
        "id": "m",
        "type": "message",
        "role": "assistant",
        "model": request.model,
        "content": [{"type": "text", "text": scripted_text(request)}],
        "stop_reason": "end_turn",
        "usage": {"input_tokens": 1, "output_tokens": 1},
    }


def as_google(request):
    content = {"role": "model", "parts": [{"text": scripted_text(request)}]}
    return {"candidates": [{"content": content, "finishReason": "STOP"}]}


@pytest.fixture
def bodies(run, server, case_file, monkeypatch):
    """The direct call, the ranker's, the few-shot call and the verifier's, as one vendor receives them."""

    def send(model, script, **options):
        for vendor in ("OPENAI", "ANTHROPIC", "GOOGLE"):
            monkeypatch.setenv(f"{vendor}_API_KEY", "none")
        server.script = script
        task = clean(cases=case_file(CASE), pipeline="gated:direct+few_shot", precedents="model")
        assert outcome(run(task, model=model, max_retries=0, **options)) == ("answered", TAX)
        return [request.body for request in server.requests if "Nora" in json.dumps(request.body)]

    return send


def assert_closed(schema):
    """Strict modes want an object at the root, every property required, and no others allowed."""
    assert schema["type"] == "object"
    assert schema["additionalProperties"] is False
    assert sorted(schema["required"]) == sorted(schema["properties"])
    assert not re.search(r'"(default|allOf|oneOf|\$ref|minimum|maximum|minLength)":', json.dumps(schema))


def test_openai(bodies):
    direct, ranker, few_shot, verifier = bodies("openai/gpt-5-mini", as_openai)
    for body in (direct, ranker, verifier):
        reply_format = body["text"]["format"]
        assert reply_format["strict"] is True
        assert re.fullmatch(r"[\w-]{1,64}", reply_format["name"])
        assert_closed(reply_format["schema"])
    assert "format" not in few_shot.get("text", {})
    assert all("temperature" not in body for body in (direct, few_shot, verifier))
    assert direct["input"][0]["content"][0] == verifier["input"][0]["content"][0]


def test_anthropic(bodies):
    direct, ranker, few_shot, verifier = bodies("anthropic/claude-sonnet-4-6", as_anthropic, max_tokens=1000)
    for body in (direct, ranker, verifier):
        assert_closed(body["output_format"]["schema"])
    for body in (direct, few_shot, verifier):
        assert [message["role"] for message in body["messages"]] == ["user"]
        assert all(block["text"].strip() for block in body["system"])
        assert body["system"][0]["cache_control"]["type"] == "ephemeral"
        assert json.dumps(body).count('"cache_control"') <= 4
    assert direct["system"][0] == verifier["system"][0]


def test_google(bodies):
    direct, ranker, few_shot, verifier = bodies("google/gemini-2.5-flash", as_google)
    for body in (direct, ranker, verifier):
        config = body["generationConfig"]
        assert config["responseMimeType"] == "application/json"
        assert ("responseSchema" in config) != ("responseJsonSchema" in config)
        assert not body.get("tools")
    assert "null" in json.dumps(direct["generationConfig"]).lower()
    assert [content["role"] for content in few_shot["contents"]] == ["user"]
    assert direct["systemInstruction"]["parts"][0] == verifier["systemInstruction"]["parts"][0]
