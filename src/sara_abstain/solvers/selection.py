"""Which samples the running eval is made of, which Inspect does not show to a solver."""

from collections.abc import Collection
from contextvars import ContextVar
from functools import cache

from inspect_ai.hooks import Hooks, TaskStart, hooks
from inspect_ai.log import EvalSpec

task_ids: ContextVar[Collection[str] | None] = ContextVar("sara_abstain_task_ids", default=None)
"""Before --limit and --sample-id. Our tasks set it in each sample."""

running_eval: ContextVar[EvalSpec] = ContextVar("sara_abstain_running_eval")
"""Set once `watch_evals` has been called. A task's samples inherit it."""


@cache
def watch_evals() -> None:
    """Not on import, since Inspect announces a hook to the users of every other eval."""

    @hooks("selection", "Tells `replay` which samples will run.")
    class Selection(Hooks):
        async def on_task_start(self, data: TaskStart) -> None:
            running_eval.set(data.spec)
