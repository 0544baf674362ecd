"""The step that gives a sample its law. It runs before any solver, ours or not."""

from collections.abc import Sequence
from functools import cache

from inspect_ai.solver import Generate, Solver, TaskState, solver

from sara_abstain.core.item import Item, Law
from sara_abstain.replies.guard import guard_sample
from sara_abstain.solvers.conversation import cached_prefix


def statutes_for(items: Sequence[Item]) -> Solver:
    by_sample = {item.id: _text(item.law, item.law_seed, item.statute) for item in items}

    # The texts are captured, not passed: Inspect writes a solver's arguments into the log.
    @solver
    def statutes() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            guard_sample()
            state.messages.insert(0, cached_prefix(by_sample[str(state.sample_id)]))
            return state

        return solve

    return statutes()


@cache
def _text(law: Law, law_seed: int | None, own: str | None) -> str:
    from sara_abstain.cases.sara.archive import sara_statutes
    from sara_abstain.law.statement import CONVENTIONS, plain_statement

    if law == "sara":
        return f"{own or sara_statutes()}\n\n{CONVENTIONS}"
    return own or plain_statement(law_seed)
