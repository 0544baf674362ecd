"""A solver that ends in one Decision, and how any other solver's result is read as one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.util import registry_info

from sara_abstain.cases.item import Item
from sara_abstain.decisions.decision import Decision, failed
from sara_abstain.records import DECISION_KEY, is_tax_sample, item_of, stored_decision
from sara_abstain.replies.amounts import read_boxed, read_json
from sara_abstain.replies.output import failure_of


@dataclass(eq=False)
class Pipeline:
    name: str
    decide: Callable[[TaskState, Generate], Awaitable[Decision]]
    check: Callable[[Item], object] = lambda item: None
    """Raises UserError if the pipeline cannot take the item. Tasks call it before any model call."""

    async def __call__(self, state: TaskState, generate: Generate) -> TaskState:
        self.check(item_in(state))
        # Inspect still scores a sample that a limit cuts short. Its last reply must not pass for a decision.
        self._record(state, failed("unfinished"))
        decision = await self.decide(state, generate)
        self._record(state, decision)
        if state.output.empty or (decision.parts and decision.outcome != "answered"):
            # Other scorers read the output, which must not keep an answer that was withdrawn.
            state.output = ModelOutput.from_content(str(state.model), str(decision))
        return state

    def _record(self, state: TaskState, decision: Decision) -> None:
        state.store.set(DECISION_KEY, decision.having(pipeline=self.name).model_dump(exclude_defaults=True))


def as_pipeline(solver: Solver) -> Pipeline:
    if isinstance(solver, Pipeline):
        return solver

    async def decide(state: TaskState, generate: Generate) -> Decision:
        state.store.delete(DECISION_KEY)
        result = await solver(state, generate)
        state.messages, state.output = result.messages, result.output
        return decision_in(result).having(reply=result.output.completion)

    return Pipeline(registry_info(solver).name.rpartition("/")[2], decide)


def item_in(state: TaskState) -> Item:
    return item_of(state.sample_id, state.metadata)


def decision_in(state: TaskState) -> Decision:
    """What a pipeline recorded, or else the reply of whichever solver ran."""
    if decision := stored_decision(dict(state.store.items())):
        return decision
    if failure := failure_of(state.output):
        return failed(failure)
    for read in (read_boxed, read_json):
        if (decision := read(state.output.completion)).outcome != "failed":
            return decision
    # On a task that is not about tax, an answer need not be an amount.
    return failed("invalid_reply") if is_tax_sample(state.metadata) else Decision(outcome="answered")
