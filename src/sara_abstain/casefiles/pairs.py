"""From a seed to the two members of a pair, before anything is certified."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from sara_abstain.casefiles import kinds, ordinary  # noqa: F401 (importing the kinds lists them)
from sara_abstain.casefiles.doubts import FILE_KINDS, FileKind
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.core.dice import Dice
from sara_abstain.law.parameters import parameters

_YEARS = {(2009, 2017): 5, (2018, 2025): 1}
_HARMLESS_DOUBTS = {1: (0, 0), 2: (1, 0), 3: (1, 0), 4: (1, 1), 5: (0, 2)}
"""How many a file has in prose, and in its books, beside the pair's own."""


class Place(NamedTuple):
    """Which pair."""

    seed: int
    level: int
    number: int
    law_seed: int | None

    @property
    def name(self) -> str:
        return f"casefile_{self.seed}_level{self.level}_{self.number + 1}"

    @property
    def kind(self) -> FileKind:
        order = kinds_in_order(self.seed, self.level)
        return order[self.number % len(order)]


def draft_pair(place: Place, attempt: int) -> tuple[Folder, Folder]:
    """The defective file and its control. In each, the pair's own doubt is the first."""
    seed = f"{place.name} {attempt}"
    dice = Dice(f"{seed} plan")
    while not place.kind.suits(setting := _setting(dice, place.level)):
        pass
    chosen = [place.kind, *_harmless_kinds(dice, setting, place.kind)]

    def member(material: bool) -> Folder:
        file = Folder(seed, setting, parameters(place.law_seed), (s for kind in chosen for s in kind.about))
        for kind in chosen:
            file.scene(kind.name, kind.topic)
            kind.write(file, material and kind is place.kind)
        ordinary.complete(file)
        return file

    return member(True), member(False)


@cache
def kinds_in_order(seed: int, level: int) -> list[FileKind]:
    """Each family is spaced evenly, so that the first few pairs span them."""
    dice, families = Dice(f"{seed} kinds {level}"), defaultdict(list)
    for kind in dice.shuffled(_kinds_up_to(level)):
        if level in kind.levels:
            families[kind.family, kind.turns].append(kind)
    places = {
        (index + offset) / (len(group) * turns): kind
        for (_, turns), group in families.items()
        for offset in [dice.fraction()]
        for index, kind in enumerate(group * turns)
    }
    return [places[place] for place in sorted(places)]


def _kinds_up_to(level: int) -> list[FileKind]:
    """A new kind leaves the files of lower levels as they are."""
    return [kind for _, kind in sorted(FILE_KINDS.items()) if kind.levels.start <= level]


def _setting(dice: Dice, level: int) -> Setting:
    married = dice.chance(0.5)
    return Setting(
        level,
        year=dice.between(*dice.weighted(_YEARS)),
        age=dice.between(34, 68),
        married=married,
        joint=married and dice.chance(0.55),
        itemizes=dice.chance(0.45),
        trades=level >= 3 or dice.chance(0.3),
    )


def _harmless_kinds(dice: Dice, setting: Setting, own: FileKind) -> list[FileKind]:
    chosen, wanted = [own], list(_HARMLESS_DOUBTS[setting.level])
    for kind in dice.shuffled(_kinds_up_to(setting.level)):
        in_books = kind.levels.start >= 3
        free = all(kind is not other and not kind.about & other.about for other in chosen)
        # A correction tells the reader that the books have errors, and the longest files give no such hint.
        hints = setting.level == 5 and kind.family == "correction"
        if wanted[in_books] and free and not hints and kind.suits(setting):
            wanted[in_books] -= 1
            chosen.append(kind)
    return chosen[1:]
