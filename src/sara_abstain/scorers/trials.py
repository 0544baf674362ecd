"""The bridge between Inspect's scores and metrics and the functions of `metrics`."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric
from inspect_ai.solver import TaskState
from pydantic_core import from_json, to_json

from sara_abstain.core.decision import Decision
from sara_abstain.metrics.aggregates import by_condition
from sara_abstain.metrics.estimate import Estimate
from sara_abstain.metrics.trial import Trial
from sara_abstain.records import is_tax_sample, item_in
from sara_abstain.records.outcomes import decision_in
from sara_abstain.scorers.failures import explain_failures

_TRIAL_KEY = "sara_abstain:trial"
_UNSTATED = dict.fromkeys(Trial._fields) | Trial._field_defaults
_SPREADS = ("stderr", "run_sd")

Numbers = dict[str, float | None]
Marks = tuple[Mapping[str, float | None], str]
"""A sample's values, None where one does not apply, and a sentence that explains them."""


def trial_scorer(
    mark: Callable[[Trial, Decision], Marks | None],
    shown: Callable[[Decision], Mapping[str, object]] = lambda decision: {},
    **settings: Any,
) -> Scorer:
    """The score's metadata has what is `shown` of the decision, and the settings that the metric needs."""

    async def score(state: TaskState, target: Target) -> Score | None:
        if (judged := await _judged(state)) is None or (marks := mark(*judged)) is None:
            return None
        values, explanation = marks
        decision = judged[1]
        return Score(
            value={name: value + 0 for name, value in values.items() if value is not None},
            answer=str(decision),
            explanation=explanation,
            metadata={**shown(decision), **({"settings": settings} if settings else {})} or None,
        )

    return score


_JUDGED: WeakKeyDictionary[TaskState, tuple[Trial, Decision]] = WeakKeyDictionary()


async def _judged(state: TaskState) -> tuple[Trial, Decision] | None:
    """Worked out once for all of a sample's scorers, and noted in its metadata."""
    if state not in _JUDGED and (decision := await decision_in(state)):
        trial = Trial.of(item_in(state), decision, state.epoch)
        _JUDGED[state] = trial, decision
        # One short string: Inspect walks every nested value, and rewraps every text, several times a sample.
        stated = {name: field for name, field in trial._asdict().items() if field is not _UNSTATED[name]}
        state.metadata[_TRIAL_KEY] = to_json(stated).decode()
        if is_tax_sample(state.metadata):
            state.metadata |= decision.model_dump(include={"outcome", "reason", "amount"})
            if decision.outcome == "failed":
                explain_failures()
    return _JUDGED.get(state)


def _logged(sample: SampleScore) -> tuple[Trial, dict[str, Any]]:
    given = sample.score.metadata or {}
    if "for_metrics" in given:  # log format 1
        fields, settings = from_json(given["for_metrics"])
        return Trial(**fields), settings
    return _trial((sample.sample_metadata or {})[_TRIAL_KEY]), given.get("settings", {})


@lru_cache(maxsize=2**16)  # Inspect computes every metric again about once a second.
def _trial(logged: str) -> Trial:
    return Trial(**_UNSTATED | from_json(logged))


def trial_metric(summarise: Callable[..., Numbers]) -> Callable[[], Metric]:
    """Registers a function as a metric. It takes the trials of every epoch, and the scorer's settings."""

    def compute(scores: list[SampleScore]) -> Value:
        logged = list(map(_logged, scores))
        settings = logged[0][1] if logged else {}
        numbers = summarise([trial for trial, _ in logged], **settings) if logged else {}
        # Inspect leaves out a None, but would show an empty mapping as NaN.
        return _headline_first(numbers, settings.get("breakdown")) if numbers else {"nothing_to_score": None}

    @metric(name=summarise.__name__, scores="unreduced")
    def create() -> Metric:
        return compute

    return create


def _headline_first(numbers: Numbers, every_spread: bool | None) -> Numbers:
    """The viewer's header shows five numbers: the first with its spread, then values rather than spreads."""
    headline = next(iter(numbers))
    own = {f"{headline}_{spread}": spread for spread in _SPREADS}
    spreads = [name for name in numbers if name.endswith(_SPREADS) and name not in own]
    names = [name for name in numbers if name not in spreads] + (spreads if every_spread else [])
    return {own.get(name, name): numbers[name] for name in names}


def by_suffix(trials: list[Trial], breakdown: bool) -> dict[str, list[Trial]]:
    """All trials and, in a breakdown, those of each condition, by the ending of a metric's name."""
    conditions = by_condition(trials)
    groups = {
        f"/{condition}": group for condition, group in conditions.items() if breakdown and len(conditions) > 1
    }
    return {"": trials} | groups


def value(name: str, estimate: Estimate | None, *, stderr: bool = False) -> Numbers:
    """A value and, after several epochs, its standard deviation across them."""
    if estimate is None:
        return {}
    error = {f"{name}_stderr": estimate.stderr} if stderr else {}
    return {name: estimate.value, **error, f"{name}_run_sd": estimate.run_sd}
