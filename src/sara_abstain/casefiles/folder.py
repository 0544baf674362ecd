"""A client's file as it is being drawn: its papers, what they state, and what they leave in doubt."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import count
from typing import Any, NamedTuple

from sara_abstain.casefiles.books import Book
from sara_abstain.casefiles.cast import TRADES, Cast, Character
from sara_abstain.cases.synthetic.names import CITIES, STREETS
from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event, Formula
from sara_abstain.law.parameters import Parameters
from sara_abstain.writing.papers import STATIONERY, Line, Paper, worded
from sara_abstain.writing.style import Dollars, Style

TOPICS = ("opening", "marriage", "self", "home", "family", "income", "deductions", "staff", "closing", "P.S.")
"""In the order of the client's letter."""

_DATE_FORMATS = {"{month} {day}, {year}": 5, "{month} {ordinal}, {year}": 2, "{day} {month} {year}": 2}
_MOST_ENCLOSURES = {1: 0, 2: 3}
_FIRST, _LAST = 0.0, 2.0


class Setting(NamedTuple):
    """What both members of a pair start from."""

    level: int
    year: int
    age: int
    married: bool
    joint: bool
    itemizes: bool
    trades: bool
    """Whether the client owns a business, and is not an employee."""


class OpenPoint(NamedTuple):
    """A doubt, as the file's author knows it."""

    kind: str
    lines: list[Line]
    readings: dict[str, list[Event]]
    """The facts of each, by what the client would say if it were the true one."""


