"""One row of a case file, validated."""

import hashlib
import json
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from sara_abstain.cases.files.sizes import MAX_CELL_CHARACTERS
from sara_abstain.cases.sara.legalbench import restore_line_breaks
from sara_abstain.core.item import CONDITIONS, DEFECTIVE, Certificate, Condition, Defect, Law
from sara_abstain.core.money import MAX_DOLLARS, parse_dollars
from sara_abstain.core.question import years_in
from sara_abstain.core.text import normalise

FORMAT = 2

_PAPER_CONDITIONS = {"none": "clean", "redact": "redacted", "contradict": "contradicted"}
_PAPER_KINDS = {"dependent": "dependents", "deduction_amount": "deduction"}
_PLACEHOLDERS = {"-", "#n/a", "<na>", "\\n", "n/a", "na", "nan", "none", "null"}


def _trimmed(cell: Any) -> Any:
    return cell.strip() if isinstance(cell, str) else cell


def _folded(cell: Any) -> Any:
    return cell.strip().lower() if isinstance(cell, str) else cell


def _refuse_placeholder(cell: str) -> None:
    if _folded(cell) in _PLACEHOLDERS:
        raise ValueError(f"{cell.strip()!r} is not a value. Leave the cell empty if there is none.")


def _decoded(cell: Any) -> Any:
    try:
        return json.loads(cell) if isinstance(cell, str) else cell
    except (ValueError, RecursionError):
        raise ValueError("It is not the JSON that was written there. Restore or empty it.") from None


Name = Annotated[str, Field(max_length=200, coerce_numbers_to_str=True), BeforeValidator(_trimmed)]
Folded = BeforeValidator(_folded)


