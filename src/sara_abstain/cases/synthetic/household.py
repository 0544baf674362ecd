"""The taxpayer's household, which each part of a case adds to."""

from dataclasses import dataclass, field
from typing import Literal

from sara_abstain.cases.synthetic.story import Person

Filing = Literal["unmarried", "joint", "separate"]


@dataclass
class Household:
    taxpayer: Person
    home: str
    filing: Filing = "unmarried"
    spouse: Person | None = None
    """The taxpayer's spouse for the year in question."""
    other_parent: Person | None = None
    """The present or former spouse with whom the taxpayer has children."""
    other_parents_home: str | None = None
    child_years: range = range(0)
    """When the taxpayer's children can have been born."""
    residents: list[Person] = field(default_factory=list)
    """Who lives in the home all year, apart from the taxpayer."""
    has_guests: bool = False
    """Whether somebody lives in the home for part of the year."""
    branches: set[str] = field(default_factory=set)
    """The branches of the family already drawn, so that nobody gets two fathers."""
    has_relatives: bool = False
    employs: bool = False

    @property
    def adults(self) -> list[Person]:
        return [self.taxpayer, self.spouse] if self.spouse else [self.taxpayer]

    @property
    def filers(self) -> list[Person]:
        return self.adults if self.filing == "joint" else [self.taxpayer]

    @property
    def parents(self) -> list[Person]:
        return [self.taxpayer, self.other_parent] if self.other_parent else [self.taxpayer]