class Folder:
    def __init__(self, seed: str, setting: Setting, law: Parameters, taken: Iterable[str]) -> None:
        self.setting, self.law, self.level, self.year = setting, law, setting.level, setting.year
        self.taken = set(taken)
        """The subjects that the file's doubts write about, and that its ordinary parts leave alone."""
        self.joint = setting.joint
        self.income: Dollars | None = None

        self.stated: dict[Event, list[Line]] = {}
        """The gold facts: what the lines say, conflicts and all."""
        self.tables: list[tuple[Event, list[Line], str]] = []
        """The stated facts that stand for one in every row, with the rows and what separates their cells."""
        self.notes: list[Formula] = []
        self.settled: list[Event] = []
        """What holds on every reading."""
        self.doubts: list[OpenPoint] = []
        self.corrected: list[tuple[list[Line], str]] = []
        """Lines that a correction has put right, with the truth about them."""
        self.books: dict[str, Book] = {}
        self.at_the_end: list[Callable[[], None]] = []
        """Writers of papers that need the finished books."""

        self._seed, self._ids = seed, count(1)
        self._paragraphs: list[tuple[int, float, list[Line]]] = []
        self._enclosures: list[tuple[float, list[Paper]]] = []
        self._draw_household(Dice(seed))

    def _draw_household(self, dice: Dice) -> None:
        self.cast = Cast(Dice(f"{self._seed} names"))
        self.client = self.cast.person()
        self.spouse = self.cast.person(not self.client.female, self.client.last if dice.chance(0.6) else "")
        self.home = f"{dice.between(12, 480)} {dice.pick(STREETS)}"
        self.trade = dice.pick(TRADES)
        self._style = Style(dice.weighted(_DATE_FORMATS), True, dice.chance(0.5))
        # Late enough for the winter to be over.
        written = date(self.year + 1, 3, 22) + timedelta(dice.between(0, 12))
        preparer = self.cast.person()
        self._shared: dict[str, object] = {
            "client": self.client,
            "spouse": self.spouse,
            "home": self.home,
            "city": dice.pick(CITIES),
            "shop": self.cast.firm(self.trade.sign),
            "trade": self.trade.noun,
            "bureau": self.cast.firm("Payroll Services"),
            "year": self.year,
            "written": written,
            "resent": dice.later(written, 2, 7),
            "greeting": dice.pick(
                [
                    f"Dear {'Ms.' if preparer.female else 'Mr.'} {preparer.last},",
                    f"Dear {preparer.first},",
                    f"Hello {preparer.first},",
                ]
            ),
        }

    def scene(self, name: str, topic: str = "closing") -> Dice:
        """Starts a paragraph, with dice of its own: what one scene draws changes no other."""
        self.name, self.slots = name, dict(self._shared)
        self.dice, self._wording = Dice(f"{self._seed} {name}"), Dice(f"{self._seed} {name} words")
        self.paragraph(topic)
        return self.dice

    def paragraph(self, topic: str, *, leads: bool = False) -> None:
        self._paragraphs.append((TOPICS.index(topic), -1 if leads else self._wording.fraction(), []))

    def relative(self, slot: str) -> Character:
        self.slots[slot] = person = self.cast.person(last=self.client.last)
        return person

    def stranger(self, slot: str) -> Character:
        self.slots[slot] = person = self.cast.person()
        return person

    def unused(self, options: Sequence[str]) -> str:
        """One that the file has not had yet, while there is one."""
        self.taken.add(option := self.dice.pick([o for o in options if o not in self.taken] or options))
        return option

    def money(self, low: float, high: float) -> Dollars:
        amount = self.dice.between(int(low), int(high))
        return Dollars(amount + -amount % self.dice.pick([1, 5, 10, 50]))

    def fact(self, kind: str, **roles: Any) -> Event:
        return Event(kind, f"e{next(self._ids)}", **roles)

    def yearly(self, kind: str, amount: object, **roles: Any) -> Event:
        return self.fact(kind, amount=amount, start=date(self.year, 12, 31), **roles)

    def words(self, wording: str, **slots: object) -> str:
        return worded(wording, self._wording, self._style, self.slots | slots)

    def line(self, wording: str, *facts: Event, **slots: object) -> Line:
        """States facts that hold on every reading. A fact may be stated again."""
        line = Line(self.words(wording, **slots))
        self.settled += [fact for fact in facts if fact not in self.stated]
        self.state(line, *facts)
        return line

    def state(self, line: Line, *facts: Event) -> None:
        for fact in facts:
            self.stated.setdefault(fact, []).append(line)

    def leave_open(self, lines: Sequence[Line], readings: Mapping[str, list[Event]]) -> None:
        self.doubts.append(OpenPoint(self.name, list(lines), dict(readings)))

    def say(self, wording: str, *facts: Event, **slots: object) -> Line:
        """A sentence of the client's letter."""
        self._paragraphs[-1][2].append(line := self.line(wording, *facts, **slots))
        return line

    def record(self, source: str, wording: str, retold: str, *facts: Event, **slots: object) -> Line:
        """A sentence of someone else's paper. Where the file has no room for one, the client retells it."""
        if not self.has_room:
            return self.say(retold, *facts, **slots)
        self.enclose(source, line := self.line(wording, *facts, **slots))
        return line

    @property
    def has_room(self) -> bool:
        return self.level > 2 or len(self._enclosures) + len(self.books) < _MOST_ENCLOSURES[self.level]

    def enclose(self, source: str, *body: Line) -> None:
        paper, dice = STATIONERY[source], self._wording
        slots = {"sent": dice.day(self.year + 1, 2, 2), "reference": dice.between(10_000, 99_999)}
        head, foot = ([self.line(wording, **slots) for wording in paper[part]] for part in ("head", "foot"))
        whole = Paper(self.words(paper["title"]), [*head, *body, *foot])
        self.attach(whole, place=_LAST if paper.get("last") else None)

    def attach(self, *papers: Paper, place: float | None = None) -> None:
        """Papers that stay together."""
        self._enclosures.append((self._wording.fraction() if place is None else place, list(papers)))

    def attach_first(self, paper: Paper) -> None:
        self.attach(paper, place=_FIRST)

    def papers(self) -> list[Paper]:
        paragraphs = sorted(self._paragraphs, key=lambda paragraph: paragraph[:2])
        letter = Paper("Letter from the client", [line for *_, lines in paragraphs for line in lines])
        enclosures = sorted(self._enclosures, key=lambda enclosure: enclosure[0])
        return [letter, *(paper for _, papers in enclosures for paper in papers)]
