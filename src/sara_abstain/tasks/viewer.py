"""What `inspect view` lists for each sample."""

from collections.abc import Collection

from inspect_ai.viewer import TaskSamplesColumn, TaskSamplesView, ViewerConfig

_SCORE_COLUMNS = {"correctness": "right", "abstention": "abstained", "break_even": "cost"}


def viewer_config(scorers: Collection[str]) -> ViewerConfig:
    columns = [TaskSamplesColumn(id=name) for name in ("sampleId", "input", "target", "answer")]
    columns += [TaskSamplesColumn.score(name, key) for name, key in _SCORE_COLUMNS.items() if name in scorers]
    return ViewerConfig(
        # Rendered, two dollar amounts become a formula, and a reply's links and images go live.
        trust_content=False,
        task_samples_view=TaskSamplesView(name="Decisions", columns=columns),
    )
