"""What must a service charge for each case to cover this pipeline's errors and deferrals?"""

from inspect_ai.scorer import Metric, Scorer, metric, scorer

from sara_abstain.core.decision import Decision
from sara_abstain.core.money import as_money
from sara_abstain.metrics.cost import CONFIDENCE, CostSchedule
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.explain import what_was_done, what_was_true
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer


def _summarise(trials: list[Trial], **schedule: float) -> Numbers:
    price = mean(trials, CostSchedule(**schedule).cost)
    if price is None:
        return {"left_out": len(trials)}
    return {
        "price": price.value,
        "margin": price.margin(CONFIDENCE),
        "price_run_sd": price.run_sd,
        "left_out": len(trials) - price.count,
    }


@metric(scores="unreduced")
def break_even_metrics() -> Metric:
    return trial_metric(_summarise)


@scorer(metrics=[break_even_metrics()])
def break_even(**schedule: float) -> Scorer:
    """The second paper's break-even price, with the half-width of its 90% interval.

    Args:
        **schedule: Any of `fee` ($270), `penalty_rate` (0.2), `threshold` ($5,000), `threshold_rate` (0.1).
    """
    costs = CostSchedule.checked(schedule)

    def mark(trial: Trial, decision: Decision) -> Marks:
        cost = costs.cost(trial)
        if cost is None:
            return {
                "cost": None
            }, "Left out of the price: no label or certificate gives a tax to price against."
        return {
            "cost": round(cost, 2)
        }, f"Costs {as_money(cost)}: {what_was_done(trial)}, and {what_was_true(trial)}."

    return trial_scorer(mark, **costs.model_dump())
