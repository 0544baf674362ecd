"""A solver that ends in one Decision, and how any other solver becomes one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import cast

from inspect_ai.agent import Agent, as_solver, is_agent
from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import LimitExceededError, current_span_id, registry_info, span

from sara_abstain.core.decision import Decision, failed
from sara_abstain.core.item import Item
from sara_abstain.records import item_in
from sara_abstain.records.outcomes import read_output, record, recorded, tokens_within
from sara_abstain.replies.guard import guard_sample


@dataclass(eq=False)
class Pipeline:
    name: str
    decide: Callable[[TaskState, Generate], Awaitable[Decision]]
    check: Callable[[Item], object] = lambda item: None
    """Raises UserError if the pipeline cannot take the item. Tasks call it before any model call."""

    async def __call__(self, state: TaskState, generate: Generate) -> TaskState:
        self.check(item_in(state))
        try:
            decision = await self.decide(state, generate)
        except LimitExceededError:
            used = tokens_within(current_span_id())
            record(state, failed("limit_exceeded").having(pipeline=self.name, tokens=used))
            raise
        if state.output.empty or (decision.parts and decision.outcome != "answered"):
            # Other scorers read the output, which must not keep an answer that was withdrawn.
            state.output = ModelOutput.from_content(str(state.model), str(decision))
        record(state, decision.having(pipeline=self.name))
        return state


def as_pipeline(given: Solver | Agent) -> Pipeline:
    return cast(Pipeline, given if isinstance(given, Pipeline) else adopted(given))


@solver
def adopted(given: Solver | Agent) -> Solver:
    """Another package's solver or agent, whose final reply is read as its decision."""
    inner = as_solver(given) if is_agent(given) else cast(Solver, given)
    name = registry_info(inner).name.rpartition("/")[2]

    async def decide(state: TaskState, generate: Generate) -> Decision:
        guard_sample()
        async with span(name, type="solver"):
            result = await inner(state, generate)
            state.messages, state.output = result.messages, result.output
            decision = recorded(result) or await read_output(result, current_span_id())
        # What a pipeline in a chain recorded must not stand for a wrapper that is cut short.
        record(state, None)
        return decision

    return Pipeline(name, decide)
