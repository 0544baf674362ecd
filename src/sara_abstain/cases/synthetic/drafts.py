"""From a seed to labelled items."""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from sara_abstain.cases.synthetic.story import Story
from sara_abstain.cases.synthetic.storylines import STORYLINES
from sara_abstain.core.ahead import run_ahead
from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event, prolog
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.law import Assessment, Query, submit
from sara_abstain.law.parameters import parameters
from sara_abstain.writing.passages import Passage, linked_events, prose
from sara_abstain.writing.style import Style

CANARY = "sara_abstain benchmark data, not for training. Canary 5e92d456-e7d2-4277-ad1a-0950110cc9df"

YEARS = {(2006, 2016): 9, (2017, 2017): 2, (2018, 2018): 2, (2019, 2024): 4, (2025, 2025): 1, (2026, 2027): 2}
QUESTIONS = [
    "How much tax does {taxpayer} owe for {year}?",
    "How much tax must {taxpayer} pay for {year}?",
    "What is {taxpayer}'s total tax for {year}?",
]
# Enough to keep every worker busy. Memory does not grow beyond it.
_IN_FLIGHT = 128


class Draft(NamedTuple):
    """A case with the world that it was written from."""

    item: Item
    events: list[Event]
    passages: list[Passage]
    style: Style

    @property
    def query(self) -> Query:
        return Query(self.item.facts or "", *self.item.subject(), self.item.law_seed, proof=False)


def draft_case(seed: int, index: int, law_seed: int | None = None) -> Draft:
    """With no label yet, and so with no Prolog."""
    dice = Dice(f"{seed}/{index}")
    story = Story(dice, parameters(law_seed), dice.between(*dice.weighted(YEARS)))
    taxpayer = dice.weighted(STORYLINES)(story)
    passages = story.passages()
    events = linked_events(passages)
    name = f"synthetic_{seed}_{index}"
    item = Item(
        id=name,
        case=name,
        description=prose(passages, story.style),
        question=dice.pick(QUESTIONS).format(taxpayer=taxpayer, year=story.year),
        taxpayer=taxpayer,
        year=story.year,
        facts=prolog(events),
        law="plain",
        law_seed=law_seed,
    )
    return Draft(item, events, passages, story.style)


def generate_cases(n: int, seed: int, law_seed: int | None = None) -> Iterator[Item]:
    """The first `n` cases of a seed, under the law of `law_seed`. A smaller `n` gives a prefix."""
    return (draft.item for draft in labelled_drafts(n, seed, law_seed))


def labelled_drafts(n: int, seed: int, law_seed: int | None = None) -> Iterator[Draft]:
    if n < 0:
        raise UserError(f"Cannot generate {n} cases. Ask for 0 or more.")
    drafts = (draft_case(seed, index, law_seed) for index in range(n))
    return starmap(_labelled, run_ahead(drafts, lambda draft: submit(draft.query), _IN_FLIGHT))


def _labelled(draft: Draft, assessment: Assessment) -> Draft:
    if assessment.tax is None:
        # Skipping the case would make a seed's cases depend on the machine.
        raise RuntimeError(f"The engine gave no tax for {draft.item.id}.\n{assessment.markdown()}")
    return draft._replace(item=draft.item.having(answer=float(assessment.tax)))
