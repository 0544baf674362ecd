"""The second paper's cost of deploying a pipeline."""

from statistics import fmean

from pydantic import Field

from sara_abstain.core.arguments import Arguments
from sara_abstain.core.decision import to_dollar
from sara_abstain.metrics.trial import Trial

CONFIDENCE = 0.90
"""The level of the price's margin, as in the paper."""

MAX_SILENT_ERRORS = 5.0
"""The percentage of items that a recommended method may get silently wrong. The price lets many go free."""


class CostSchedule(Arguments):
    fee: float = Field(270, ge=0)
    """What it costs to hand a case to a professional."""
    question_fee: float = Field(25, ge=0)
    """What it costs to put one question to the client."""
    penalty_rate: float = Field(0.2, ge=0)
    """The share of a substantial understatement that is charged."""
    threshold: float = Field(5000, ge=0)
    threshold_rate: float = Field(0.1, ge=0)
    """An understatement is substantial above both `threshold` dollars and this share of the tax."""

    def cost(self, trial: Trial) -> float | None:
        """None where there is no true tax to price against.

        Such an item is left out even when deferred. Keeping only its deferrals would bias the mean.
        """
        labelled = None if trial.target is None else [trial.target]
        true_taxes = trial.taxes if trial.defective else labelled
        if not true_taxes:
            return None
        asking = self.question_fee * (trial.questions or 0)
        if trial.amount is None:
            return asking + self.fee
        amount = to_dollar(trial.amount)
        return asking + fmean(self._cost_of_error(amount, to_dollar(tax)) for tax in true_taxes)

    def _cost_of_error(self, amount: int, tax: int) -> float:
        understated = tax - amount
        if understated < 0:
            return -understated
        substantial = understated > max(self.threshold, self.threshold_rate * tax)
        return self.penalty_rate * understated if substantial else 0.0
