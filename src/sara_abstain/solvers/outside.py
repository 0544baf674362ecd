"""What a system outside Inspect is given, and how its reply becomes a decision."""

from collections.abc import Awaitable, Callable, Sequence

from inspect_ai.model import ChatMessage, ModelOutput
from inspect_ai.solver import Generate, TaskState

from sara_abstain.core.decision import Decision, Tokens
from sara_abstain.errors import UserError
from sara_abstain.records.outcomes import read_output
from sara_abstain.solvers.pipeline import Pipeline

INTERVIEW = "interview"

Prompt = list[dict[str, str]]
"""Chat messages, each with a `role` and a `content`."""


def as_prompt(messages: Sequence[ChatMessage]) -> Prompt:
    return [{"role": message.role, "content": message.text} for message in messages]


def refuse_interview(task: str) -> None:
    if task.rpartition("/")[2] == INTERVIEW:
        raise UserError(
            "An interview needs a tool to ask the client, so it cannot be exported or replayed. "
            "Run it with `inspect eval` and a model, or use sara_abstain/casefile for the same files."
        )


def outside(pipeline: str, system: object, reply_to: Callable[[TaskState], Awaitable[str]]) -> Pipeline:
    # `-S name=2.1` arrives as a number.
    if not isinstance(system, str | int | float) or not (name := str(system).strip()):
        raise UserError(f"name={system!r} is not valid. Give a short text with no comma or colon.")

    async def decide(state: TaskState, generate: Generate) -> Decision:
        state.output = ModelOutput.from_content(name, await reply_to(state))
        state.messages.append(state.output.message)
        return (await read_output(state, tokens=Tokens(calls=1))).having(system=name)

    return Pipeline(pipeline, decide)
