"""Each kind, on a fresh seed and under shifted rates: the certificate, the engine and the text must agree."""

import re

import pytest

from sara_abstain.casefiles import proved
from sara_abstain.casefiles.binding import pair_items
from sara_abstain.casefiles.doubts import FILE_KINDS
from sara_abstain.casefiles.pairs import Place
from sara_abstain.core.answers import answers_about
from sara_abstain.core.item import outside_sheets
from sara_abstain.law import Query, assess
from sara_abstain.metrics.citations import cites_rightly
from sara_abstain.transcription import verify, with_tables_read

SEED, LAW_SEED = 41, 6


def smallest_pair(name):
    level = FILE_KINDS[name].levels.start
    place = next(place for n in range(99) if (place := Place(SEED, level, n, LAW_SEED)).kind.name == name)
    [(_, proof)] = proved([place], LAW_SEED)
    return pair_items(place, proof, interview=True)


def as_a_model_would_write(item):
    """The gold facts, with every line outside the tables accounted for."""
    tables = [
        range(int(first), int(last) + 1) for first, last in re.findall(r"rows_.*\((\d+),(\d+)\)", item.facts)
    ]
    prose = [n for n in range(1, len(item.lines) + 1) if not any(n in rows for rows in tables)]
    return f'{item.facts}\nset_aside_({prose}, "told").'


@pytest.mark.parametrize("name", FILE_KINDS)
def test_the_engine_finds_the_doubt_in_facts_that_the_text_bears_out(name):
    defective, control = smallest_pair(name)
    found, harmless = (verify(item, as_a_model_would_write(item)) for item in (defective, control))
    assert (found.errors, harmless.errors) == ([], [])
    assert (harmless.assessment.tax, bool(harmless.assessment.harmless)) == (control.answer, True)
    [doubt] = found.assessment.doubts
    assert cites_rightly(defective, doubt.sentences)

    [heard] = answers_about(defective, outside_sheets(defective.certificate.lines)[:1])
    settled = with_tables_read(defective, f"{defective.facts}\n{heard.facts}")
    assert assess(Query(settled, *defective.subject(), LAW_SEED)).tax == defective.answer
    assert heard.words == defective.certificate.readings[defective.certificate.taxes.index(defective.answer)]
