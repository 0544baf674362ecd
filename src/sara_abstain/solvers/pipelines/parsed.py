"""The model writes the law and the facts as a program, and SWI-Prolog runs it."""

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision
from sara_abstain.replies.deciding import code_run_by
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.contract import ask, contract_in, restated
from sara_abstain.solvers.pipeline import Pipeline
from sara_abstain.solvers.running import run_program


@listed
def parsed() -> Solver:
    """The second paper's Parsed."""
    from sara_abstain.prolog import pool, require_prolog

    require_prolog()

    read = code_run_by(lambda program: run_program(pool(), program))

    async def decide(state: TaskState, generate: Generate) -> Decision:
        return await ask(state, restated(state, contract_in(state).message(prompts.PARSED)), read)

    return Pipeline("parsed", decide)
