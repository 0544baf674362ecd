"""A situation with its text: what the two back ends, `given` and `generated`, have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event
from sara_abstain.core.item import Item
from sara_abstain.core.text import sentence_spans
from sara_abstain.defects.asides import Topic
from sara_abstain.defects.doubt import Denial, Gap
from sara_abstain.defects.edit import Splice
from sara_abstain.defects.situation import Situation
from sara_abstain.law.parameters import parameters

SLOT = "{amount}"


class Withheld(NamedTuple):
    splice: Splice
    """Takes the figure out of the sum's line. It counts from the start of that line."""
    twin: str
    """The twin sentence, with SLOT for its amount."""
    twin_withheld: str


class Telling(Situation, ABC):
    """Place `n` is after line `n`."""

    def __init__(self, item: Item, facts: list[Event]) -> None:
        super().__init__(item.id, *item.subject(), facts, parameters(item.law_seed))
        self.item = item
        self.spans = sentence_spans(item.description)

    @abstractmethod
    def withheld(self, dice: Dice, gap: Gap, topic: Topic) -> Withheld | None:
        """The words that withhold the sum, and those of a twin on this topic."""

    def allows(self, kind: str, denial: Denial) -> bool:
        """Only what the text states can be denied, and only of somebody whom it can name."""
        return bool(self.stated(denial.denies)) and self.is_person(denial.who)

    def is_open(self, place: int) -> bool:
        """Whether a new sentence can stand there without changing what its neighbours mean."""
        return True

    def places(self, people: Iterable[str] = ()) -> list[int]:
        """The open ones after these people are introduced."""
        first = max((self.introduction(person) or 1 for person in people), default=1)
        return [*filter(self.is_open, range(first, len(self.spans))), len(self.spans)]

    def insertion(self, place: int, sentence: str) -> Splice:
        if place < len(self.spans):
            return self.spans[place][0], self.spans[place][0], f"{sentence} "
        return self.spans[-1][1], self.spans[-1][1], f" {sentence}"

    def links(self, events: Sequence[Event], lines: Sequence[int], *, totals: bool = False) -> list[str]:
        """The clauses that the item's facts lack for the engine to see these events on these lines."""
        return []
