"""OpenAI's Responses API, Anthropic's Messages API and Gemini, each with its vendor's rules."""

import json
import re

from vendors.chat import Chat
from vendors.server import REPLY_TOKENS, Prompt, Vendor, nodes, only, require, text_of

KEYWORDS = "type properties required additionalProperties items anyOf enum description title"


class OpenAI(Chat):
    """Inspect asks reasoning models through the Responses API, and older ones through the chat API."""

    provider = "openai"
    model = "openai/gpt-5-mini"

    def read(self, path, body, headers):
        if path != "/v1/responses":
            return super().read(path, body, headers)
        only(
            body,
            "model input instructions tools tool_choice text reasoning include store max_output_tokens "
            "truncation parallel_tool_calls metadata prompt_cache_key",
        )
        require(16 <= body.get("max_output_tokens", 16) <= 128_000, "Invalid 'max_output_tokens'.")
        if reply_format := body.get("text", {}).get("format"):
            self.check_format(body["model"], reply_format)
        if isinstance(body["input"], str):
            return Prompt(body["model"], "", body["input"], None, None, body)
        for message in body["input"]:
            require(message["role"] in ("developer", "system", "user"), "Invalid role.")
            for part in message["content"]:
                only(part, "type text")
                require(part["type"] == "input_text", "Invalid content type.")
        system, user = (
            "\n".join(text_of(m["content"]) for m in body["input"] if (m["role"] == "user") == wanted)
            for wanted in (False, True)
        )
        schema = reply_format and reply_format["schema"]
        return Prompt(body["model"], system, user, schema, body.get("max_output_tokens"), body)

    def check_format(self, model, reply_format):
        require(
            not model.startswith(("gpt-3.5", "gpt-4-")),
            "Invalid parameter: 'response_format' of type 'json_schema' is not supported with this model.",
        )
        require(re.fullmatch(r"[\w-]{1,64}", reply_format["name"]), "Invalid schema name.")
        require(reply_format["schema"].get("type") == "object", "Invalid schema: the root must be an object.")
        for node in nodes(reply_format["schema"]):
            only(node, KEYWORDS)
            require("type" in node or "anyOf" in node, "Invalid schema: schema must have a 'type' key.")
            if node.get("type") == "object":
                require(node.get("additionalProperties") is False, "Invalid schema: an object is open.")
                complete = set(node.get("required", [])) == set(node["properties"])
                require(complete, "Invalid schema: 'required' must include every key in properties.")

    def write(self, prompt, reply):
        if "messages" in prompt.body:
            return super().write(prompt, reply)
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        message = {
            "type": "message",
            "id": "m",
            "role": "assistant",
            "status": "completed",
            "content": content,
        }
        return {
            "id": "r",
            "object": "response",
            "created_at": 0,
            "model": prompt.model,
            "status": "completed" if reply.finish_reason == "stop" else reply.finish_reason,
            "output": [message],
            "usage": {
                "input_tokens": prompt.tokens,
                "input_tokens_details": {"cached_tokens": self.cached_tokens(prompt)},
                "output_tokens": REPLY_TOKENS,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": prompt.tokens + REPLY_TOKENS,
            },
        }


