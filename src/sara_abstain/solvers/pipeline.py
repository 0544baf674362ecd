"""A solver that ends in one Decision, and how any other solver's result is read as one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from inspect_ai.model import ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.util import LimitExceededError, registry_info

from sara_abstain.core.decision import Decision, failed
from sara_abstain.core.item import Item
from sara_abstain.records import DECISION_KEY, is_tax_sample, item_of, stored_decision
from sara_abstain.replies.amounts import read_boxed, read_json
from sara_abstain.replies.output import failure_of, tokens_of


@dataclass(eq=False)
class Pipeline:
    name: str
    decide: Callable[[TaskState, Generate], Awaitable[Decision]]
    check: Callable[[Item], object] = lambda item: None
    """Raises UserError if the pipeline cannot take the item. Tasks call it before any model call."""

    async def __call__(self, state: TaskState, generate: Generate) -> TaskState:
        self.check(item_in(state))
        state.store.set(DECISION_KEY, None)
        try:
            decision = await self.decide(state, generate)
        except LimitExceededError:
            self._record(state, failed("limit_exceeded"))
            raise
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
        result = await solver(state, generate)
        state.messages, state.output = result.messages, result.output
        decision = stored_decision(dict(result.store.items())) or _read_output(result)
        state.store.set(DECISION_KEY, None)
        return decision

    return Pipeline(registry_info(solver).name.rpartition("/")[2], decide)


def item_in(state: TaskState) -> Item:
    return item_of(state.sample_id, state.metadata)


def decision_in(state: TaskState) -> Decision | None:
    """What a pipeline recorded, or else the reply of whichever solver ran.

    None if an error or a time limit came first: `inspect score` offers such samples to scorers too.
    """
    if DECISION_KEY in state.store:
        return stored_decision(dict(state.store.items()))
    return None if state.output.empty else _read_output(state)


def _read_output(state: TaskState) -> Decision:
    return _decision_of_reply(state).having(reply=state.output.completion, tokens=tokens_of(state.output))


def _decision_of_reply(state: TaskState) -> Decision:
    if failure := failure_of(state.output):
        return failed(failure)
    for read in (read_boxed, read_json):
        if (decision := read(state.output.completion)).outcome != "failed":
            return decision
    # On a task that is not about tax, an answer need not be an amount.
    return failed("invalid_reply") if is_tax_sample(state.metadata) else Decision(outcome="answered")
