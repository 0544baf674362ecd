"""What each sentence states, and its wording from `phrasebook.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sara_abstain.core.event import Event
from sara_abstain.writing.style import Style

PHRASEBOOK: dict[str, list[str]] = tomllib.loads(
    Path(__file__).with_name("phrasebook.toml").read_text("utf-8")
)


class Passage(NamedTuple):
    """Events that one sentence will state."""

    frame: str
    """The entry of the phrasebook whose wordings state exactly such events."""
    events: Sequence[Event]
    slots: Mapping[str, object]
    draw: float
    """From 0 to 1. It chooses among the wordings."""

    @property
    def wording(self) -> str:
        return PHRASEBOOK[self.frame][int(self.draw * len(PHRASEBOOK[self.frame]))]

    def written(self, style: Style, **changes: object) -> str:
        text = style.vformat(self.wording, (), {**self.slots, **changes})
        return f"{text[0].upper()}{text[1:]}."


def prose(passages: Sequence[Passage], style: Style) -> str:
    # What follows a list starts a new line.
    sentences = (passage.written(style) for passage in passages)
    return "".join(text + ("\n" if "\n" in text else " ") for text in sentences).rstrip()


def linked_events(passages: Sequence[Passage]) -> list[Event]:
    """Gives each event its id, and the numbers of the passages that state it."""
    lines: dict[Event, list[int]] = {}
    for number, passage in enumerate(passages, 1):
        for event in passage.events:
            lines.setdefault(event, []).append(number)
    for number, event in enumerate(lines, 1):
        event.id, event.roles["sentence"] = f"e{number}", lines[event]
    return list(lines)
