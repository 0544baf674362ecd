"""How items and decisions are written into an Inspect log, and read back."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from inspect_ai.dataset import Sample

from sara_abstain.core.decision import Decision
from sara_abstain.core.item import CONDITIONS, Item
from sara_abstain.core.money import as_money

LOG_FORMAT = 1
"""Logged as `format` in the task's metadata. Raise it when a stored field changes its meaning."""

DECISION_KEY = "sara_abstain:decision"
"""In a sample's store."""

_DETAILS = ("question", "taxpayer", "year", "outline", "facts", "law", "law_seed", "marks", "mirrors", "pair")


def sample_of(item: Item) -> Sample:
    """The statutes stay out: the viewer lists a sample by its input, and the log repeats its metadata."""
    labelled = "" if item.answer is None else as_money(item.answer)
    fields = item.model_dump(mode="json", exclude={"id", "statute"}, exclude_none=True)
    if not item.outline:
        del fields["outline"]
    # Inspect rewraps each top-level string for the sample's summary, and the facts are long.
    details = {name: fields.pop(name) for name in _DETAILS if name in fields}
    if item.law == "custom" and item.statute:
        details["statute"] = _digest(item.statute)
    return Sample(
        id=item.id,
        input=f"{item.description}\n\n{item.question}",
        target="abstain" if item.defective else labelled,
        metadata={"kind": None, **fields, "details": details},
    )


@lru_cache(maxsize=64)
def _digest(statute: str) -> str:
    """Stands for a user's own statute, so that the report can tell when two logs differ in it."""
    return f"sha256:{hashlib.sha256(statute.encode()).hexdigest()}"


def is_tax_sample(metadata: Mapping[str, Any]) -> bool:
    return {"case", "condition", "description", "details"} <= metadata.keys()


def item_of(sample_id: int | str, metadata: Mapping[str, Any]) -> Item:
    """A sample from another task is its own source case, and clean unless it names one of our conditions."""
    name = str(sample_id)
    if is_tax_sample(metadata):
        return Item.model_validate({**metadata, **metadata["details"], "id": name})
    # That task may use these keys for something else.
    condition, kind = metadata.get("condition"), metadata.get("kind")
    return Item(
        id=name,
        case=name,
        description="",
        question="",
        condition=condition if condition in CONDITIONS else "clean",
        kind=kind if isinstance(kind, str) else None,
    )


def stored_decision(store: Mapping[str, Any]) -> Decision | None:
    stored = store.get(DECISION_KEY)
    return Decision.model_validate(stored) if stored else None
