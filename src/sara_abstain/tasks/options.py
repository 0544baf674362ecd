"""Checking the `-T` arguments of the tasks."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, StrictInt, ValidatorFunctionWrapHandler, field_validator

from sara_abstain.core.arguments import file_named
from sara_abstain.errors import UserError
from sara_abstain.solvers.catalog import PipelineOptions
from sara_abstain.solvers.contract import Cue
from sara_abstain.tasks.streaming import streams

MAX_CASES = 100_000
MAX_PAIRS = 500
MAX_INSTRUCTIONS = 100_000


class SharedArguments(PipelineOptions):
    pipeline: Any
    cue: Cue
    instructions: str | None
    breakdown: bool
    kinds: list[str] | None
    law_seed: StrictInt | None

    @classmethod
    def of_task(cls, given: Mapping[str, Any]) -> Self:
        """From a task's `locals()`, in which `misspelt` holds the arguments that it does not take."""
        named = dict(given)
        return cls.checked(named.pop("misspelt") | named)

    @field_validator("n", mode="wrap", check_fields=False)
    @classmethod
    def _any_number_if_streamed(cls, n: object, validate: ValidatorFunctionWrapHandler) -> object:
        """The upper limits are there for memory."""
        return n if streams.get() is not None and type(n) is int and n > 0 else validate(n)

    @field_validator("kinds", mode="before")
    @classmethod
    def _one_or_several(cls, kinds: object) -> object:
        return [kind.strip() for kind in kinds.split(",")] if isinstance(kinds, str) else kinds

    @field_validator("cases", "pipeline", mode="before", check_fields=False)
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


class TaskArguments(SharedArguments):
    """Of the tasks that take `cases`."""

    cases: str
    controls: bool
    n: StrictInt | None = Field(ge=1, le=MAX_CASES)
    seed: StrictInt | None


class CasefileArguments(SharedArguments):
    """Of the tasks on generated client files. The generator is imported only when one of them is run."""

    level: list[int]
    n: StrictInt = Field(ge=1, le=MAX_PAIRS)
    seed: StrictInt

    @field_validator("level", mode="before")
    @classmethod
    def _levels(cls, value: object) -> list[int]:
        from sara_abstain.casefiles import LEVELS

        valid = {str(level): level for level in LEVELS}
        typed = set(valid) if value is None else {level.strip() for level in _as_typed(value).split(",")}
        if not typed <= valid.keys():
            raise UserError(
                f"level={value!r} is not valid. Give one of {', '.join(valid)}, or several, as in 1,3."
            )
        return sorted(valid[level] for level in typed)

    @field_validator("n", mode="before")
    @classmethod
    def _pairs(cls, value: object) -> object:
        from sara_abstain.casefiles import PAIRS

        return PAIRS if value is None else value


def _as_typed(value: object) -> str:
    """Inspect reads a `-T` value as YAML and splits it on commas, which a text or a name may hold."""
    return ",".join(map(str, value)) if isinstance(value, list | tuple | range) else str(value)
