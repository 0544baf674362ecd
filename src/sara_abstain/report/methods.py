"""A method is one pipeline's decisions in one log, whether they were made live or follow from its draws."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from sara_abstain.core.combine import self_consistency
from sara_abstain.core.decision import Decision, Tokens
from sara_abstain.core.derived import methods_in
from sara_abstain.core.item import Condition, Item
from sara_abstain.metrics.aggregates import are_client_files, are_interviews, pairs_right
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.logs import Decided, Run
from sara_abstain.report.table import EMPTY, Cell
from sara_abstain.report.tallies import Selection, rate_cell

BASELINE = "baseline"
DRAWS = 3
"""Those of `-T pipeline=self_consistency`."""

_VARIANTS = re.compile(r"(?<=few_shot)\[([\w,]+)\]")


@dataclass(eq=False)
class Method:
    run: Run
    pipeline: str
    decided: list[Decided]
    baseline: bool
    """Whether the log's pipeline made no model call."""
    marks: list[str] = field(default_factory=list)
    """What tells it from the other methods of its set."""
    _selections: dict[object, Selection] = field(default_factory=dict)

    @cached_property
    def trials(self) -> list[Trial]:
        return [Trial.of(item, decision, epoch) for item, epoch, decision in self.decided]

    @property
    def attempts(self) -> Iterator[tuple[Item, Decision, Trial]]:
        return ((one.item, one.decision, trial) for one, trial in zip(self.decided, self.trials, strict=True))

    @cached_property
    def every(self) -> Selection:
        return Selection(self.trials, {"method": self.key})

    def on(self, *conditions: Condition, kind: str | None = None) -> Selection:
        if (conditions, kind) not in self._selections:
            trials = [t for t in self.trials if t.condition in conditions and kind in (None, t.kind)]
            # The page knows an interview's files by their own conditions, though all are scored as controls.
            named = None if are_interviews(self.trials) else ",".join(conditions)
            filters = {"method": self.key, "condition": named, "kind": kind}
            self._selections[conditions, kind] = Selection(trials, filters)
        return self._selections[conditions, kind]

    @cached_property
    def on_client_files(self) -> bool:
        return are_client_files(self.trials)

    @property
    def file_pairs_right(self) -> Cell:
        """The headline on client files."""
        return rate_cell(pairs_right(self.trials)) if self.on_client_files else EMPTY

    @cached_property
    def example(self) -> Decision:
        """A decision that shows what the pipeline is made of."""
        return _fullest(self.decided)

    @cached_property
    def share_right(self) -> float:
        estimate = self.every.estimate("right")
        return estimate.value if estimate else 0.0

    @cached_property
    def system(self) -> str | None:
        return next((one.decision.system for one in self.decided if one.decision.system), None)

    @property
    def model(self) -> str:
        return BASELINE if self.baseline else self.system or self.run.header.eval.model

    @cached_property
    def source(self) -> str:
        """The pipeline that was run."""
        return _fullest(self.run.decided).pipeline or self.pipeline

    @property
    def suffix(self) -> str:
        return _bracketed(self.marks)

    @property
    def name(self) -> str:
        return self.pipeline + self.suffix

    @property
    def deployed_name(self) -> str:
        """As `-T` takes it: a variant of `few_shot` is an argument of its own."""
        variants = dict.fromkeys(v for found in _VARIANTS.findall(self.pipeline) for v in found.split(","))
        arguments = [f"{'statutes' if v == 'reference' else 'precedents'}={v}" for v in variants]
        return _VARIANTS.sub("", self.pipeline) + _bracketed(arguments + self.marks)

    @property
    def label(self) -> str:
        return f"{self.model} · {self.name}"

    @property
    def key(self) -> str:
        """In links, which must outlast a report on other logs."""
        return f"{self.run.header.eval.task_id}:{self.pipeline}"

    @property
    def gated(self) -> bool:
        return self.example.verdict is not None

    @property
    def draws(self) -> list[str]:
        """The pipelines that must agree, for a double check or self-consistency."""
        return [] if self.gated else [part.pipeline for part in self.example.parts]


def methods_of(run: Run, items: Container[str]) -> list[Method]:
    shown = _shown_in(run, [decided for decided in run.decided if decided.item.id in items])
    if agreed := _agreed_across_epochs(shown.get("direct", [])):
        shown["self_consistency"] = agreed
    baseline = _made_no_call(run)
    return [Method(run, pipeline, decided, baseline) for pipeline, decided in shown.items()]


def _shown_in(run: Run, samples: list[Decided]) -> dict[str, list[Decided]]:
    """Every method gets every sample, so that all are measured on the same items."""
    names = {decided.decision.pipeline for decided in samples}
    if len(names) > 1 or "" in names:
        return {run.solver: samples}
    shown: dict[str, list[Decided]] = {method.pipeline: [] for method in methods_in(_fullest(samples))}
    for item, epoch, decision in samples:
        # A sample that a limit cut short has no parts, and its failure stands for each method.
        made = {method.pipeline: method for method in methods_in(decision)}
        for pipeline, decided in shown.items():
            decided.append(Decided(item, epoch, made.get(pipeline) or decision.having(pipeline=pipeline)))
    return shown


def _bracketed(marks: list[str]) -> str:
    return f" ({', '.join(marks)})" if marks else ""


def _fullest(decided: list[Decided]) -> Decision:
    return max((one.decision for one in decided), key=lambda decision: len(decision.parts))


def _agreed_across_epochs(direct: list[Decided]) -> list[Decided]:
    """What the `self_consistency` pipeline would decide, with an item's first epochs as its draws."""
    by_item = defaultdict(list)
    for decided in direct:
        if decided.epoch <= DRAWS:
            by_item[decided.item.id].append(decided)
    return [
        Decided(draws[0].item, 1, _agreed([draw.decision for draw in draws]))
        for draws in by_item.values()
        if len(draws) == DRAWS
    ]


def _agreed(draws: list[Decision]) -> Decision:
    """In an interview, it pays for the questions of every draw."""
    return self_consistency(draws).having(questions=[lines for draw in draws for lines in draw.questions])


def _made_no_call(run: Run) -> bool:
    decisions = [decided.decision for decided in run.decided]
    if any(one.tokens not in (None, Tokens()) or one.reply or one.system for one in decisions):
        return False
    # A model that never replied in time leaves no tokens either.
    return any(one.outcome != "failed" for one in decisions)
