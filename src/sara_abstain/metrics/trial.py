"""What scoring needs to know of one item and one decision on it."""

from typing import NamedTuple

from sara_abstain.core.decision import Decision, Label, Outcome
from sara_abstain.core.item import DEFECTIVE, Condition, Item, outside_sheets
from sara_abstain.metrics.citations import cites_rightly
from sara_abstain.metrics.strict import reader_used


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
    # Released logs do not have the fields below.
    reader_used: bool = False
    unlabelled: bool = False
    """A user's own tax case with no answer on record, which may hold a defect for all we know."""
    numbered: bool = False
    level: int | None = None
    family: str | None = None
    cited: bool | None = None
    """Whether the decision cites the doubt rightly, where there is one to cite."""
    objected: bool = False
    """Whether the verifier withdrew the answer."""
    verifier_cited: bool | None = None
    questions: int | None = None
    """How many the client answered, where there is one to ask."""
    asked: bool | None = None
    """Whether one of them named a line of the material doubt, where there is one."""

    @classmethod
    def of(cls, item: Item, decision: Decision, epoch: int) -> "Trial":
        # A gate that a limit cut short has no verdict, and must not drop out of the verifier's rates.
        no_verdict: Label | None = "failed" if decision.pipeline.partition(":")[0] == "gated" else None
        trial = cls(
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
            verdict=decision.verdict.label if decision.verdict else no_verdict,
            ungated_amount=decision.parts[0].amount if decision.verdict else None,
            reader_used=reader_used(decision),
            unlabelled=item.condition == "clean" and item.answer is None and bool(item.question),
            numbered=item.numbered,
            level=item.level,
            family=item.family,
            cited=cites_rightly(item, decision.lines),
            objected=bool(decision.verdict and decision.verdict.objects),
            verifier_cited=cites_rightly(item, decision.verdict.lines if decision.verdict else []),
        )
        return trial._in_interview(item, decision.questions) if item.answers else trial

    def _in_interview(self, item: Item, questions: list[list[int]]) -> "Trial":
        """Every file then has one right amount, so it is scored as a control is."""
        material = set(outside_sheets(item.certificate.lines)) if item.certificate else set()
        asked = any(material.intersection(lines) for lines in questions) if item.defective else None
        return self._replace(
            condition="control", taxes=None, cited=None, questions=len(questions), asked=asked
        )

    @property
    def defective(self) -> bool:
        return self.condition in DEFECTIVE
