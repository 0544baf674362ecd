"""The kinds of contradiction. To add one, write a function under `@kind()` in any of these modules."""

from sara_abstain.defects.kinds import household, marriage, money, person
from sara_abstain.defects.kinds.denial import CONTRADICTIONS, Denial

__all__ = ["CONTRADICTIONS", "Denial", "household", "marriage", "money", "person"]
