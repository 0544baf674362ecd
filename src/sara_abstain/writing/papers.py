"""Documents, as lines that get their numbers only when the whole file is bound."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sara_abstain.core.dice import Dice
from sara_abstain.writing.style import Style

STATIONERY: dict[str, Any] = tomllib.loads(Path(__file__).with_name("stationery.toml").read_text("utf-8"))

_CHOICE = re.compile(r"<([^<>]*)>")


@dataclass(eq=False, slots=True)
class Line:
    text: str
    number: int = 0


class Paper(NamedTuple):
    title: str
    lines: list[Line]


def worded(wording: str, dice: Dice, style: Style, slots: Mapping[str, object]) -> str:
    """Chooses one of each `<this|that>`, and fills the slots."""
    text = style.vformat(_CHOICE.sub(lambda choice: dice.pick(choice[1].split("|")), wording), (), slots)
    return text[:1].upper() + text[1:]


def bound(papers: Iterable[Paper]) -> tuple[str, list[tuple[str, int]]]:
    """Numbers the lines, and returns an item's description and outline."""
    papers = list(papers)
    lines = [line for paper in papers for line in paper.lines]
    for number, line in enumerate(lines, 1):
        line.number = number
    return "\n".join([line.text for line in lines]), [(paper.title, len(paper.lines)) for paper in papers]
