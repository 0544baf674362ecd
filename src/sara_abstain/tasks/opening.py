"""The step that gives a sample its contract. It runs before any solver, ours or not."""

from collections.abc import Sequence
from functools import cache

from inspect_ai.solver import Generate, Solver, TaskState, solver

from sara_abstain.core.item import Item, Law
from sara_abstain.replies.guard import guard_sample
from sara_abstain.solvers.client import client_of
from sara_abstain.solvers.contract import Contract, Cue
from sara_abstain.solvers.prompts import ANY_SOLVER
from sara_abstain.solvers.selection import task_ids


def opening(items: Sequence[Item], cue: Cue, instructions: str | None) -> Solver:
    contracts = {item.id: contract_for(item, cue, instructions) for item in items}
    clients = {item.id: item for item in items if item.answers}

    # The texts are captured, not passed: Inspect writes a solver's arguments into the log.
    @solver
    def contract() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            guard_sample()
            task_ids.set(contracts.keys())
            state.messages.insert(0, contracts[str(state.sample_id)].message(ANY_SOLVER))
            if client := clients.get(str(state.sample_id)):
                state.tools = [*state.tools, client_of(client)]
            return state

        return solve

    return contract()


def contract_for(item: Item, cue: Cue, instructions: str | None) -> Contract:
    law = _law(item.law, item.law_seed, item.statute)
    return Contract(law, cue, instructions, item.numbered, bool(item.answers))


@cache
def _law(law: Law, law_seed: int | None, own: str | None) -> str:
    from sara_abstain.cases.sara.archive import sara_statutes
    from sara_abstain.law.statement import CONVENTIONS, plain_statement

    if law == "sara":
        return f"{own or sara_statutes()}\n\n{CONVENTIONS}"
    return own or plain_statement(law_seed)
