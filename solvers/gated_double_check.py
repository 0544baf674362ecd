"""inspect eval sara_abstain/mixed --solver solvers/gated_double_check.py --model MODEL"""

from inspect_ai.solver import Solver, solver

from sara_abstain.solvers import direct_cot, double_check, gated, parsed


@solver
def gated_double_check() -> Solver:
    """Both papers' safeguards at once: two methods must agree, and the verifier must see no conflict."""
    return gated(double_check(direct_cot(), parsed()))
