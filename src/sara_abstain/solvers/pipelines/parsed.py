"""The model writes the law and the facts as a program, and SWI-Prolog runs it."""

from functools import partial

from inspect_ai.solver import Solver

from sara_abstain.replies.deciding import result_of_code
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.pipelines.direct import one_call
from sara_abstain.solvers.running import run_program


@listed
def parsed() -> Solver:
    """The second paper's Parsed."""
    from sara_abstain.prolog import pool, require_prolog

    require_prolog()
    read = partial(result_of_code, lambda program: run_program(pool(), program))
    return one_call("parsed", prompts.PARSED, read)
