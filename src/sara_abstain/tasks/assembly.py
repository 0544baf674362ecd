"""Items, a pipeline and scorers, put together as an Inspect task."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial, wraps
from typing import Any, TypeVar, cast

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset
from inspect_ai.scorer import Scorer

from sara_abstain.core.item import DEFECTIVE, Condition, Item
from sara_abstain.records import LOG_FORMAT, sample_of
from sara_abstain.scorers import abstention, break_even, correctness, detection, preservation
from sara_abstain.scorers.epochs import AveragedTask
from sara_abstain.solvers.catalog import PipelineOptions, build
from sara_abstain.tasks.collector import collect_less_often
from sara_abstain.tasks.dataset import load_casefiles, load_items
from sara_abstain.tasks.display import fit_terminal, viewer
from sara_abstain.tasks.opening import opening
from sara_abstain.tasks.options import CasefileArguments, SharedArguments, TaskArguments
from sara_abstain.tasks.order import spread
from sara_abstain.tasks.streaming import streams

VERSION = 2
"""Raise it when items, prompts or scoring change: an eval set cannot see that they did."""

Definition = TypeVar("Definition", bound=Callable[..., Task])


def arguments_of(other: Definition, **defaults: str) -> Callable[[Callable[..., Task]], Definition]:
    """Gives a task the signature of another, with some defaults of its own."""
    signature = inspect.signature(partial(other, **defaults))

    def define(body: Callable[..., Task]) -> Definition:
        @wraps(body)
        def definition(**given: Any) -> Task:
            bound = signature.bind(**given)
            bound.apply_defaults()
            return body(**bound.arguments)

        vars(definition)["__signature__"] = signature
        return cast(Definition, definition)

    return define


def assemble(conditions: Sequence[Condition], given: Mapping[str, Any], **settings: Any) -> Task:
    arguments = TaskArguments.of_task(given)
    return _task(arguments, arguments.cases, partial(load_items, arguments, conditions), **settings)


def assemble_casefiles(given: Mapping[str, Any], interview: bool = False, **settings: Any) -> Task:
    arguments = CasefileArguments.of_task(given)
    return _task(
        arguments,
        "interview" if interview else "casefile",
        partial(load_casefiles, arguments, interview),
        **settings,
    )


def _task(
    arguments: SharedArguments, source: str, load: Callable[[], Iterable[Item]], **settings: Any
) -> Task:
    """Everything that can be wrong with the arguments is found by now, before any model call."""
    if (wanted := streams.get()) is not None:
        wanted.append((arguments, load()))
        return Task()
    collect_less_often()
    pipeline = build(arguments.pipeline, **arguments.model_dump(include=set(PipelineOptions.model_fields)))
    items = spread(load())
    for item in items:
        pipeline.check(item)
    chosen = _scorers(items, arguments.breakdown)
    fit_terminal()
    spelt = arguments.pipeline if isinstance(arguments.pipeline, str) else pipeline.name
    return AveragedTask(
        dataset=MemoryDataset([sample_of(item) for item in items], name=source),
        setup=opening(items, arguments.cue, arguments.instructions),
        solver=pipeline,
        scorer=list(chosen.values()),
        viewer=viewer(chosen),
        version=VERSION,
        metadata={"format": LOG_FORMAT, "arguments": arguments.model_dump() | {"pipeline": spelt}},
        **settings,
    )


def _scorers(items: Sequence[Item], breakdown: bool) -> dict[str, Scorer]:
    """Those that have something to say of these items. The first one's first metric is the headline."""
    labelled = {"control" if item.answers else item.condition for item in items if item.answer is not None}
    client_files = all(item.level for item in items)
    chosen = {
        "abstention": abstention(breakdown),
        "correctness": correctness(breakdown=breakdown) if labelled & {"clean", "control"} else None,
        "break_even": break_even() if labelled else None,
        "preservation": preservation(breakdown=breakdown) if labelled & set(DEFECTIVE) else None,
        "detection": detection(breakdown),  # `--solver` may add a gate that the task cannot see.
    }
    # Where defects outnumber their controls, always abstaining would make most decisions right.
    paired = sum(item.defective for item in items) <= sum(item.condition == "control" for item in items)
    headline = "correctness" if ("clean" in labelled and paired) or client_files else "abstention"
    return {name: scorer for name in (headline, *chosen) if (scorer := chosen[name])}
