"""One question put to a pipeline, and the proof that its edit does or does not matter."""

from itertools import groupby, islice
from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from sara_abstain.core.question import taxpayer_in, year_in
from sara_abstain.core.text import sentences
from sara_abstain.errors import UserError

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
    """The text of the lines involved."""
    lines: list[int] = []
    """Their numbers."""
    reason: str | None = None
    """Why a control's edit cannot matter."""


def consecutive_runs(lines: list[int]) -> list[list[int]]:
    groups = groupby(enumerate(lines), key=lambda placed: placed[1] - placed[0])
    return [[line for _, line in group] for _, group in groups]


def outside_sheets(lines: list[int]) -> list[int]:
    """A run of over 100 is a sheet, whose rows hold every column. So naming one points at no total."""
    return [line for run in consecutive_runs(lines) if len(run) <= 100 for line in run] or lines


class ClientAnswer(BaseModel):
    """The truth about one point of a file, for a client who can be asked."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    lines: list[int]
    words: str
    facts: str = ""
    """The words as gold facts, which correct the file's."""


class Document(NamedTuple):
    title: str
    lines: dict[int, str]
    """By number. The numbers run on from one document to the next."""


class Item(BaseModel):
    """A case as a model sees it, unedited or edited."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    case: str
    """The source case, which all of its edited versions share."""
    description: str
    outline: list[tuple[str, int]] = []
    """Each document's title, and how many lines of the description it takes. Empty for prose."""
    question: str
    taxpayer: str | None = None
    """Whose tax is asked for, as the facts call them."""
    year: int | None = None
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
    family: str | None = None
    """In a client's file, the family of doubt that the kind belongs to."""
    level: int | None = None
    """The size of a client's file, from 1 to 5."""
    mirrors: Defect | None = None
    """On a control, the condition of the defective item that it mirrors."""
    pair: str | None = None
    """The id of the defective item, on both it and its control."""
    certificate: Certificate | None = None
    answers: list[ClientAnswer] = Field([], exclude=True)
    """If there are any, the client can be asked, and `answer` is right even if the item is defective."""
    marks: list[tuple[int, int]] = []
    """The spans of the description that the edit wrote."""
    disputed: bool = False
    """Whether the source case's label is open to dispute."""

    @model_validator(mode="before")
    @classmethod
    def _completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        """What the source does not say of the taxpayer and the year is taken from the question."""
        question = given.get("question", "")
        return given | {
            "taxpayer": given.get("taxpayer")
            or taxpayer_in(question, f"{given.get('description')}\n{given.get('facts')}"),
            "year": given.get("year") or year_in(question),
        }

    def having(self, **fields: Any) -> "Item":
        return self.model_copy(update=fields)

    @property
    def defective(self) -> bool:
        return self.condition in DEFECTIVE

    @property
    def numbered(self) -> bool:
        """Whether every model sees the numbers of the lines, and so can cite them."""
        return bool(self.outline)

    @property
    def lines(self) -> list[str]:
        """Facts, proofs and certificates number them from 1. The lines of prose are its sentences."""
        return self.description.split("\n") if self.outline else sentences(self.description)

    @property
    def documents(self) -> list[Document]:
        lines = self.lines
        numbered = enumerate(lines, 1)
        return [Document(title, dict(islice(numbered, n))) for title, n in self.outline or [("", len(lines))]]

    def subject(self) -> tuple[str, int]:
        """The taxpayer and the year, which the engine needs and a model does not."""
        if self.taxpayer is None or self.year is None:
            raise UserError(
                f"Cannot tell the taxpayer and the year from the question {self.question[:200]!r}. Word it "
                "as 'How much tax does Maria owe for 2017?', or give the columns 'taxpayer' and 'year'."
            )
        return self.taxpayer, self.year
