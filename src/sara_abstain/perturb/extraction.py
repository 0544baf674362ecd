"""Phase 1: what a case states, as a model reads it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

AmountKind = Literal["income", "wages_paid", "deduction"]
Claim = Literal[
    "files_jointly",
    "files_separately",
    "files_as_unmarried",
    "married",
    "unmarried",
    "has_dependent",
    "takes_standard_deduction",
    "itemizes",
]

# Strict servers need every object closed, and Inspect closes only the outermost.
_NESTED = ConfigDict(defer_build=True, json_schema_extra={"additionalProperties": False})


class Amount(BaseModel):
    model_config = _NESTED

    quote: str
    value: str
    kind: AmountKind
    needed: bool


class Status(BaseModel):
    model_config = _NESTED

    quote: str
    claim: Claim
    applies: bool


class Extraction(BaseModel):
    model_config = ConfigDict(defer_build=True)

    taxpayer: str
    year: int
    amounts: list[Amount]
    statuses: list[Status]
