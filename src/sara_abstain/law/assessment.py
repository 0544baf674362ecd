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


class Conflict(_Result):
    """Statements that cannot all be true. The first reading keeps the affirmative or earlier one."""

    kind: str
    facts: list[str]
    sentences: list[int]
    readings: list[Reading]


class Missing(_Result):
    """A sum whose size, or whose division between people, is not given."""

    event: str
    sentences: list[int]
    readings: list[Reading]


class Assessment(_Result):
    """The tax with its proof, or else the defects and errors that leave it undetermined."""

    tax: int | None = None
    conflicts: list[Conflict] = []
    missing: list[Missing] = []
    errors: list[str] = []
    proof: Step | None = None
    status: Status = "finished"
    guard: Guard | None = None

    def markdown(self, sentences: Sequence[str] = ()) -> str:
        """The proof, or the reason to abstain. It quotes the case's sentences, if they are given."""
        from sara_abstain.law.markdown import render

        return render(self, sentences)
