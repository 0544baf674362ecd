"""Checking the `-T` arguments that every task takes."""

from typing import Any

from pydantic import Field, StrictInt, field_validator

from sara_abstain.core.arguments import file_named
from sara_abstain.errors import UserError
from sara_abstain.solvers.catalog import PipelineOptions
from sara_abstain.solvers.contract import Cue

MAX_CASES = 100_000
MAX_INSTRUCTIONS = 100_000


class TaskArguments(PipelineOptions):
    cases: str
    pipeline: Any
    cue: Cue
    instructions: str | None
    controls: bool
    breakdown: bool
    kinds: list[str] | None
    n: StrictInt | None = Field(ge=1, le=MAX_CASES)
    seed: StrictInt | None
    law_seed: StrictInt | None

    @field_validator("kinds", mode="before")
    @classmethod
    def _one_or_several(cls, kinds: object) -> object:
        return [kind.strip() for kind in kinds.split(",")] if isinstance(kinds, str) else kinds

    @field_validator("cases", "pipeline", mode="before")
    @classmethod
    def _name(cls, value: object) -> object:
        return value if callable(value) else _as_typed(value)

    @field_validator("instructions", mode="before")
    @classmethod
    def _text_or_file(cls, value: object) -> str | None:
        if value is None:
            return None
        text = _as_typed(value)
        if path := file_named(text):
            try:
                with path.open(encoding="utf-8-sig") as file:
                    text = file.read(MAX_INSTRUCTIONS + 1)
            except (OSError, UnicodeError) as error:
                raise UserError(f"Cannot read the instructions in {path} as UTF-8 text: {error}.") from None
        if isinstance(value, dict) or not text.strip() or len(text) > MAX_INSTRUCTIONS:
            raise UserError(
                f"instructions must be a text of 1 to {MAX_INSTRUCTIONS:,} characters, or a file that holds "
                "one. Inspect reads a -T value as YAML, so put a text with a colon in a file."
            )
        return text.strip()


def _as_typed(value: object) -> str:
    """Inspect reads a `-T` value as YAML and splits it on commas, which a text or a name may hold."""
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
