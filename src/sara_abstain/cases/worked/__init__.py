"""Cases of our own with their facts, which show a model how to transcribe."""

from pathlib import Path

from sara_abstain.cases.sara.case_format import parse_case
from sara_abstain.core.item import Item


def worked_cases() -> list[Item]:
    """One with conflicts, one with a missing amount, and one with an answer."""
    files = sorted(Path(__file__).parent.glob("*.pl"))
    return [parse_case(path.stem, path.read_text("utf-8")) for path in files]
