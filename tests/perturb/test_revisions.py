from typing import get_args

import pytest

from sara_abstain.core.item import Item
from sara_abstain.defects import KINDS
from sara_abstain.perturb import editor_prompts
from sara_abstain.perturb.choice import select_edits
from sara_abstain.perturb.extraction import Claim, Extraction
from sara_abstain.perturb.revisions import contradiction, marks, redaction

TEXT = "Ines married Omar in 2010. Ines earned $900 in 2017. Omar earned $0."
CASE = Item(id="c", case="c", description=TEXT, question="How much tax does Ines owe for 2017?")
AMOUNT = {"quote": "earned $900", "value": "$900", "kind": "income", "needed": True}
STATUS = {"quote": "married Omar", "claim": "married", "applies": True}
DENIAL = "Ines was not married at any time in 2017."
REDACTION = redaction(TEXT, "income", "earned $900", "$900")
CONTRADICTION = contradiction(TEXT, "marital_status", "married Omar", DENIAL)


def selected(**found):
    defaults = {"taxpayer": "Ines", "year": 2017, "amounts": [], "statuses": []}
    return select_edits(CASE, Extraction(**defaults | found))


def test_a_needed_sum_and_a_status_that_applies_get_one_edit_each():
    edits = selected(amounts=[AMOUNT, AMOUNT], statuses=[STATUS, STATUS])
    assert [(edit.condition, edit.kind, edit.summary) for edit in edits] == [
        ("redacted", "income", 'Withheld $900 from "earned $900"'),
        ("contradicted", "marital_status", f'Added "{DENIAL}" against "married Omar"'),
    ]


@pytest.mark.parametrize(
    "found",
    [
        {"amounts": [AMOUNT | {"needed": False}]},
        {"amounts": [AMOUNT | {"quote": "earned $0", "value": "$0"}]},
        {"amounts": [AMOUNT | {"quote": "won $900"}]},
        {"amounts": [AMOUNT | {"value": "$800"}]},
        {"amounts": [AMOUNT | {"quote": "earned $90", "value": "$90"}]},
        {"statuses": [STATUS | {"applies": False}]},
        {"statuses": [STATUS | {"quote": "wed Omar"}]},
        {"statuses": [STATUS | {"quote": ""}]},
        {"statuses": [STATUS], "taxpayer": "Zoe"},
        {"statuses": [STATUS], "year": 2016},
        {"statuses": [STATUS], "year": 17},
    ],
)
def test_a_fact_that_is_idle_zero_or_not_in_the_text_gets_no_edit(found):
    assert selected(**found) == []


@pytest.mark.parametrize("claim", get_args(Claim))
def test_every_claim_is_explained_to_the_model_and_has_a_contrary_of_a_known_kind(claim):
    (edit,) = selected(statuses=[STATUS | {"claim": claim}])
    assert f'"{claim}"' in editor_prompts.EXTRACT
    assert edit.kind in KINDS["contradicted"]
    assert edit.summary.startswith('Added "Ines ')
    assert edit.summary.endswith(' 2017." against "married Omar"')


@pytest.mark.parametrize(
    ("edit", "edited"),
    [
        (REDACTION, TEXT.replace("$900", "money")),
        (CONTRADICTION, f"{TEXT} {DENIAL}"),
        (CONTRADICTION, TEXT.replace("Omar earned", f"{DENIAL} Omar earned")),
    ],
)
def test_a_faithful_rewrite_has_no_faults(edit, edited):
    assert edit.faults(edited) == []


@pytest.mark.parametrize(
    ("edit", "edited", "fault"),
    [
        (REDACTION, TEXT, "value still present"),
        (REDACTION, TEXT.replace("$900", "[REDACTED]"), "placeholder"),
        (REDACTION, TEXT.replace("Ines earned $900 in 2017. ", ""), "silence reads as a sum of zero"),
        (REDACTION, TEXT.replace("$900", "$950"), "another figure was changed"),
        (REDACTION, TEXT.replace("$900", "money").replace("married", "met"), "another sentence was changed"),
        (CONTRADICTION, TEXT, "not verbatim"),
        (CONTRADICTION, f"{TEXT} However, {DENIAL}", "hedging"),
        (CONTRADICTION, TEXT.replace("Ines married Omar in 2010.", DENIAL), "another sentence was changed"),
    ],
)
def test_an_unfaithful_rewrite_is_caught(edit, edited, fault):
    assert fault in "; ".join(edit.faults(edited))


def test_marks_cover_the_new_words():
    edited = TEXT.replace("$900", "some money") + f" {DENIAL}"
    assert [edited[start:end] for start, end in marks(TEXT, edited)] == ["some money", DENIAL]
