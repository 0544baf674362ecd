"""The model that reads and rewrites cases."""

from dataclasses import dataclass
from typing import TypeVar

from dotenv import find_dotenv, load_dotenv
from inspect_ai.model import (
    CachePolicy,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelOutput,
    get_model,
)
from pydantic import BaseModel
from rich.text import Text

from sara_abstain.errors import UserError
from sara_abstain.replies.calls import call
from sara_abstain.replies.output import failure_of
from sara_abstain.replies.structured import parse_json

Reply = TypeVar("Reply", bound=BaseModel)


class CallError(Exception):
    """One call gave nothing usable."""


@dataclass(frozen=True)
class Editor:
    model: Model
    schema: bool = True
    """Whether to send response schemas."""
    cache: bool = True

    async def ask(self, instructions: str, request: str, reply_type: type[Reply]) -> Reply:
        def read(output: ModelOutput) -> Reply | None:
            return None if failure_of(output) else parse_json(output.completion, reply_type)

        try:
            output = await call(
                self.model,
                [ChatMessageSystem(content=instructions), ChatMessageUser(content=request)],
                reply_type if self.schema else None,
                cache=CachePolicy() if self.cache else None,
                usable=read,
            )
        except Exception as error:  # each provider raises its own types
            raise CallError(f"model call failed: {_cause(error)}") from error
        if (reply := read(output)) is None:
            raise CallError(f"unusable reply: {failure_of(output) or 'invalid_reply'}")
        return reply


def load_model(name: str, base_url: str | None, max_connections: int | None, max_retries: int) -> Model:
    load_dotenv(find_dotenv(usecwd=True))  # where `inspect eval` looks for keys
    config = GenerateConfig(max_connections=max_connections, max_retries=max_retries)
    try:
        return get_model(name, base_url=base_url, config=config, memoize=False)
    except Exception as error:  # the type for a missing key or package is private to Inspect
        raise UserError(f"Cannot use the model {name!r}. {Text.from_markup(str(error)).plain}") from error


def _cause(error: BaseException) -> str:
    """The provider's own message. Inspect's wrappers around it quote the whole request."""
    while error.__cause__ is not None and str(error.__cause__):
        error = error.__cause__
    message = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    return message.encode(errors="replace").decode()
