"""What a task would send to an outside solver."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from inspect_ai.model import ChatMessageUser

from sara_abstain import tasks
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.records import input_of
from sara_abstain.solvers.outside import INTERVIEW, Prompt, as_prompt, refuse_interview
from sara_abstain.solvers.prompts import ANY_SOLVER
from sara_abstain.tasks.opening import contract_for
from sara_abstain.tasks.streaming import stream_of


def exported(task: str, given: Mapping[str, Any]) -> tuple[Iterable[Item], Callable[[Item], Prompt]]:
    """The task's items, made as they are asked for, and the way to each one's prompt."""
    refuse_interview(task)
    valid = [name for name in tasks.__all__ if name != INTERVIEW]
    if (name := task.removeprefix("sara_abstain/")) not in valid:
        raise UserError(f"Unknown task {task!r}. Valid tasks: {', '.join(valid)}.")
    if "pipeline" in given:
        raise UserError("An export holds the prompts for your own system, so leave out -T pipeline.")
    arguments, items = stream_of(partial(getattr(tasks, name), **given))

    def prompt_of(item: Item) -> Prompt:
        contract = contract_for(item, arguments.cue, arguments.instructions)
        return as_prompt([contract.message(ANY_SOLVER), ChatMessageUser(content=input_of(item))])

    return items, prompt_of
