"""The kinds of doubt. To add one, write a function under `@kind()` in any of these modules."""

from typing import get_args

from sara_abstain.core.item import Defect
from sara_abstain.defects.doubt import DOUBTS
from sara_abstain.defects.kinds import family, marriage, payments, person, sums

KINDS: dict[Defect, tuple[str, ...]] = {
    defect: tuple(name for name, kind in DOUBTS.items() if kind.defect == defect)
    for defect in get_args(Defect)
}

__all__ = ["DOUBTS", "KINDS", "family", "marriage", "payments", "person", "sums"]
