"""The bridge between Inspect's scores and metrics and the functions of `metrics`."""

from collections.abc import Callable, Mapping
from typing import Any

from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric
from inspect_ai.solver import TaskState
from pydantic_core import from_json, to_json

from sara_abstain.core.decision import Decision
from sara_abstain.metrics.aggregates import by_condition
from sara_abstain.metrics.estimate import Estimate
from sara_abstain.metrics.trial import Trial
from sara_abstain.records import item_in
from sara_abstain.records.outcomes import decision_in

_SPREADS = ("stderr", "run_sd")

Numbers = dict[str, float | None]
Marks = tuple[Mapping[str, float | None], str]
"""A sample's values, None where one does not apply, and a sentence that explains them."""


def trial_scorer(
    mark: Callable[[Trial, Decision], Marks | None],
    shown: Callable[[Decision], Mapping[str, object]] = lambda decision: {},
    **settings: Any,
) -> Scorer:
    """The score's metadata has what is `shown` of the decision, and what the metric will need."""

    async def score(state: TaskState, target: Target) -> Score | None:
        if (decision := await decision_in(state)) is None:
            return None
        trial = Trial.of(item_in(state), decision, state.epoch)
        if (marks := mark(trial, decision)) is None:
            return None
        values, explanation = marks
        return Score(
            value={name: int(value) if isinstance(value, bool) else value for name, value in values.items()},
            answer=str(decision),
            explanation=explanation,
            metadata={
                **shown(decision),
                # One string: Inspect walks and copies every nested value several times a sample.
                "for_metrics": to_json([trial._asdict(), settings]).decode(),
            },
        )

    return score


def trial_metric(summarise: Callable[..., Numbers]) -> Callable[[], Metric]:
    """Registers a function as a metric. It takes the trials of every epoch, and the scorer's settings."""

    def compute(scores: list[SampleScore]) -> Value:
        logged = [from_json((sample.score.metadata or {})["for_metrics"]) for sample in scores]
        numbers = summarise([Trial(**trial) for trial, _ in logged], **logged[0][1]) if logged else {}
        # Inspect leaves out a None, but would show an empty mapping as NaN.
        return _headline_first(numbers) if numbers else {"nothing_to_score": None}

    @metric(name=summarise.__name__, scores="unreduced")
    def create() -> Metric:
        return compute

    return create


def _headline_first(numbers: Numbers) -> Numbers:
    """The viewer's header shows five numbers: the first with its spread, then values rather than spreads."""
    headline = next(iter(numbers))
    own = {f"{headline}_{spread}": spread for spread in _SPREADS}
    names = sorted(numbers, key=lambda name: name.endswith(_SPREADS) and name not in own)
    return {own.get(name, name): numbers[name] for name in names}


def by_suffix(trials: list[Trial]) -> dict[str, list[Trial]]:
    """All trials and, if they span several conditions, those of each, by the ending of a metric's name."""
    conditions = by_condition(trials)
    groups = {f"/{condition}": group for condition, group in conditions.items() if len(conditions) > 1}
    return {"": trials} | groups


def value(name: str, estimate: Estimate | None, *, stderr: bool = False, run_sd: bool = True) -> Numbers:
    """A value and, after several epochs, its standard deviation across them."""
    if estimate is None:
        return {}
    error = {f"{name}_stderr": estimate.stderr} if stderr else {}
    return {name: estimate.value, **error, f"{name}_run_sd": estimate.run_sd if run_sd else None}
