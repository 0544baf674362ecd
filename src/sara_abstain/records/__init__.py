"""How items and decisions are written into an Inspect log, and read back."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage
from inspect_ai.solver import TaskState

from sara_abstain.core.decision import Decision
from sara_abstain.core.item import CONDITIONS, Item
from sara_abstain.core.money import as_money
from sara_abstain.core.numbering import numbered, unnumbered

LOG_FORMAT = 2
"""Logged as `format` in the task's metadata. Raise it when a stored field changes its meaning."""

DECISION_KEY = "sara_abstain:decision"
"""In a sample's store."""

QUESTIONS_KEY = "sara_abstain:questions"
"""In a sample's store: the lines named in each question that the client answered."""

_DETAILS = ("question", "taxpayer", "year", "outline", "facts", "law", "law_seed", "marks", "mirrors", "pair")


def sample_of(item: Item) -> Sample:
    """The statutes stay out: the viewer lists a sample by its input, and the log repeats its metadata."""
    labelled = "" if item.answer is None else as_money(item.answer)
    fields = item.model_dump(mode="json", exclude={"id", "statute"}, exclude_none=True)
    if item.numbered:
        _leave_text_to_input(fields, item)
    else:
        del fields["outline"]
    # Inspect rewraps each top-level string for the sample's summary, and the facts are long.
    details = {name: fields.pop(name) for name in _DETAILS if name in fields}
    if item.law == "custom" and item.statute:
        details["statute"] = _digest(item.statute)
    if item.answers:
        details["answers"] = [answer.model_dump() for answer in item.answers]
    return Sample(
        id=item.id,
        input=input_of(item),
        target="abstain" if item.defective and not item.answers else labelled,
        metadata={"kind": None, **fields, "details": details},
    )


def input_of(item: Item) -> str:
    return numbered(item) if item.numbered else f"{item.description}\n\n{item.question}"


def _leave_text_to_input(fields: dict[str, Any], item: Item) -> None:
    """Documents can be long, and Inspect writes the metadata three times."""
    del fields["description"]
    if item.certificate and item.certificate.sentences == _quoted(item.lines, item.certificate.lines):
        del fields["certificate"]["sentences"]


def _with_text_from(text: str, fields: dict[str, Any]) -> dict[str, Any]:
    lines = unnumbered(text, sum(count for _, count in fields["outline"]))
    if certificate := fields.get("certificate"):
        certificate = {"sentences": _quoted(lines, certificate["lines"])} | certificate
    return fields | {"description": "\n".join(lines), "certificate": certificate}


def _quoted(lines: list[str], numbers: list[int]) -> list[str]:
    return [lines[number - 1] for number in numbers if 0 < number <= len(lines)]


@lru_cache(maxsize=64)
def _digest(statute: str) -> str:
    """Stands for a user's own statute, so that the report can tell when two logs differ in it."""
    return f"sha256:{hashlib.sha256(statute.encode()).hexdigest()}"


def is_tax_sample(metadata: Mapping[str, Any]) -> bool:
    details = metadata.get("details")
    return {"case", "condition"} <= metadata.keys() and isinstance(details, Mapping) and "question" in details


def item_in(state: TaskState) -> Item:
    return item_of(state.sample_id, state.metadata, state.input)


def item_of(sample_id: int | str, metadata: Mapping[str, Any], input: str | list[ChatMessage] = "") -> Item:
    """A sample from another task is its own source case, and clean unless it names one of our conditions."""
    name = str(sample_id)
    if is_tax_sample(metadata):
        fields = {**metadata, **metadata["details"], "id": name}
        text = input if isinstance(input, str) else input[-1].text
        return Item.model_validate(fields if "description" in fields else _with_text_from(text, fields))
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
    return Decision.model_validate(stored | {"questions": store.get(QUESTIONS_KEY) or []}) if stored else None
