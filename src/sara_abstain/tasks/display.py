"""How Inspect shows a task's results, in the terminal and in the viewer."""

from collections.abc import Collection
from contextlib import suppress
from importlib import import_module

from inspect_ai.viewer import TaskSamplesColumn, TaskSamplesView, ViewerConfig

_SCORE_COLUMNS = {"correctness": "right", "abstention": "abstained", "break_even": "cost"}


def fit_terminal() -> None:
    """Inspect sets four scorers side by side, which cuts their names at 80 columns, and has no option."""
    with suppress(ImportError):
        vars(import_module("inspect_ai._display.core.results")).update(SCORES_PER_ROW=3)


def viewer(scorers: Collection[str]) -> ViewerConfig:
    """What `inspect view` lists for each sample."""
    columns = [TaskSamplesColumn(id=name) for name in ("sampleId", "input", "target", "answer")]
    columns += [TaskSamplesColumn.score(name, key) for name, key in _SCORE_COLUMNS.items() if name in scorers]
    return ViewerConfig(
        # Rendered, two dollar amounts become a formula, and a reply's links and images go live.
        trust_content=False,
        task_samples_view=TaskSamplesView(name="Decisions", columns=columns),
    )
