"""The model that reads and rewrites cases."""

from dataclasses import dataclass

from inspect_ai.model import CachePolicy, ChatMessageSystem, ChatMessageUser, Model, ModelOutput

from sara_abstain.replies.calls import call
from sara_abstain.replies.models import cause_of
from sara_abstain.replies.output import failure_of
from sara_abstain.replies.structured import Reply, parse_json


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
            raise CallError(f"model call failed: {cause_of(error)}") from error
        if (reply := read(output)) is None:
            raise CallError(f"unusable reply: {failure_of(output) or 'invalid_reply'}")
        return reply
