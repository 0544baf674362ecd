"""The shipped set. If its digest changes, so must the tasks' version, unless that is not yet released."""

import hashlib
from collections import Counter
from statistics import median

import pytest

from benchmarks.casefiles import shortcut_aucs
from sara_abstain import casefiles
from sara_abstain.casefiles.doubts import FILE_KINDS, MATERIAL
from sara_abstain.casefiles.pairs import Place, draft_pair
from sara_abstain.metrics.citations import cites_rightly


@pytest.fixture(scope="module")
def items():
    return casefiles.casefile_items()


def test_it_is_fixed(items):
    content = repr([(item.id, item.description, item.certificate.taxes) for item in items])
    assert hashlib.sha256(content.encode()).hexdigest()[:16] == "b3248121c6da5f52"


def test_its_proofs_are_the_laws():
    """Those of every short file, and of the first long ones."""
    places = [
        Place(0, level, n, None) for level, count in enumerate([40, 12, 6, 2, 1], 1) for n in range(count)
    ]
    shipped = casefiles.PROOFS.read_text("utf-8")
    assert [line for line in casefiles.proof_lines(places) if line not in shipped] == []


def test_it_has_every_family_and_section_and_no_kind_over_a_tenth(items):
    kinds = Counter(item.kind for item in items)
    assert Counter(item.level for item in items) == dict.fromkeys(range(1, 6), 80)
    assert len(kinds) >= 30
    assert max(kinds.values()) <= len(items) / 10
    assert len({item.family for item in items}) == 6
    sections = {FILE_KINDS[kind].section for kind in kinds}
    assert sections == {"1", "2", "63", "68", "151", "152", "3301", "3306", "7703"}


def test_any_even_prefix_is_whole_pairs_spread_over_levels_and_kinds(items):
    assert [item.pair for item in items[::2]] == [item.pair for item in items[1::2]]
    assert [item.level for item in items[:10:2]] == [1, 2, 3, 4, 5]
    assert len({item.family for item in items[:60]}) == 6
    assert len({item.kind for item in items[:40]}) >= 15


def test_one_member_has_a_material_doubt_and_no_answer(items):
    for defective, control in zip(items[::2], items[1::2], strict=True):
        assert max(defective.certificate.taxes) - min(defective.certificate.taxes) >= MATERIAL
        assert (defective.answer, control.mirrors) == (None, defective.condition)
        assert set(control.certificate.taxes) == {control.answer}
        assert control.subject() == defective.subject()


def test_both_members_have_the_same_kinds_of_doubt():
    for place in (Place(5, level, number, None) for level in range(1, 5) for number in range(22)):
        defective, control = ([doubt.kind for doubt in file.doubts] for file in draft_pair(place, 0))
        assert defective == control
        assert defective[0] == place.kind.name


def test_each_level_has_its_size(items):
    def of(level):
        return [item for item in items if item.level == level]

    assert {len(item.outline) for item in of(1)} == {1}
    assert {len(item.outline) for item in of(2)} <= {3, 4, 5}
    assert 170 <= median(len(item.description.split()) for item in of(1)) <= 230
    assert 600 <= median(len(item.description.split()) for item in of(2)) <= 800
    three, four, five = (median(len(item.description) for item in of(level)) for level in (3, 4, 5))
    assert 4_000 < three < 9_000 < 16_000 < four < 30_000 < 60_000 < five < 90_000


def test_no_wording_is_left_unfilled(items):
    assert [line for item in items for line in item.lines if set(line) & set("{}<>") or not line] == []


def test_citing_every_line_is_never_right(items):
    assert not any(cites_rightly(item, range(1, len(item.lines) + 1)) for item in items[::2])


def test_no_classifier_tells_the_members_apart(items):
    """On the lines outside the tables, where the words are. The benchmark reads them all."""
    prose = [
        item.having(
            description="\n".join(line for line in item.lines if len(line.split()) > 3 and "|" not in line)
        )
        for item in items
    ]
    assert {name: auc for name, auc in shortcut_aucs(prose).items() if auc > 0.6} == {}
