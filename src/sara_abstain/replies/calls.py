"""Every model call that the package makes."""

from collections.abc import Sequence

from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelOutput
from pydantic import BaseModel

from sara_abstain.replies.schemas import response_schema


async def call(
    model: Model, messages: Sequence[ChatMessage], reply_type: type[BaseModel] | None = None
) -> ModelOutput:
    """`reply_type` is sent as a schema too. Raises if the reply is not the model's to answer for."""
    schema = response_schema(reply_type) if reply_type else None
    return await model.generate(list(messages), config=GenerateConfig(response_schema=schema))
