"""inspect eval sara_abstain/casefile --solver solvers/python_agent.py --sandbox docker --model MODEL"""

from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import python
from inspect_ai.util import sandbox

from sara_abstain.errors import UserError
from sara_abstain.solvers import agent


@solver
def python_agent() -> Solver:
    """`agent`, with Inspect's Python tool too. A model's code is untrusted, so a sandbox must be named."""
    with_python = agent(tools=[python(timeout=30)])

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        try:
            sandbox()
        except ProcessLookupError:
            raise UserError("The model's Python needs a sandbox. Add --sandbox docker.") from None
        return await with_python(state, generate)

    return solve
