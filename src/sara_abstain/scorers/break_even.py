"""What must a service charge for each case to cover this pipeline's errors and deferrals?"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.core.decision import Decision
from sara_abstain.core.money import as_money
from sara_abstain.metrics.cost import CONFIDENCE, CostSchedule
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.explain import what_was_done, what_was_true
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer


@trial_metric
def break_even_metrics(trials: list[Trial], **schedule: float) -> Numbers:
    price = mean(trials, CostSchedule(**schedule).cost)
    if price is None:
        return {"left_out": len(trials)}
    return {
        "price": price.value,
        "margin": price.margin(CONFIDENCE),
        "price_run_sd": price.run_sd,
        "left_out": len(trials) - price.count,
    }


@scorer(metrics=[break_even_metrics()])
def break_even(**schedule: float) -> Scorer:
    """The second paper's break-even price, with the half-width of its 90% interval.

    Args:
        **schedule: Any of `fee` ($270), `question_fee` ($25), `penalty_rate` (0.2), `threshold` ($5,000) and
            `threshold_rate` (0.1).
    """
    costs = CostSchedule.checked(schedule)

    def mark(trial: Trial, decision: Decision) -> Marks:
        if (cost := costs.cost(trial)) is None:
            reason = "no label or certificate gives a tax to price against"
            return {"cost": None}, f"Left out of the price: {reason}."
        reason = f"{what_was_done(trial)}, and {what_was_true(trial)}"
        return {"cost": round(cost, 2)}, f"Costs {as_money(cost)}: {reason}."

    return trial_scorer(mark, **costs.model_dump())
