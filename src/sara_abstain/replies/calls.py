"""Every model call that the package makes."""

import logging
from collections.abc import Callable, Sequence

from inspect_ai.model import CachePolicy, ChatMessage, GenerateConfig, Model, ModelOutput
from pydantic import BaseModel

from sara_abstain.replies.guard import guard_of, watching
from sara_abstain.replies.schemas import rejects_schema, response_schema

logger = logging.getLogger(__name__)


async def call(
    model: Model,
    messages: Sequence[ChatMessage],
    reply_type: type[BaseModel] | None = None,
    *,
    cache: CachePolicy | None = None,
    usable: Callable[[ModelOutput], object] = lambda output: True,
) -> ModelOutput:
    """`reply_type` is sent as a schema too. Raises if the reply is not the model's to answer for.

    `cache` caches the call whatever `--cache` says. A reply found there that is not `usable` is asked again.
    """
    attempt = 0
    while True:
        with watching() as watch:
            output = await _generate(model, list(messages), reply_type, GenerateConfig(cache=cache))
        if cache is None or watch.reached_server or usable(output):
            return output
        # Inspect cannot drop one entry of its cache, so the next attempt has a key of its own.
        attempt += 1
        cache = cache.model_copy(update={"scopes": {**cache.scopes, "attempt": str(attempt)}})


async def _generate(
    model: Model, messages: list[ChatMessage], reply_type: type[BaseModel] | None, config: GenerateConfig
) -> ModelOutput:
    """Only a server knows whether its model takes a schema. The prompt states the format either way."""
    rejected = guard_of(model).rejected_schemas
    if reply_type is None or reply_type in rejected:
        return await model.generate(messages, config=config)
    with_schema = config.model_copy(update={"response_schema": response_schema(reply_type, model)})
    try:
        return await model.generate(messages, config=with_schema)
    except Exception as error:  # each provider raises its own types
        if not rejects_schema(error):
            raise
    output = await model.generate(messages, config=config)
    if reply_type not in rejected:
        rejected.add(reply_type)
        logger.warning(f"{model} rejects the schema {reply_type.__name__}, so only the prompt states it.")
    return output
