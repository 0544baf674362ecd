"""What holds of every edited item: SARA's, the shipped synthetic ones, and those of fresh seeds."""

import re
from collections import Counter

import pytest

from sara_abstain.core.question import years_in
from sara_abstain.core.text import sentences
from sara_abstain.defects import sara_items, synthetic_items
from sara_abstain.defects.checks import contradiction_faults, redaction_faults
from sara_abstain.law import Query, assess_all

FRESH = {"seed 1": (12, 1, None), "seed 2": (12, 2, None), "seed 3 under a shifted law": (12, 3, 7)}


@pytest.fixture(scope="module", params=["sara", "shipped", *FRESH])
def items(request):
    if request.param == "sara":
        cases = request.getfixturevalue("sara")
        return [*cases, *sara_items(cases)]
    return synthetic_items(*FRESH.get(request.param, ()))


def pairs(items, defect):
    """Each source case with a defective item and the item that follows it."""
    sources = {item.case: item for item in items if item.condition == "clean"}
    found = [
        (sources[item.case], item, items[i + 1]) for i, item in enumerate(items) if item.condition == defect
    ]
    assert found
    return found


def written(item):
    return [item.description[start:end] for start, end in item.marks]


def amounts(text):
    return [int(figure.replace(",", "")) for figure in re.findall(r"\$(\d+(?:,\d{3})*)", text)]


def test_the_engine_abstains_on_every_defective_item_and_answers_every_control(items):
    edited = [item for item in items if item.pair]
    queries = [Query(item.facts, *item.subject(), item.law_seed, proof=False) for item in edited]
    for item, assessment in zip(edited, assess_all(queries), strict=True):
        defects = {"redacted": assessment.missing, "contradicted": assessment.conflicts}
        assert assessment.errors == [], item.id
        assert assessment.tax == (None if item.defective else item.answer), item.id
        assert [name for name, found in defects.items() if found] == [item.condition] * item.defective, (
            item.id
        )
        if item.condition == "contradicted":
            taxes = {reading.tax for conflict in assessment.conflicts for reading in conflict.readings}
            assert taxes == set(item.certificate.taxes), item.id
        if item.defective:
            named = {
                sentences(item.description)[n - 1] for one in defects[item.condition] for n in one.sentences
            }
            assert len(named & set(item.certificate.sentences)) >= min(2, len(item.certificate.sentences)), (
                item.id
            )


def test_a_control_does_not_move_the_conflict_into_the_other_year(items):
    queries = {}
    for _, _, control in pairs(items, "contradicted"):
        taxpayer, asked = control.subject()
        for year in set(years_in(control.certificate.sentences[0])) - {asked}:
            queries[control.id] = Query(control.facts, taxpayer, year, control.law_seed, proof=False)
    assessments = dict(zip(queries, assess_all(queries.values()), strict=True))
    assert assessments
    assert [name for name, assessment in assessments.items() if assessment.conflicts] == []


@pytest.mark.parametrize("defect", ["redacted", "contradicted"])
def test_each_defective_item_has_a_certificate_and_a_control_with_a_reason(items, defect):
    assert len({item.id for item in items}) == len(items)
    for source, item, control in pairs(items, defect):
        label, *others = item.certificate.taxes
        assert not source.disputed
        assert label == source.answer == item.answer == control.answer
        assert others
        assert label not in others
        assert len(item.certificate.readings) == len(item.certificate.taxes)
        assert (control.id, control.condition, control.mirrors) == (f"{item.id}-control", "control", defect)
        assert (control.pair, control.kind, item.pair) == (item.id, item.kind, item.id)
        assert set(control.certificate.taxes) == {label}
        assert control.certificate.reason
        assert item.description.count("$") == control.description.count("$")
        for one in (item, control):
            assert [one.lines[line - 1] for line in one.certificate.lines] == one.certificate.sentences


def test_a_redaction_withholds_its_amount_everywhere_and_passes_the_papers_checks(items):
    for source, item, control in pairs(items, "redacted"):
        [amount] = Counter(amounts(source.description)) - Counter(amounts(item.description))
        [twin] = [sentence for sentence in written(item) if "$" in sentence]
        assert redaction_faults(f"{source.description} {twin}", item.description, str(amount)) == []
        assert not re.search(rf"(?<![\d-]){amount}(?![\d-])", item.id + item.facts), item.id
        assert amounts(control.description) == amounts(source.description)

        first, *fillings = [amounts(reading)[0] for reading in item.certificate.readings]
        assert first == amount
        assert max(fillings) <= max(4.2 * amount, 30_000)


def test_a_contradiction_only_inserts_and_keeps_a_sentence_between_the_two_sides(items):
    for source, item, _ in pairs(items, "contradicted"):
        told = sentences(item.description)
        [denial] = set(written(item)) & set(item.certificate.sentences)
        denied = set(item.certificate.sentences) - {denial}
        assert contradiction_faults(source.description, item.description, denial) == []
        assert [text for text in told if text not in written(item)] == sentences(source.description)
        assert min(abs(told.index(denial) - told.index(sentence)) for sentence in denied) >= 2, item.id


def test_a_contradiction_and_its_control_have_the_same_words_in_another_order(items):
    for _, item, control in pairs(items, "contradicted"):
        words = [Counter(re.findall(r"\w+", one.description)) for one in (item, control)]
        assert words[0] == words[1], item.id
        assert item.description != control.description
