"""Digests of SARA v2. Labels and frozen edits hold for these texts and no others."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import TypedDict

from sara_abstain.core.item import Item


class CasePin(TypedDict):
    text: str
    facts: str
    disputed: bool


class Pins(TypedDict):
    statutes: str
    cases: dict[str, CasePin]


@cache
def pins() -> Pins:
    stored = json.loads(Path(__file__).with_name("pins.json").read_bytes())
    cases = {
        name: CasePin(text=text, facts=facts, disputed=name in stored["disputed"])
        for name, (text, facts) in stored["text_and_facts"].items()
    }
    return Pins(statutes=stored["statutes"], cases=cases)


def text_digest(case: Item) -> str:
    return _digest(" ".join(f"{case.description} {case.question} {case.answer}".split()))


def facts_digest(case: Item) -> str:
    return _digest("".join((case.facts or "").split()))


def is_sara_statute(text: str) -> bool:
    """Copies differ in the order of the sections and in white space, so neither counts."""
    sections = re.split(r"(?=§\d+\.)", "".join(text.replace("<br>", "").split()))
    return _digest("".join(sorted(sections))) == pins()["statutes"]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
