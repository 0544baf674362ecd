"""The second paper's baselines, which call no model."""

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision, abstained, answered
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.pipeline import Pipeline


@listed
def always_abstain() -> Solver:
    """Defer every case."""
    return _always("always_abstain", abstained("declined"))


@listed
def always_zero() -> Solver:
    """Answer $0 to every case."""
    return _always("always_zero", answered(0))


def _always(name: str, decision: Decision) -> Pipeline:
    async def decide(state: TaskState, generate: Generate) -> Decision:
        return decision

    return Pipeline(name, decide)
