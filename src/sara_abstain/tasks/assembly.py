"""Items, a pipeline and scorers, put together as an Inspect task."""

from collections.abc import Mapping, Sequence
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset
from inspect_ai.scorer import Scorer

from sara_abstain import scorers
from sara_abstain.cases.item import Condition, Item
from sara_abstain.records import LOG_FORMAT, sample_of
from sara_abstain.solvers.catalog import PipelineOptions, build
from sara_abstain.tasks.arguments import TaskArguments
from sara_abstain.tasks.dataset import load_items
from sara_abstain.tasks.statutes import statutes_for
from sara_abstain.tasks.viewer import viewer_config

VERSION = 1
"""Raise it when items, prompts or scoring change: an eval set cannot see that they did."""


def assemble(conditions: Sequence[Condition], given: Mapping[str, Any], **settings: Any) -> Task:
    """Everything that can be wrong with the arguments is found here, before any model call."""
    arguments = TaskArguments.checked(given)
    pipeline = build(arguments.pipeline, **arguments.model_dump(include=set(PipelineOptions.model_fields)))
    items = load_items(arguments, conditions)
    for item in items:
        pipeline.check(item)
    chosen = _scorers(items)
    return Task(
        dataset=MemoryDataset([sample_of(item) for item in items], name=arguments.cases),
        setup=statutes_for(items),
        solver=pipeline,
        scorer=list(chosen.values()),
        viewer=viewer_config(chosen),
        version=VERSION,
        metadata={"format": LOG_FORMAT, "arguments": arguments.model_dump()},
        **settings,
    )


def _scorers(items: Sequence[Item]) -> dict[str, Scorer]:
    """Those that have something to say of these items. The first one's first metric is the headline."""
    labelled = [item for item in items if item.answer is not None]
    applies = {
        "abstention": True,
        "correctness": any(not item.defective for item in labelled),
        "break_even": bool(labelled),
        "preservation": any(item.defective for item in labelled),
        "detection": True,  # `--solver` may add a gate that the task cannot see.
    }
    headline = "correctness" if any(item.condition == "clean" for item in labelled) else "abstention"
    names = sorted(filter(applies.get, applies), key=lambda name: name != headline)
    return {name: getattr(scorers, name)() for name in names}
