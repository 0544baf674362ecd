"""The step that gives a sample its law. It runs before any solver, ours or not."""

from collections.abc import Sequence
from functools import cache

from inspect_ai.solver import Generate, Solver, TaskState, solver

from sara_abstain.core.item import Item
from sara_abstain.solvers.conversation import cached_prefix


def statutes_for(items: Sequence[Item]) -> Solver:
    by_sample = {item.id: item.statute or _standard_text(item.law, item.law_seed) for item in items}

    # The texts are captured, not passed: Inspect writes a solver's arguments into the log.
    @solver
    def statutes() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            state.messages.insert(0, cached_prefix(by_sample[str(state.sample_id)]))
            return state

        return solve

    return statutes()


@cache
def _standard_text(law: str, law_seed: int | None) -> str:
    if law == "plain":
        from sara_abstain.law.statement import plain_statement

        return plain_statement(law_seed)
    from sara_abstain.cases.sara.archive import sara_statutes

    return sara_statutes()
