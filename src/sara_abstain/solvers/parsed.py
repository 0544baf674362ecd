"""The model writes the law and the facts as a program, and SWI-Prolog runs it."""

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision, failed
from sara_abstain.replies.code import MAX_PROGRAMS, programs_in, without_code
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.conversation import ask, instructed
from sara_abstain.solvers.pipeline import Pipeline
from sara_abstain.solvers.running import run_programs


@listed
def parsed() -> Solver:
    """The second paper's Parsed."""
    from sara_abstain.prolog import pool, require_prolog

    require_prolog()

    async def run(reply: str) -> Decision:
        programs = programs_in(reply)
        if len(programs) > MAX_PROGRAMS:
            return failed("invalid_reply")
        return await run_programs(pool(), programs) if programs else without_code(reply)

    async def decide(state: TaskState, generate: Generate) -> Decision:
        return await ask(state, generate, instructed(state.messages, prompts.PARSED), run)

    return Pipeline("parsed", decide)
