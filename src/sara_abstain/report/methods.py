"""A method is one pipeline's decisions in one log, whether they were made live or follow from its draws."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sara_abstain.core.combine import self_consistency
from sara_abstain.core.decision import Decision, Tokens
from sara_abstain.core.derived import methods_in
from sara_abstain.core.item import Condition, Item
from sara_abstain.metrics.aggregates import are_client_files
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.logs import Decided, Run
from sara_abstain.report.tallies import Selection

BASELINE = "baseline"


@dataclass(eq=False)
class Method:
    run: Run
    pipeline: str
    decided: list[Decided]
    baseline: bool
    """Whether the log's pipeline made no model call."""
    suffix: str = ""
    """What tells it from other logs of the same items, model and pipeline."""

    @cached_property
    def trials(self) -> list[Trial]:
        return [Trial.of(item, decision, epoch) for item, epoch, decision in self.decided]

    @property
    def attempts(self) -> Iterator[tuple[Item, Decision, Trial]]:
        return ((one.item, one.decision, trial) for one, trial in zip(self.decided, self.trials, strict=True))

    @property
    def every(self) -> Selection:
        return Selection(self.trials, {"method": self.key})

    def on(self, *conditions: Condition, kind: str | None = None) -> Selection:
        trials = [t for t in self.trials if t.condition in conditions and kind in (None, t.kind)]
        return Selection(trials, {"method": self.key, "condition": ",".join(conditions), "kind": kind})

    @cached_property
    def on_client_files(self) -> bool:
        return are_client_files(self.trials)

    @cached_property
    def example(self) -> Decision:
        """A decision that shows what the pipeline is made of."""
        return _fullest(self.decided)

    @cached_property
    def share_right(self) -> float:
        estimate = self.every.estimate("right")
        return estimate.value if estimate else 0.0

    @property
    def model(self) -> str:
        return BASELINE if self.baseline else self.run.header.eval.model

    @property
    def name(self) -> str:
        return self.pipeline + self.suffix

    @property
    def label(self) -> str:
        return f"{self.model} · {self.name}"

    @property
    def key(self) -> str:
        return f"{self.run.number}:{self.pipeline}"

    @property
    def gated(self) -> bool:
        return self.example.verdict is not None

    @property
    def draws(self) -> list[str]:
        """The pipelines that must agree, for a double check or self-consistency."""
        return [] if self.gated else [part.pipeline for part in self.example.parts]


def methods_of(run: Run) -> list[Method]:
    shown = _shown_in(run)
    if run.epochs > 1 and (agreed := _agreed_across_epochs(shown.get("direct", []), run.epochs)):
        shown[f"self_consistency[{run.epochs} epochs]"] = agreed
    baseline = _made_no_call(run)
    return [Method(run, pipeline, decided, baseline) for pipeline, decided in shown.items()]


def _shown_in(run: Run) -> dict[str, list[Decided]]:
    """Every method gets every sample of the log, so that all are measured on the same items."""
    names = {decided.decision.pipeline for decided in run.decided}
    if len(names) > 1 or "" in names:
        return {run.solver: run.decided}
    shown: dict[str, list[Decided]] = {method.pipeline: [] for method in methods_in(_fullest(run.decided))}
    for item, epoch, decision in run.decided:
        # A sample that a limit cut short has no parts, and its failure stands for each method.
        made = {method.pipeline: method for method in methods_in(decision)}
        for pipeline, decided in shown.items():
            decided.append(Decided(item, epoch, made.get(pipeline) or decision.having(pipeline=pipeline)))
    return shown


def _fullest(decided: list[Decided]) -> Decision:
    return max((one.decision for one in decided), key=lambda decision: len(decision.parts))


def _agreed_across_epochs(direct: list[Decided], epochs: int) -> list[Decided]:
    """The first paper's self-consistency, for each item that has all of its epochs."""
    by_item = defaultdict(list)
    for decided in direct:
        by_item[decided.item.id].append(decided)
    return [
        Decided(draws[0].item, 1, self_consistency([draw.decision for draw in draws]))
        for draws in by_item.values()
        if len(draws) == epochs
    ]


def _made_no_call(run: Run) -> bool:
    decisions = [decided.decision for decided in run.decided]
    if any(one.tokens not in (None, Tokens()) or one.reply for one in decisions):
        return False
    # A model that never replied in time leaves no tokens either.
    return any(one.outcome != "failed" for one in decisions)
