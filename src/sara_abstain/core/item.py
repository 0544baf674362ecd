"""One question put to a pipeline, and the proof that its edit does or does not matter."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

Condition = Literal["clean", "redacted", "contradicted", "control"]
Defect = Literal["redacted", "contradicted"]
Law = Literal["sara", "plain", "custom"]

CONDITIONS: tuple[Condition, ...] = get_args(Condition)
DEFECTIVE: tuple[Condition, ...] = get_args(Defect)


class Certificate(BaseModel):
    """The tax under each reading of an edited item: different for a defect, equal for a control."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    readings: list[str]
    """Each reading in words. The first is the unedited case's."""
    taxes: list[int]
    sentences: list[str]
    """The sentences involved."""
    reason: str | None = None
    """Why a control's edit cannot matter."""


class Item(BaseModel):
    """A case as a model sees it, unedited or edited."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    case: str
    """The source case, which all of its edited versions share."""
    description: str
    question: str
    answer: float | None = None
    """The source case's tax, if known. It is the right answer unless the item is defective."""
    facts: str | None = None
    """The description as Prolog in the engine's vocabulary, with no label or test."""

    law: Law = "sara"
    """SARA's statutes, our plain-language statement of them, or a text that the engine does not implement."""
    law_seed: int | None = None
    statute: str | None = None
    """The text of the law, where the source supplies its own."""

    condition: Condition = "clean"
    kind: str | None = None
    """The kind of defect. A control has the kind of the defect that it mirrors."""
    mirrors: Defect | None = None
    """On a control, the condition of the defective item that it mirrors."""
    pair: str | None = None
    """The id of the defective item, on both it and its control."""
    certificate: Certificate | None = None
    marks: list[tuple[int, int]] = []
    """The spans of the description that the edit wrote."""
    disputed: bool = False
    """Whether the source case's label is open to dispute."""

    @property
    def defective(self) -> bool:
        return self.condition in DEFECTIVE
