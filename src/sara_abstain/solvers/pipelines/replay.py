"""Replies that were written elsewhere, from a file."""

from pathlib import Path
from typing import Never

from inspect_ai.solver import Solver, TaskState

from sara_abstain.errors import UserError
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.outside import as_prompt, outside, refuse_interview
from sara_abstain.solvers.selection import running_eval, task_ids, watch_evals


@listed
def replay(file: str | Path | None = None, name: str | None = None, **misspelt: Never) -> Solver:
    """Score stored replies. None is scored unless each sample that will run has exactly one.

    Args:
        file: In any case-file format, with the columns `id` and `reply`. For several epochs, `epoch` too.
        name: What the report calls the system. By default, the file's name without its extension.
        **misspelt: Refused.
    """
    from sara_abstain.cases.files.stored_replies import read_replies

    if misspelt or not isinstance(file, str | Path):
        raise UserError("Give replay its file as: --solver sara_abstain/replay -S file=FILE [-S name=NAME].")
    stored = read_replies(Path(file).expanduser())
    watch_evals()
    checked_evals: set[str] = set()

    async def reply_to(state: TaskState) -> str:
        if (spec := running_eval.get()).eval_id not in checked_evals:
            refuse_interview(spec.task)
            selected = list(map(str, spec.dataset.sample_ids or []))
            stored.check_covers(selected, spec.config.epochs or 1, task_ids.get())
            checked_evals.add(spec.eval_id)
        return stored.reply_to(str(state.sample_id), state.epoch, as_prompt(state.messages))

    return outside("replay", stored.path.stem if name is None else name, reply_to)
