"""A pair's taxes, from every complete reading of its two files. No detector of conflicts is asked."""

from itertools import chain, product
from typing import NamedTuple

from sara_abstain.casefiles.doubts import MATERIAL
from sara_abstain.casefiles.folder import Folder
from sara_abstain.casefiles.pairs import Place, draft_pair
from sara_abstain.core.event import Event
from sara_abstain.defects.certify import Calculator

MOST_ATTEMPTS = 300


class Proof(NamedTuple):
    attempt: int
    """The first draft of the pair that the law bears out."""
    taxes: list[int]
    """On each reading of the defective file's material doubt."""
    tax: int
    """The control's."""


def certified(place: Place, calculator: Calculator) -> Proof:
    for attempt in range(MOST_ATTEMPTS):
        defective, control = draft_pair(place, attempt)
        taxes = _taxes(defective, calculator)
        if (
            taxes
            and max(taxes) - min(taxes) >= MATERIAL
            and len(same := set(_taxes(control, calculator))) == 1
        ):
            return Proof(attempt, taxes, same.pop())
    raise RuntimeError(f"No draft of {place.name}, of the kind {place.kind.name}, could be certified.")


def _taxes(file: Folder, calculator: Calculator) -> list[int]:
    """On each reading of the first doubt. Empty if any other doubt ever moves the tax."""
    own, *others = (list(doubt.readings.values()) for doubt in file.doubts)
    taxes: list[int] = []
    for reading in own:
        found = {_tax(file, [*reading, *chain(*rest)], calculator) for rest in product(*others)}
        if len(found) > 1:
            return []
        taxes += found
    return taxes


def _tax(file: Folder, reading: list[Event], calculator: Calculator) -> int:
    tax = calculator([*file.settled, *reading], str(file.client), file.year)
    if tax is None:
        raise RuntimeError(f"A complete reading of a file of the kind {file.doubts[0].kind} has no tax.")
    return tax
