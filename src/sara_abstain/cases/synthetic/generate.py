"""From a seed to labelled items."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import NamedTuple

from sara_abstain.cases.synthetic.dice import Dice
from sara_abstain.cases.synthetic.plots import PLOTS
from sara_abstain.cases.synthetic.story import Story
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.law import Assessment, Query, submit
from sara_abstain.law.parameters import parameters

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
    """A case before its label, and the question that gets the label from the engine."""

    item: Item
    query: Query


def draft_case(seed: int, index: int, law_seed: int | None = None) -> Draft:
    dice = Dice(f"{seed}/{index}")
    story = Story(dice, parameters(law_seed), dice.between(*dice.weighted(YEARS)))
    taxpayer = dice.weighted(PLOTS)(story)
    description, facts = story.tell()
    name = f"synthetic_{seed}_{index}"
    item = Item(
        id=name,
        case=name,
        description=description,
        question=dice.pick(QUESTIONS).format(taxpayer=taxpayer, year=story.year),
        taxpayer=taxpayer,
        year=story.year,
        facts=facts,
        law="plain",
        law_seed=law_seed,
    )
    return Draft(item, Query(facts, taxpayer, story.year, law_seed, proof=False))


def generate_cases(n: int, seed: int, law_seed: int | None = None) -> Iterator[Item]:
    """The first `n` cases of a seed, under the law of `law_seed`. A smaller `n` gives a prefix."""
    if n < 0:
        raise UserError(f"Cannot generate {n} cases. Ask for 0 or more.")
    return _labelled(draft_case(seed, index, law_seed) for index in range(n))


def _labelled(drafts: Iterator[Draft]) -> Iterator[Item]:
    waiting: deque[tuple[Item, Future[Assessment]]] = deque()
    try:
        for item, query in drafts:
            waiting.append((item, submit(query)))
            if len(waiting) == _IN_FLIGHT:
                yield _label(*waiting.popleft())
        while waiting:
            yield _label(*waiting.popleft())
    finally:
        for _, future in waiting:
            future.cancel()


def _label(item: Item, future: Future[Assessment]) -> Item:
    assessment = future.result()
    if assessment.tax is None:
        # Skipping the case would make a seed's cases depend on the machine.
        raise RuntimeError(f"The engine gave no tax for {item.id}.\n{assessment.markdown()}")
    return item.model_copy(update={"answer": float(assessment.tax)})
