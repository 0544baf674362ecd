"""What stands between Inspect and a provider during our calls.

`ModelAPI.generate` is the one place that sees a server's raw reply before Inspect caches it, so it is wrapped
on the model's own API object. Other evals may share that object: outside our calls it acts as it always did.
"""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from secrets import token_hex

from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    GenerateConfig,
    Model,
    ModelAPI,
    ModelCall,
    ModelOutput,
    get_model,
    model_roles,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from sara_abstain.replies import delivery

REPLY_TOKENS = 32_768

_INSPECT_DEFAULT = 2048
_SERVER_DEFAULTS = (1024, 2048, 4096, 8192)
_ABOUT_THE_LIMIT = re.compile(
    r"max(imum)?[ _]?(new|completion|output)?[ _]?tokens|max_gen_len|context.(length|window)|too large", re.I
)
_PADDING_WORDS = 32

Result = ModelOutput | tuple[ModelOutput | Exception, ModelCall]


@dataclass
class Watch:
    reached_server: bool = False
    """False if Inspect's cache gave the reply."""


_watch: ContextVar[Watch | None] = ContextVar("sara_abstain_watch", default=None)


def guard_sample() -> None:
    """For a task's setup step: guards the rest of this sample's calls, whichever solver makes them."""
    for bound in [get_model(), *model_roles().values()]:
        for model in bound if isinstance(bound, list) else [bound]:
            guard_of(model)
    _watch.set(Watch())


@contextmanager
def watching() -> Iterator[Watch]:
    token = _watch.set(watch := Watch())
    try:
        yield watch
    finally:
        _watch.reset(token)


def guard_of(model: Model) -> "Guard":
    guard = model.api.generate
    return guard if isinstance(guard, Guard) else Guard(model.api)


class _OurLimit(int):
    """A `max_tokens` that the user did not set, and that may therefore be lowered."""


class Guard:
    """Takes the place of an API's `generate`, and remembers what its server has shown of itself."""

    def __init__(self, api: ModelAPI) -> None:
        self.rejected_schemas: set[type] = set()
        self._api, self._generate, self._provider_limit = api, api.generate, api.max_tokens_for_config
        self._server_default: int | None = None
        self._longest_whole_prompt = 0
        vars(api).update(generate=self, max_tokens_for_config=self._default_limit)

    async def __call__(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> Result:
        if (watch := _watch.get()) is None:
            return await self._generate(input, tools, tool_choice, config)
        watch.reached_server, input = True, _with_one_system_message(input)
        result = await self._with_room(partial(self._generate, input, tools, tool_choice), config)
        if isinstance(output := _output(result), ModelOutput):
            delivery.check_finished(output, result[1].response if isinstance(result, tuple) else None)
            await self._check_whole(output, input, tools, tool_choice)
        return result

    def _default_limit(self, config: GenerateConfig) -> int | None:
        limit = self._provider_limit(config)
        too_low = (limit or self._api.max_tokens()) == _INSPECT_DEFAULT
        return _OurLimit(REPLY_TOKENS) if too_low and _watch.get() else limit

    async def _with_room(
        self, send: Callable[[GenerateConfig], Awaitable[Result]], config: GenerateConfig
    ) -> Result:
        """Changes `config` in place, so that the log shows the limit that was sent."""
        if config.max_tokens is None and self._server_default is None:
            result = await send(config)
            if not (stopped_at := _server_default(_output(result))):
                return result
            self._server_default = stopped_at
        elif config.max_tokens is not None and not isinstance(config.max_tokens, _OurLimit):
            return await send(config)

        # No provider publishes every model's limit, and a rejected request costs nothing.
        limit, least = REPLY_TOKENS, self._server_default or _INSPECT_DEFAULT
        while True:
            config.max_tokens = _OurLimit(limit)
            try:
                result = await send(config)
            except Exception as error:  # some providers raise a rejection, and others return it
                if limit <= least or not self._is_too_high(error):
                    raise
            else:
                if limit <= least or not self._is_too_high(_output(result)):
                    return result
            limit //= 2

    def _is_too_high(self, outcome: ModelOutput | Exception) -> bool:
        if isinstance(outcome, Exception):
            return bool(_ABOUT_THE_LIMIT.search(str(outcome))) and not self._api.should_retry(outcome)
        return not outcome.empty and outcome.stop_reason == "model_length" and not outcome.usage

    async def _check_whole(
        self, output: ModelOutput, messages: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice
    ) -> None:
        """A longer prompt that counts the same proves a cut, whatever the tokenizer or the prefix cache."""
        characters, tokens = sum(len(message.text) for message in messages), delivery.prompt_tokens(output)
        if not delivery.may_be_cut(characters, tokens):
            return
        if characters > self._longest_whole_prompt or delivery.fills_a_window(tokens):
            longer = await self._generate(
                _padded(messages), tools, tool_choice, GenerateConfig(max_tokens=16)
            )
            if isinstance(probe := _output(longer), Exception):
                raise probe
            if abs(delivery.prompt_tokens(probe) - tokens) < _PADDING_WORDS / 2:
                raise delivery.CutPromptError(output.model, tokens, characters)
            self._longest_whole_prompt = max(characters, self._longest_whole_prompt)


def _output(result: Result) -> ModelOutput | Exception:
    return result[0] if isinstance(result, tuple) else result


def _server_default(outcome: ModelOutput | Exception) -> int | None:
    """The round number at which a server that was sent no limit stopped a reply, if it did."""
    if isinstance(outcome, Exception) or outcome.empty or outcome.stop_reason != "max_tokens":
        return None
    written = outcome.usage.output_tokens if outcome.usage else 0
    return written if written in _SERVER_DEFAULTS else None


def _with_one_system_message(messages: list[ChatMessage]) -> list[ChatMessage]:
    """An agent or a chain adds its own beside the task's, and many chat templates refuse a second."""
    leading = list(takewhile(lambda message: message.role == "system", messages))
    parts = [part for message in leading for part in message.content_list]
    return [ChatMessageSystem(content=parts), *messages[len(leading) :]] if len(leading) > 1 else messages


def _padded(messages: list[ChatMessage]) -> list[ChatMessage]:
    """The padding comes first and is new each time, so that no cached prefix matches."""
    padding = " ".join(token_hex(_PADDING_WORDS // 2))
    if messages[0].role != "system":
        return [ChatMessageSystem(content=padding), *messages]
    return [ChatMessageSystem(content=f"{padding}\n{messages[0].text}"), *messages[1:]]
