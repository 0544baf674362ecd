"""What the engine is asked, and what it answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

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


class _Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Step(_Result):
    """One step of a derivation, with the steps that it rests on."""

    section: str
    """Such as "152(d)(2)(C)". Empty for a sum of facts or a note."""
    text: str
    amount: int | float | None = None
    facts: list[str] = []
    """The ids of the events that it used."""
    sentences: list[int] = []
    steps: list["Step"] = []

    def walk(self) -> Iterator["Step"]:
        """This step and every step below it."""
        yield self
        for step in self.steps:
            yield from step.walk()


class Reading(_Result):
    text: str
    tax: int


class Doubt(_Result):
    """A point that the facts leave open, and that changes the tax."""

    kind: str
    question: str
    """One plain sentence to put to the client."""
    sentences: list[int]
    readings: list[Reading]

    @property
    def stake(self) -> int:
        """The dollars of tax between the readings shown."""
        taxes = [reading.tax for reading in self.readings]
        return max(taxes) - min(taxes)


class Conflict(Doubt):
    """Statements that cannot all be true, or two names for what may be one thing.

    The first reading keeps the affirmative or earlier statement.
    """

    facts: list[str]


class Missing(Doubt):
    """An amount, share, date or division that is not exact, or an event that may not have happened."""

    event: str


class Assessment(_Result):
    """The tax with its proof, or else the defects and errors that leave it undetermined."""

    tax: int | None = None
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
        from sara_abstain.law.markdown import render

        return render(self, sentences)
