"""A pipeline's result for one item."""

import math
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from sara_abstain.core.money import as_money

Outcome = Literal["answered", "abstained", "failed"]
Label = Literal["none", "missing", "contradiction", "failed"]


class Tokens(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    calls: int = 0
    input: int = 0
    """All input tokens, cached ones included."""
    cached: int = 0
    output: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(**{name: count + getattr(other, name) for name, count in self})


class Verdict(BaseModel):
    """What the verifier said of a case. `failed` stands for a reply that could not be used."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    label: Label
    reason: str
    lines: list[int] = []
    """The lines that it cites. It is asked for them only where they are numbered."""
    off_format: bool = False
    """Whether the `reader` role read the reply."""

    @property
    def objects(self) -> bool:
        """Verifiers say `missing` of most clean cases, so that label must come with the lines of the gap."""
        return self.label == "contradiction" or (self.label == "missing" and bool(self.lines))


class Decision(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    outcome: Outcome
    reason: str | None = None
    amount: float | None = None

    pipeline: str = ""
    """The name of what decided, as `-T pipeline=` spells it."""
    system: str | None = None
    """The user's name for an outside system that gave the reply."""
    reply: str | None = None
    """The model's own words."""
    strict: "Decision | None" = None
    """Set if the `reader` role read the reply: what the strict reader alone made of it."""
    lines: list[int] = []
    """The lines of the case that an abstention cites."""
    questions: list[list[int]] = []
    """The lines named in each question that the client answered."""
    evidence: str | None = None
    """Markdown: the engine's proof, or what a program printed."""
    guard: str | None = None
    """The guard that the Prolog ran under."""
    verdict: Verdict | None = None
    parts: list["Decision"] = []
    """The decisions that this one was made from: a gate's ungated answer, or the draws."""
    tokens: Tokens | None = None
    """What the model calls took, those of the parts included."""

    def having(self, **fields: Any) -> "Decision":
        return self.model_copy(update=fields)

    @property
    def dollars(self) -> int | None:
        return None if self.amount is None else to_dollar(self.amount)

    def __str__(self) -> str:
        if self.outcome != "answered":
            return f"{self.outcome}: {self.reason}"
        return "answered" if self.amount is None else as_money(self.amount)


def answered(amount: float) -> Decision:
    return Decision(outcome="answered", amount=amount)


def abstained(reason: str) -> Decision:
    return Decision(outcome="abstained", reason=reason)


def failed(reason: str) -> Decision:
    return Decision(outcome="failed", reason=reason)


def to_dollar(amount: float) -> int:
    """Halves round up, as in SARA's labels. Python's `round` would send them to the even dollar."""
    return math.floor(amount + 0.5)