class Anthropic(Vendor):
    provider = "anthropic"
    model = "anthropic/claude-sonnet-4-6"
    path = ""

    def read(self, path, body, headers):
        require(path.partition("?")[0] == "/v1/messages", "Not found.")
        only(
            body,
            "model messages system max_tokens stream temperature thinking tools tool_choice metadata "
            "output_format output_config cache_control",
        )
        require(1 <= body.get("max_tokens", 0) <= 64_000, "max_tokens: out of range")
        require(body["messages"][-1]["role"] == "user", "The conversation must end with a user message.")
        require(json.dumps(body).count('"cache_control"') <= 4, "At most 4 blocks may have cache_control.")
        for content in [body.get("system", []), *(message["content"] for message in body["messages"])]:
            for block in [{"text": content}] if isinstance(content, str) else content:
                only(block, "type text cache_control citations")
                require(block["text"].strip(), "text content blocks must contain non-whitespace text")
        if "output_format" in body:
            require(
                "structured-outputs" in headers.get("anthropic-beta", ""), "output_format: needs its beta"
            )
        reply_format = body.get("output_format") or body.get("output_config", {}).get("format")
        if schema := reply_format and reply_format["schema"]:
            self._check_schema(body["model"], schema)
        user = "\n".join(text_of(message["content"]) for message in body["messages"])
        return Prompt(body["model"], text_of(body.get("system", "")), user, schema, body["max_tokens"], body)

    def _check_schema(self, model, schema):
        older = re.match(r"claude-(3|(sonnet|opus)-4-(0|2025))", model)
        require(not older, f"'{model}' does not support output format.")
        for node in nodes(schema):
            only(node, KEYWORDS)
            if "anyOf" in node:
                beside = ", ".join(sorted(set(node) - {"anyOf", "description", "title"}))
                require(not beside, f"output_format.schema: For 'anyOf', '{beside}' is not supported")
            else:
                require("type" in node, "output_format.schema: Empty schema is not supported")
            if node.get("type") == "object":
                require(node.get("additionalProperties") is False, "output_format.schema: an object is open")

    def write(self, prompt, reply):
        cached = self.cached_tokens(prompt)
        written = 0 if cached else prompt.tokens * len(prompt.system) // len(prompt.system + prompt.user)
        usage = {
            "input_tokens": prompt.tokens - cached - written,
            "cache_read_input_tokens": cached,
            "cache_creation_input_tokens": written,
            "output_tokens": REPLY_TOKENS,
        }
        message = {"id": "m", "type": "message", "role": "assistant", "model": prompt.model, "usage": usage}
        stop = {"stop_reason": "end_turn" if reply.finish_reason == "stop" else reply.finish_reason}
        if not prompt.body.get("stream"):
            return message | stop | {"content": [{"type": "text", "text": reply.text}]}
        return [
            {"type": "message_start", "message": message | {"content": []}},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": reply.text}},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": {"output_tokens": REPLY_TOKENS}},
            {"type": "message_stop"},
        ]

    def error(self, message):
        return {"type": "error", "error": {"type": "invalid_request_error", "message": message}}


class Google(Vendor):
    provider = "google"
    model = "google/gemini-2.5-flash"
    path = ""

    def read(self, path, body, headers):
        route = re.fullmatch(r"/v1\w*/models/([\w.-]+):generateContent", path)
        require(route, "Not found.")
        only(body, "contents systemInstruction generationConfig safetySettings tools toolConfig")
        config = body.get("generationConfig", {})
        only(config, "temperature maxOutputTokens thinkingConfig responseMimeType responseJsonSchema")
        require(1 <= config.get("maxOutputTokens", 1) <= 65_536, "maxOutputTokens is out of range.")
        require(body["contents"][-1]["role"] == "user", "A request must end with a user role.")
        system = body.get("systemInstruction", {}).get("parts", [])
        user = [part for content in body["contents"] for part in content["parts"]]
        require(all(part.get("text") for part in system + user), "A part must have a text parameter.")
        if schema := config.get("responseJsonSchema"):
            require(not route[1].startswith("gemma"), f"JSON mode is not enabled for models/{route[1]}")
            require(config.get("responseMimeType") == "application/json", "A schema needs a JSON mime type.")
            require(not body.get("tools"), "Function calling with a response mime type is unsupported.")
            for node in nodes(schema):
                only(node, KEYWORDS)
        return Prompt(route[1], text_of(system), text_of(user), schema, config.get("maxOutputTokens"), body)

    def write(self, prompt, reply):
        content = {"role": "model", "parts": [{"text": reply.text}]}
        return {
            "candidates": [{"content": content, "finishReason": reply.finish_reason.upper(), "index": 0}],
            "modelVersion": prompt.model,
            "usageMetadata": {
                "promptTokenCount": prompt.tokens,
                "cachedContentTokenCount": self.cached_tokens(prompt),
                "candidatesTokenCount": REPLY_TOKENS,
                "totalTokenCount": prompt.tokens + REPLY_TOKENS,
            },
        }

    def error(self, message):
        return {"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}
