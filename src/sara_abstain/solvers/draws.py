"""Running pipelines inside another."""

from collections.abc import Sequence
from copy import deepcopy

from inspect_ai.model import ChatMessage, ModelOutput
from inspect_ai.solver import Generate, TaskState
from inspect_ai.util import collect

from sara_abstain.core.decision import Decision
from sara_abstain.solvers.pipeline import Pipeline


async def draw_each(pipelines: Sequence[Pipeline], state: TaskState, generate: Generate) -> list[Decision]:
    """Run the pipelines at once, so that a batch holds them all, and none sees another's reply."""
    state.output = ModelOutput()
    states = [state, *(deepcopy(state) for _ in pipelines[1:])]
    for index, own in enumerate(states):
        own.messages = [_marked(message, index) for message in own.messages]
    draws = await collect(*(one.decide(own, generate) for one, own in zip(pipelines, states, strict=True)))
    state.messages += [reply for own in states[1:] for reply in own.messages if reply.role == "assistant"]
    return [draw.having(pipeline=one.name) for one, draw in zip(pipelines, draws, strict=True)]


def _marked(message: ChatMessage, draw: int) -> ChatMessage:
    """Metadata is part of Inspect's cache key but is never sent, so `--cache` keeps draws apart."""
    metadata = message.metadata or {}
    return message.model_copy(update={"metadata": {**metadata, "draw": [*metadata.get("draw", []), draw]}})
