"""The user's own function answers."""

from collections.abc import Awaitable, Callable
from inspect import isawaitable

from anyio import to_thread
from inspect_ai.solver import Solver, TaskState, solver

from sara_abstain.errors import UserError
from sara_abstain.solvers.outside import Prompt, as_prompt, outside


@solver
def external(function: Callable[[Prompt], str | Awaitable[str]], name: str | None = None) -> Solver:
    """Score a Python function. If it raises, the sample is an error and has no score.

    Args:
        function: From chat messages, as in an export's `prompt`, to the reply's text. A plain function runs
            in threads, several at once, and an async one in the eval's own loop.
        name: What the report calls the system. By default, the function's name.
    """
    if not callable(function):
        raise UserError(
            f"external takes a Python function, and {function!r} is not one. A log holds only its name, so "
            "for --solver and eval-retry, return external(function) from a @solver in a file of your own."
        )
    own_name = getattr(function, "__name__", type(function).__name__).strip("<>")

    async def reply_to(state: TaskState) -> str:
        try:
            result = await to_thread.run_sync(function, as_prompt(state.messages), abandon_on_cancel=True)
            reply: object = await result if isawaitable(result) else result
        except (Exception, SystemExit) as error:
            # Inspect would take some types, such as TimeoutError, for the end of a sample, and score it.
            raise RuntimeError(f"{own_name} raised {error!r}, so the sample has no score.") from error
        if not isinstance(reply, str):
            raise UserError(f"{own_name} returned {repr(reply)[:60]}. It must return the reply as a str.")
        return reply

    return outside("external", own_name if name is None else name, reply_to)
