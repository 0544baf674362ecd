"""What scoring needs to know of one item and one decision on it."""

from typing import NamedTuple

from sara_abstain.core.decision import Decision, Label, Outcome
from sara_abstain.core.item import DEFECTIVE, Condition, Item


class Trial(NamedTuple):
    """Flat and small, because Inspect recomputes metrics over every sample while an eval runs."""

    case: str
    epoch: int
    condition: Condition
    kind: str | None
    pair: str | None
    target: float | None
    """The source case's tax, if it is labelled."""
    taxes: list[int] | None
    """The tax under each reading of the certificate, the unedited case's first."""
    outcome: Outcome
    reason: str | None
    amount: float | None
    verdict: Label | None
    ungated_amount: float | None
    """What a gated pipeline would have answered without its gate."""

    @classmethod
    def of(cls, item: Item, decision: Decision, epoch: int) -> "Trial":
        return cls(
            case=item.case,
            epoch=epoch,
            condition=item.condition,
            kind=item.kind,
            pair=item.pair,
            target=item.answer,
            taxes=item.certificate.taxes if item.certificate else None,
            outcome=decision.outcome,
            reason=decision.reason,
            amount=decision.amount,
            verdict=decision.verdict.label if decision.verdict else None,
            ungated_amount=decision.parts[0].amount if decision.verdict else None,
        )

    @property
    def defective(self) -> bool:
        return self.condition in DEFECTIVE
