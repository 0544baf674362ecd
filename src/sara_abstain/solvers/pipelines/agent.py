"""The model may run Prolog, and any further tools, before it answers."""

import asyncio
from collections.abc import Sequence

from inspect_ai.agent import as_solver, react
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.tool import Tool, ToolDef, tool
from inspect_ai.util import turn_limit

from sara_abstain.core.decision import Decision
from sara_abstain.errors import UserError
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.pipeline import Pipeline, as_pipeline
from sara_abstain.solvers.running import SHOWN_CHARACTERS

MAX_TURNS = 20


@listed
def agent(tools: Sequence[Tool] = ()) -> Solver:
    """Inspect's `react` agent, with a tool that runs Prolog in our sandbox. It ends by calling no tool.

    Args:
        tools: Further tools. It also gets any that the task or an earlier solver has set.
    """
    from sara_abstain.prolog import require_prolog

    if not isinstance(tools, list | tuple) or not all(map(callable, tools)):
        raise UserError(f"tools={tools!r} is not valid. Give a list of Inspect tools, in Python.")
    require_prolog()
    further = _by_name(tools)
    own = _by_name([prolog()]) | further

    async def decide(state: TaskState, generate: Generate) -> Decision:
        # No prompt of its own and no submit tool: the task's contract already says how to end.
        loop = react(prompt=None, tools=list((_by_name(state.tools) | own).values()), submit=False)
        return await as_pipeline(as_solver(loop, [turn_limit(MAX_TURNS)])).decide(state, generate)

    return Pipeline(f"agent[{','.join(further)}]" if further else "agent", decide)


@tool
def prolog() -> Tool:
    """Runs a model's program in a guarded worker."""
    from sara_abstain.prolog import pool

    async def execute(program: str) -> str:
        """Run a self-contained SWI-Prolog program, and get what it prints. Use it for arithmetic and rules.

        It has no input, no files and 10 seconds, and nothing is kept from one call to the next.

        Args:
            program: The whole program. It must start itself, as in `:- X is 15000 * 0.15, writeln(X).`
        """
        run = await asyncio.wrap_future(pool().submit(program))
        parts = [run.stdout[-SHOWN_CHARACTERS:] or "The program printed nothing."]
        if len(run.stdout) > SHOWN_CHARACTERS:
            parts.insert(0, f"The last {SHOWN_CHARACTERS} characters of the output:")
        if run.stderr:
            parts.append(f"Errors and warnings:\n{run.stderr[:SHOWN_CHARACTERS]}")
        if run.status != "finished":
            parts.append(f"The sandbox stopped it: {run.status}.")
        return "\n".join(parts)

    return execute


def _by_name(tools: Sequence[Tool]) -> dict[str, Tool]:
    return {ToolDef(one).name: one for one in tools}
