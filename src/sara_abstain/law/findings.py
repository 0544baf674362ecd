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


class Conflict(Frozen):
    """Statements that cannot all be true. The first reading keeps the affirmative or earlier one."""

    kind: str
    facts: list[str]
    sentences: list[int]
    readings: list[Reading]


class Missing(Frozen):
    """A sum whose size, or whose division between people, is not given."""

    event: str
    sentences: list[int]
    readings: list[Reading]
