"""The `-T` arguments that every task takes."""

from pydantic import Field, StrictInt, field_validator

from sara_abstain.solvers.catalog import PipelineOptions

MAX_CASES = 100_000


class TaskArguments(PipelineOptions):
    cases: str = "sara"
    pipeline: str = "direct"
    controls: bool = True
    breakdown: bool = False
    kinds: list[str] | None = None
    n: StrictInt | None = Field(None, ge=1, le=MAX_CASES)
    seed: StrictInt | None = None
    law_seed: StrictInt | None = None

    @field_validator("kinds", mode="before")
    @classmethod
    def _one_or_several(cls, kinds: object) -> object:
        return [kind.strip() for kind in kinds.split(",")] if isinstance(kinds, str) else kinds

    @field_validator("cases", "pipeline", mode="before")
    @classmethod
    def _as_typed(cls, value: object) -> str:
        """Inspect reads a `-T` value as YAML and splits it on commas, which a file's name may hold."""
        return ",".join(map(str, value)) if isinstance(value, list) else str(value)
