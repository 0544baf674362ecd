"""inspect eval sara_abstain/mixed --solver solvers/checked_twice.py --model MODEL"""

from inspect_ai.solver import Solver, solver

from sara_abstain.solvers import checked, self_consistency


@solver
def checked_twice() -> Solver:
    """Two transcriptions must lead to the same tax."""
    return self_consistency(checked(), k=2)
