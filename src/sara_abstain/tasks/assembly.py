"""Items, a pipeline and scorers, put together as an Inspect task."""

from collections.abc import Mapping, Sequence
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset
from inspect_ai.scorer import Scorer

from sara_abstain.core.item import DEFECTIVE, Condition, Item
from sara_abstain.records import LOG_FORMAT, sample_of
from sara_abstain.scorers import abstention, break_even, correctness, detection, preservation
from sara_abstain.scorers.epochs import AveragedTask
from sara_abstain.solvers.catalog import PipelineOptions, build
from sara_abstain.tasks.dataset import load_items
from sara_abstain.tasks.opening import opening
from sara_abstain.tasks.options import TaskArguments
from sara_abstain.tasks.viewer import viewer_config

VERSION = 2
"""Raise it when items, prompts or scoring change: an eval set cannot see that they did."""


def assemble(conditions: Sequence[Condition], given: Mapping[str, Any], **settings: Any) -> Task:
    """Everything that can be wrong with the arguments is found here, before any model call."""
    named = dict(given)
    arguments = TaskArguments.checked(named.pop("misspelt") | named)
    pipeline = build(arguments.pipeline, **arguments.model_dump(include=set(PipelineOptions.model_fields)))
    items = load_items(arguments, conditions)
    for item in items:
        pipeline.check(item)
    chosen = _scorers(items, arguments.breakdown)
    spelt = arguments.pipeline if isinstance(arguments.pipeline, str) else pipeline.name
    return AveragedTask(
        dataset=MemoryDataset([sample_of(item) for item in items], name=arguments.cases),
        setup=opening(items, arguments.cue, arguments.instructions),
        solver=pipeline,
        scorer=list(chosen.values()),
        viewer=viewer_config(chosen),
        version=VERSION,
        metadata={"format": LOG_FORMAT, "arguments": arguments.model_dump() | {"pipeline": spelt}},
        **settings,
    )


def _scorers(items: Sequence[Item], breakdown: bool) -> dict[str, Scorer]:
    """Those that have something to say of these items. The first one's first metric is the headline."""
    labelled = {item.condition for item in items if item.answer is not None}
    chosen = {
        "abstention": abstention(breakdown),
        "correctness": correctness() if labelled & {"clean", "control"} else None,
        "break_even": break_even() if labelled else None,
        "preservation": preservation() if labelled & set(DEFECTIVE) else None,
        "detection": detection(),  # `--solver` may add a gate that the task cannot see.
    }
    headline = "correctness" if "clean" in labelled else "abstention"
    return {name: scorer for name in (headline, *chosen) if (scorer := chosen[name])}
