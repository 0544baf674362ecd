"""What a model is shown so that it can transcribe a case: a guide to the facts, and worked examples."""

from pathlib import Path

from sara_abstain.cases.item import Item
from sara_abstain.cases.sara_format import parse_case

_HERE = Path(__file__).parent

GUIDE = (_HERE / "guide.md").read_text("utf-8")


def precedents() -> list[Item]:
    """Cases of our own: one with conflicts, one with a missing amount, and one with an answer."""
    files = sorted((_HERE / "precedents").glob("*.pl"))
    return [parse_case(path.stem, path.read_text("utf-8")) for path in files]
