"""The metrics read every epoch's own score, so Inspect never applies an epochs reducer to them."""

from inspect_ai import Task
from inspect_ai.scorer import ScoreReducer
from inspect_ai.util import registry_info

from sara_abstain.errors import UserError


class AveragedTask(Task):
    """Refuses any reducer but the mean.

    Inspect shows `--epochs-reducer` to no solver or scorer. It sets it on the task, before any sample runs.
    """

    def __setattr__(self, name: str, value: object) -> None:
        if name == "epochs_reducer" and isinstance(value, list):
            _refuse_all_but_mean(value)
        super().__setattr__(name, value)


def _refuse_all_but_mean(reducers: list[ScoreReducer]) -> None:
    for reducer in reducers:
        if (name := registry_info(reducer).name.removeprefix("inspect_ai/")) != "mean":
            raise UserError(
                f"The epochs reducer {name!r} cannot apply: these metrics are means over every epoch. Leave "
                "out --epochs-reducer. To answer only when draws agree, use -T pipeline=self_consistency."
            )
