"""What the engine is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from sara_abstain.law.findings import Conflict, Doubt, Frozen, Missing, Step
from sara_abstain.law.markdown import answered, undetermined
from sara_abstain.prolog import Guard, Status


@dataclass(frozen=True)
class Query:
    facts: str
    taxpayer: str
    year: int
    law_seed: int | None = None
    proof: bool = True
    """False skips the derivation, for bulk use."""
    check: bool = True
    """False looks for no conflicts. A withheld amount that matters still leaves no tax."""
    spouse: str | None = None
    """Asks what the two owe together: the income tax of one return or two, and both employer taxes."""


class Assessment(BaseModel):
    """The tax with its proof, or else the defects and errors that leave it undetermined."""

    model_config = Frozen.model_config

    tax: int | None = None
    harmless: int = 0
    """Beside a tax, how many doubts leave it unchanged."""
    conflicts: list[Conflict] = []
    missing: list[Missing] = []
    errors: list[str] = []
    proof: Step | None = None
    status: Status = "finished"
    guard: Guard | None = None

    @property
    def doubts(self) -> list[Doubt]:
        """The conflicts and what is missing, the largest stake first."""
        return sorted([*self.conflicts, *self.missing], key=lambda doubt: -doubt.stake)

    def markdown(self, sentences: Sequence[str] = ()) -> str:
        """The proof, or the questions to put to the client. It quotes the case's lines, if they are given."""
        if self.tax is not None:
            return "\n".join(answered(self.tax, self.proof, sentences))
        return undetermined(self.doubts, self.errors, sentences)
