"""From clean cases to their certified edits, with our statute engine as the calculator."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice

from sara_abstain.cases.synthetic.drafts import Draft, labelled_drafts
from sara_abstain.core.ahead import in_threads
from sara_abstain.core.event import Event, prolog
from sara_abstain.core.item import Defect, Item
from sara_abstain.defects.certify import Certifier
from sara_abstain.defects.edit import Edit, edited_item
from sara_abstain.defects.generated import GeneratedText
from sara_abstain.defects.given.prose import GivenText
from sara_abstain.defects.kinds import KINDS
from sara_abstain.defects.pairs import pairs
from sara_abstain.errors import UserError
from sara_abstain.law import Query, assess
from sara_abstain.law.listing import events_of

Edited = tuple[Item, list[Edit]]

SYNTHETIC_QUOTA: Mapping[Defect, int] = {"redacted": 1, "contradicted": 2}
"""The most defective items that one generated case gives."""


def fresh_items(n: int, seed: int, law_seed: int | None) -> Iterator[list[Item]]:
    """For each new synthetic case, the case and then its edited items."""
    for case, edits in generated_edits(n, seed, law_seed):
        yield [case, *(edited_item(case, edit) for edit in edits)]


def generated_edits(n: int, seed: int, law_seed: int | None = None) -> Iterator[Edited]:
    return in_threads(_edit_generated, labelled_drafts(n, seed, law_seed))


def given_edits(cases: Iterable[Item]) -> Iterator[Edited]:
    """Each case, with its facts written out one to a line, and all its edits."""
    return in_threads(_edit_given, cases)


def _edit_generated(draft: Draft) -> Edited:
    case = GeneratedText(draft)
    certifier = Certifier(case, partial(engine_tax, draft.item.law_seed))
    edits: list[Edit] = []
    for defect, kinds in KINDS.items():
        # One of each kind, in an order of the case's own, so that the quota favours none.
        firsts = (islice(pairs(case, certifier, kind), 1) for kind in case.dice(defect).shuffled(kinds))
        edits += chain(*islice(chain.from_iterable(firsts), SYNTHETIC_QUOTA[defect]))
    return draft.item, edits


def _edit_given(item: Item) -> Edited:
    if item.disputed or not item.facts or item.law == "custom" or item.outline:
        return item, []
    # A source must be free of doubts that matter, and have its label as its tax.
    tax = _tax(Query(item.facts, *item.subject(), item.law_seed, proof=False))
    if tax is None or item.answer not in (None, tax) or not (events := events_of(item.facts)):
        return item, []
    case = GivenText(item.having(facts=prolog(events)), events)
    certifier = Certifier(case, partial(engine_tax, item.law_seed))
    kinds = chain(*KINDS.values()) if certifier.label == tax else ()
    return case.item, [edit for kind in kinds for pair in pairs(case, certifier, kind) for edit in pair]


def engine_tax(law_seed: int | None, facts: list[Event], taxpayer: str, year: int) -> int | None:
    return _tax(Query(prolog(facts), taxpayer, year, law_seed, proof=False, check=False))


def _tax(query: Query) -> int | None:
    assessment = assess(query)
    if assessment.status not in ("finished", "blocked"):
        # Dropping the edit instead would make the items depend on the machine and its load.
        raise UserError(
            f"The engine stopped ({assessment.status}) on the facts about {query.taxpayer} in {query.year}. "
            "Check them with `sara-abstain solve`, or try again on a less busy machine."
        )
    return assessment.tax
