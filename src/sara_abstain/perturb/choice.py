"""Phase 2: which edits a case gets. Rules decide, and the model does not."""

import re

from sara_abstain.core.item import Item
from sara_abstain.core.text import normalise
from sara_abstain.perturb.extraction import Claim, Extraction
from sara_abstain.perturb.revisions import Revision, contradiction, redaction

_CONTRARIES: dict[Claim, tuple[str, str]] = {
    "files_jointly": ("filing_status", "{taxpayer} files a separate return for {year}."),
    "files_separately": ("filing_status", "{taxpayer} files a joint return for {year}."),
    "files_as_unmarried": ("filing_status", "{taxpayer} files a joint return for {year}."),
    "married": ("marital_status", "{taxpayer} was not married at any time in {year}."),
    "unmarried": ("marital_status", "{taxpayer} was married throughout {year}."),
    "has_dependent": ("dependents", "{taxpayer} had no dependents in {year}."),
    "takes_standard_deduction": ("standard_deduction", "{taxpayer} itemizes deductions for {year}."),
    "itemizes": ("itemized_deductions", "{taxpayer} takes the standard deduction for {year}."),
}


def select_edits(case: Item, extraction: Extraction) -> list[Revision]:
    """Each needed sum above zero is withheld, and each status that applies is contradicted.

    Whatever the model reports must stand in the text: an invented fact gets no edit.
    """
    return [*_redactions(case, extraction), *_contradictions(case, extraction)]


def _redactions(case: Item, extraction: Extraction) -> list[Revision]:
    by_value: dict[str, Revision] = {}
    for amount in extraction.amounts:
        quote, value = normalise(amount.quote), normalise(amount.value)
        above_zero = re.search("[1-9]", value)
        if amount.needed and above_zero and _stands_in(quote, value) and _stands_in(case.description, quote):
            by_value.setdefault(value, redaction(case.description, amount.kind, quote, value))
    return list(by_value.values())


def _contradictions(case: Item, extraction: Extraction) -> list[Revision]:
    text = f"{case.description} {case.question}"
    taxpayer = normalise(extraction.taxpayer)
    if not (_stands_in(text, taxpayer) and _stands_in(text, str(extraction.year))):
        return []
    by_sentence: dict[str, Revision] = {}
    for status in extraction.statuses:
        quote = normalise(status.quote)
        if status.applies and _stands_in(case.description, quote):
            kind, template = _CONTRARIES[status.claim]
            sentence = template.format(taxpayer=taxpayer[0].upper() + taxpayer[1:], year=extraction.year)
            by_sentence.setdefault(sentence, contradiction(case.description, kind, quote, sentence))
    return list(by_sentence.values())


def _stands_in(text: str, words: str) -> bool:
    """Whether the text has these words whole: $90 does not stand in $900."""
    return bool(words and re.search(rf"(?<!\w){re.escape(words)}(?!\w|[,.]\d)", text))
