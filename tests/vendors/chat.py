"""Servers that speak OpenAI's chat protocol, each with its own rules and its own way to count tokens."""

from vendors.server import REPLY_TOKENS, Prompt, Vendor, nodes, only, require, text_of


class Chat(Vendor):
    default_limit = None
    """Where a reply stops if the request sets no limit."""
    reply_tokens = REPLY_TOKENS

    def read(self, path, body, headers):
        require(path == "/v1/chat/completions", "Not found.")
        only(
            body,
            "model messages temperature max_tokens max_completion_tokens response_format tools tool_choice",
        )
        for position, message in enumerate(body["messages"]):
            only(message, "role content")
            require(message["role"] != "system" or position == 0, "System message must be at the beginning.")
            for part in [] if isinstance(message["content"], str) else message["content"]:
                only(part, "type text")
        if reply_format := body.get("response_format", {}).get("json_schema"):
            self.check_format(body["model"], reply_format)
        system, user = (
            "\n".join(text_of(message["content"]) for message in body["messages"] if message["role"] == role)
            for role in ("system", "user")
        )
        limit = body.get("max_tokens") or body.get("max_completion_tokens")
        prompt = Prompt(body["model"], system, user, reply_format and reply_format["schema"], limit, body)
        self.check_length(prompt)
        return prompt

    def check_format(self, model, reply_format):
        require(isinstance(reply_format.get("schema"), dict), "invalid JSON schema in format")

    def check_length(self, prompt):
        pass

    def prompt_usage(self, prompt):
        details = {"cached_tokens": self.cached_tokens(prompt)}
        return {"prompt_tokens": prompt.tokens, "prompt_tokens_details": details}

    def write(self, prompt, reply):
        written = min(self.reply_tokens, prompt.limit or self.default_limit or self.reply_tokens)
        finish = "length" if written < self.reply_tokens else reply.finish_reason
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": reply.text},
            "finish_reason": finish,
        }
        if usage := self.prompt_usage(prompt):
            usage |= {"completion_tokens": written, "total_tokens": usage["prompt_tokens"] + written}
        completion = {"id": "c", "object": "chat.completion", "created": 0, "model": prompt.model}
        return completion | {"choices": [choice], "usage": usage}


class VLLM(Chat):
    provider = "vllm"
    model = "vllm/Qwen/Qwen3-8B"
    window = 32_768

    def check_format(self, model, reply_format):
        unsupported = {"multipleOf", "uniqueItems", "contains", "patternProperties", "propertyNames"}
        for node in nodes(reply_format["schema"]):
            require(not unsupported & set(node), "The JSON schema has features not supported by xgrammar.")

    def check_length(self, prompt):
        fits = prompt.tokens + (prompt.limit or 1) <= self.window
        require(fits, f"This model's maximum context length is {self.window} tokens.")


class Ollama(Chat):
    """Cuts a prompt that is too long for its window, and says so only in its count of tokens."""

    provider = "ollama"
    model = "ollama/qwen3:8b"
    window = 32_768
    counts_cached_tokens = True
    """Some releases count only the tokens that the prefix cache did not hold."""

    def prompt_usage(self, prompt):
        if prompt.tokens > self.window:
            return {"prompt_tokens": self.window // 2 + 2}
        left_out = 0 if self.counts_cached_tokens else self.cached_tokens(prompt)
        return {"prompt_tokens": prompt.tokens - left_out}


class Together(Chat):
    """One of the providers that Inspect gives 2,048 tokens."""

    provider = "together"
    model = "together/Qwen/Qwen3-8B"
    window = 131_072
    most_output = 131_072

    def check_length(self, prompt):
        require(prompt.limit <= self.most_output, f"`max_tokens` must be at most `{self.most_output}`")
        fits = prompt.tokens + prompt.limit <= self.window
        require(fits, f"Input validation error: `inputs` tokens + `max_new_tokens` must be <= {self.window}.")
