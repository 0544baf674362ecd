"""Running pipelines inside another."""

from collections.abc import Sequence

from inspect_ai.model import ChatMessage, ModelOutput
from inspect_ai.solver import Generate, TaskState
from inspect_ai.util import span

from sara_abstain.core.decision import Decision
from sara_abstain.solvers.pipeline import Pipeline


async def draw_each(pipelines: Sequence[Pipeline], state: TaskState, generate: Generate) -> list[Decision]:
    """Run each pipeline from the same opening messages, so that none sees another's reply."""
    opening = list(state.messages)
    shown: list[ChatMessage] = []
    draws = []
    for index, pipeline in enumerate(pipelines):
        state.messages = [_marked(message, index) for message in opening]
        state.output = ModelOutput()
        async with span(pipeline.name):
            draws.append((await pipeline.decide(state, generate)).having(pipeline=pipeline.name))
        shown += [message for message in state.messages if not shown or message.role == "assistant"]
    state.messages = shown
    return draws


def _marked(message: ChatMessage, draw: int) -> ChatMessage:
    """Metadata is part of Inspect's cache key but is never sent, so `--cache` keeps draws apart."""
    metadata = message.metadata or {}
    return message.model_copy(update={"metadata": {**metadata, "draw": [*metadata.get("draw", []), draw]}})
