"""The parts of an assessment: the steps of a proof, and the doubts."""

from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Step(Frozen):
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


class Reading(Frozen):
    text: str
    tax: int


class Doubt(Frozen):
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