class CaseRow(BaseModel):
    """The cells that are not empty. Fields without a note mean what they do on `Item`."""

    model_config = ConfigDict(defer_build=True, str_max_length=MAX_CELL_CHARACTERS)

    format: int = FORMAT
    """The version of a generated file."""
    keep: Annotated[bool, Folded] = True
    """The reviewer's verdict."""
    checksum: Name | None = None
    """In a review sheet, of the text that the certificate and the marks were made for."""

    id: Name | None = None
    case: Name | None = None
    description: str
    outline: Annotated[list[tuple[str, PositiveInt]], BeforeValidator(_decoded)] = []
    question: str
    taxpayer: Name | None = None
    year: Annotated[int | None, Field(ge=1900, le=2999)] = None
    answer: float | None = None
    unedited_answer: float | None = None
    """Format 2 keeps a defective row's `answer` here, where no trainer takes it for the right reply."""
    facts: str | None = None

    law: Annotated[Law, Folded] = "sara"
    law_seed: int | None = None
    statute: str | None = None

    condition: Condition = "clean"
    kind: Name | None = None
    family: Name | None = None
    level: Annotated[int | None, Field(ge=1, le=5)] = None
    mirrors: Annotated[Defect | None, Folded] = None
    pair: Name | None = None
    certificate: Annotated[Certificate | None, BeforeValidator(_decoded)] = None
    marks: Annotated[list[tuple[int, int]], BeforeValidator(_decoded)] = []
    disputed: Annotated[bool, Folded] = False

    @field_validator("family", "level", mode="wrap")
    @classmethod
    def _only_if_ours(cls, cell: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        """A user's column of that name may hold anything."""
        try:
            return None if isinstance(cell, bool) else validate(cell)
        except ValidationError:
            return None

    @field_validator("format")
    @classmethod
    def _known_format(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"Format {version} is newer than this program's {FORMAT}. Upgrade sara-abstain.")
        return version

    @field_validator("description", "question")
    @classmethod
    def _prose(cls, text: str) -> str:
        if prose := normalise(restore_line_breaks(text)):
            return prose
        raise ValueError("It holds no text. Fill it in or delete the row.")

    @field_validator("facts", "statute", "taxpayer")
    @classmethod
    def _real_text(cls, text: str) -> str:
        """A statute that reads "NULL" would otherwise replace the law."""
        _refuse_placeholder(text)
        return text

    @field_validator("answer", "unedited_answer", mode="before")
    @classmethod
    def _dollars(cls, cell: Any) -> Any:
        if isinstance(cell, bool):
            raise ValueError(f"{cell} is not a dollar amount. Give the tax as a number.")
        if not isinstance(cell, str):
            return cell
        _refuse_placeholder(cell)
        return parse_dollars(cell)

    @field_validator("answer", "unedited_answer")
    @classmethod
    def _possible_tax(cls, amount: float) -> float:
        if not 0 <= amount < MAX_DOLLARS:
            raise ValueError(f"{amount} cannot be a tax. Give an amount of 0 or more, or none.")
        return abs(amount)  # JSON has a negative zero

    @field_validator("condition", mode="before")
    @classmethod
    def _condition(cls, cell: Any) -> str:
        word = _folded(str(cell))
        condition = _PAPER_CONDITIONS.get(word, str(word))
        if condition not in CONDITIONS:
            raise ValueError(f"{word[:40]!r} is no condition. Use one of {', '.join(CONDITIONS)}.")
        return condition

    @field_validator("kind")
    @classmethod
    def _kind(cls, kind: str) -> str:
        return _PAPER_KINDS.get(kind, kind)

    @model_validator(mode="after")
    def _one_source_tax(self) -> Self:
        if self.condition in DEFECTIVE and self.unedited_answer is not None:
            if self.answer not in (None, self.unedited_answer):
                raise ValueError("Its 'answer' and 'unedited_answer' differ. Empty its 'answer'.")
            self.answer = self.unedited_answer
        return self

    @model_validator(mode="after")
    def _law_is_given(self) -> Self:
        if self.law == "custom" and not self.statute:
            raise ValueError("Its 'law' is custom, but its 'statute' is empty. Give the text of the law.")
        if self.law_seed is not None and (self.law != "plain" or self.statute):
            raise ValueError("A 'law_seed' needs the 'law' plain and no 'statute'. Change or empty one.")
        return self

    @model_validator(mode="after")
    def _only_a_client_file_has_a_level(self) -> Self:
        if not (self.outline and self.pair and self.certificate and self.level and self.family):
            self.level = self.family = None
        return self

    @model_validator(mode="after")
    def _columns_fit_text(self) -> Self:
        text = f"{self.description} {self.question} {self.facts or ''}".casefold()
        if self.taxpayer and normalise(self.taxpayer).casefold() not in text:
            raise ValueError("Its 'taxpayer' is named nowhere in the case. Correct it, or rename the column.")
        if self.year and self.year not in (years_in(self.question) or [self.year]):
            raise ValueError(f"Its 'year' is {self.year}, but its 'question' names another. Correct one.")
        if self.outline and sum(count for _, count in self.outline) != self.description.count("\n") + 1:
            raise ValueError(
                "Its 'outline' does not count the lines of its 'description'. Correct or empty it."
            )
        return self

    @model_validator(mode="after")
    def _proof_fits_text(self) -> Self:
        if self.checksum and self.checksum != text_checksum(self.description, self.question):
            if self.certificate or self.facts:
                raise ValueError(
                    "Its text was changed, so its 'certificate' and 'facts' may no longer hold. "
                    "Restore the text, empty those cells, or set 'keep' to no."
                )
            self.marks = []
        if not all(0 <= start <= end <= len(self.description) for start, end in self.marks):
            raise ValueError("Its 'marks' lie outside its 'description'. Empty the 'marks' cell.")
        if self.certificate and not len(self.certificate.readings) == len(self.certificate.taxes) > 0:
            raise ValueError("Its 'certificate' needs one tax for each reading. Restore or empty it.")
        return self


def text_checksum(description: str, question: str) -> str:
    # The letter stops a spreadsheet from reading the digits as a number.
    return "x" + hashlib.sha256(f"{description}\n{question}".encode()).hexdigest()[:8]
