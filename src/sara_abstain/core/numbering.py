"""A case with its lines numbered, as a model sees it."""

import re

from sara_abstain.core.item import Item

_NUMBERED_LINE = re.compile(r"^\[\d+\] (.*)", re.MULTILINE)


def numbered(item: Item) -> str:
    lines = []
    for title, document in item.documents:
        lines += [f"## {_one_line(title)}"] * bool(title)
        lines += [f"[{number}] {line}" for number, line in document.items()]
    subject = f' (taxpayer "{item.taxpayer}", year {item.year})' if item.taxpayer and item.year else ""
    return "\n".join(lines + [f"Question: {item.question}{subject}"] * bool(item.question))


def unnumbered(text: str, count: int) -> list[str]:
    """The `count` lines of the documents that `numbered` set out."""
    return _NUMBERED_LINE.findall(text)[:count]


def _one_line(title: str) -> str:
    return title.replace("\n", " ")
