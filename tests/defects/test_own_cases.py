"""Cases in SARA's style: no `sentence_/2`, nothing negative recorded, and some facts given by rule."""

import re

import pytest
from scripted import CASE, FACTS

from sara_abstain.core.item import Item
from sara_abstain.defects import perturb_cases
from sara_abstain.law import Query, assess

WEDDING = "Mira and Tom got married on May 4th, 2010."
MARRIAGE = 'marriage_("m"). agent_("m","Mira"). agent_("m","Tom"). start_("m","2010-05-04").'
JOINT = """joint_return_("j"). agent_("j","Mira"). agent_("j","Tom").
start_("j","2016-01-01"). end_("j","2016-12-31")."""
FATHER = 'father_("f"). agent_("f","Ian"). patient_("f","Mira").'
INCOME = """income_("$50000"). agent_("$50000","Mira").
amount_("$50000",50000). start_("$50000","2016-12-31")."""


def edits(description, *facts, **fields):
    question = "How much tax does Mira owe for 2016?"
    case = Item(
        id="c", case="c", description=description, question=question, facts="\n".join(facts), **fields
    )
    return {item.id.removeprefix("c-"): item for item in perturb_cases([case])}


def test_a_redaction_is_certified_with_the_taxes_worked_out_by_hand():
    # Single, so $5,000 is deducted: 15% up to $22,100, 28% up to $53,500, then 31%.
    item = edits("Mira earned $50000 in 2016.", INCOME)["income-1"]
    assert item.certificate.readings == [
        f"The amount is ${amount}" for amount in ("50,000", "30,000", "75,000")
    ]
    assert item.certificate.taxes == [9_727, 4_127, 17_222]
    assert "50000" not in item.description + item.facts


def test_a_filing_status_that_only_the_text_states_is_written_into_the_facts():
    text = (
        f"{WEDDING} Mira and Tom file separately in 2016. In 2016, Mira earned $50000 and Tom had no income."
    )
    item = edits(text, MARRIAGE, INCOME)["filing_status-1"]
    # Separately, 15% up to $18,450 and 28% of the rest of $43,000. Jointly, up to $36,900 of $40,000.
    assert item.certificate.taxes == [9_642, 6_403]
    assert item.certificate.readings == ["Mira filed separately for 2016", "Mira filed jointly for 2016"]
    assert [conflict.kind for conflict in assess(Query(item.facts, "Mira", 2016)).conflicts] == [
        "filing_status"
    ]


def test_a_couple_with_one_combined_income_is_never_split():
    joint = f"{WEDDING} Mira and Tom file jointly in 2016."
    own = edits(f"{joint} Mira's gross income in 2016 is $50000.", MARRIAGE, JOINT, INCOME)
    pooled = edits(f"{joint} Mira's and Tom's gross income in 2016 is $50000.", MARRIAGE, JOINT, INCOME)
    assert {"marital_status", "filing_status"} <= {item.kind for item in own.values()}
    assert {item.kind for item in pooled.values()} == {"income"}


def test_a_control_does_not_unmarry_a_couple_in_a_year_after_their_wedding():
    text = f"{WEDDING} Mira and Tom file jointly in 2016. Mira earned $50000 in 2016."
    [sentence] = edits(text, MARRIAGE, JOINT, INCOME)["marital_status-1-control"].certificate.sentences
    assert sentence.endswith(("2008.", "2009."))


def test_no_dependents_is_a_conflict_only_where_the_text_shows_a_dependent():
    text = "Ian is Mira's father. Mira earned $50000 in 2016."
    assert "dependents-1" in edits(f"{text} Ian had no income in 2016.", FATHER, INCOME)
    assert "dependents-1" not in edits(text, FATHER, INCOME)


@pytest.mark.parametrize(
    ("kinship", "denied"), [("Ian is Mira's father.", True), ("Mira is Ian's father.", False)]
)
def test_a_kinship_is_denied_only_if_the_text_bears_the_facts_out(kinship, denied):
    assert ("kinship-1" in edits(f"{kinship} Mira earned $50000 in 2016.", FATHER, INCOME)) == denied


def test_an_amount_that_a_rule_gives_for_many_years_is_withheld_from_all_and_its_twin_lies_outside_them():
    rules = """
        pay(E,Day) :- between(2014,2017,Year), atom_concat("pay ",Year,E), last_day_year(Year,Day).
        income_(E) :- pay(E,_).  agent_(E,"Mira") :- pay(E,_).
        amount_( E , 50000 ) :- pay(E,_).  start_(E,Day) :- pay(E,Day)."""
    items = edits("Mira earned $50000 every year from 2014 to 2017.", rules)
    assert [gap.sentences for gap in assess(Query(items["income-1"].facts, "Mira", 2016)).missing] == [[1]]
    assert "2018" in items["income-1-control"].certificate.sentences[0]


def test_an_amount_that_the_text_gives_twice_is_not_withheld():
    text = "Mira earned $50000 in 2016. Mira saved all of the $50000."
    assert "income-1" not in edits(text, INCOME)


@pytest.mark.parametrize(
    "fields", [{"answer": 1}, {"disputed": True}, {"law": "custom", "statute": "Pay half."}]
)
def test_a_case_whose_label_the_engine_cannot_stand_behind_gets_no_edits(fields):
    assert edits("Mira earned $50000 in 2016.", INCOME, answer=9_727)
    assert edits("Mira earned $50000 in 2016.", INCOME, **fields) == {}


def test_facts_that_the_engine_rejects_get_no_edits():
    assert edits("Mira earned $50000 in 2016.", INCOME, "lottery_(") == {}


def test_nothing_is_run_on_to_a_text_with_no_full_stop():
    items = edits("Ian is Mira's father. Mira earned $50000 in 2016", FATHER, INCOME)
    assert [item.id for item in items.values() if not item.description.endswith("in 2016")] == []


def test_sentence_numbers_beyond_the_text_tie_a_fact_to_nothing():
    assert edits("Mira earned $50000 in 2016.", INCOME, 'sentence_("$50000",9).') == {}


def test_facts_written_with_atoms_are_edited_too():
    facts = "income_('e $50000'). agent_('e $50000','Mira'). amount_('e $50000',50000)."
    item = edits("Mira earned $50000 in 2016.", facts, "start_('e $50000','2016-12-31').")["income-1"]
    assert "50000" not in item.facts


def test_denying_a_marriage_denies_the_joint_return_too():
    joint = "Mira and Tom file jointly in 2016."
    item = edits(f"{WEDDING} Mira earned $50000 in 2016. {joint}", MARRIAGE, JOINT, INCOME)[
        "marital_status-1"
    ]
    assert item.certificate.sentences[:2] == [WEDDING, joint]


@pytest.mark.parametrize(("relation", "denied"), [("friend", True), ("brother", False)])
def test_work_is_not_denied_of_someone_who_would_be_a_dependent_without_the_pay(relation, denied):
    job = """service_("w"). agent_("w","Ian"). patient_("w","Mira"). start_("w","2016-01-01").
        end_("w","2016-12-31"). payment_("p"). agent_("p","Mira"). patient_("p","Ian").
        amount_("p",4000). purpose_("p","w"). start_("p","2016-12-31")."""
    tie = "" if relation == "friend" else 'brother_("b"). agent_("b","Ian"). patient_("b","Mira").'
    text = f"Mira paid her {relation} Ian $4000 for work done in 2016. Mira earned $50000 in 2016."
    assert ("employment-1" in edits(text, job, tie, INCOME)) == denied


@pytest.mark.parametrize("figure", ["$50,000.00", "US$50,000", "USD 50000", "50,000 dollars"])
@pytest.mark.parametrize("amount", ["50000", "50000.00", '"$50,000"'])
def test_a_sum_is_withheld_however_it_is_written(figure, amount):
    item = edits(f"Mira earned {figure} in 2016.", INCOME.replace(",50000)", f",{amount})"))["income-1"]
    assert not re.search("50,?000|dollars|US", item.description + item.facts)
    assert item.certificate.taxes[0] == 9_727
    assert assess(Query(item.facts, "Mira", 2016)).missing


def test_a_sum_with_cents_is_withheld():
    item = edits("Mira earned $50,000.50 in 2016.", INCOME.replace(",50000)", ",50000.5)"))["income-1"]
    assert item.certificate.readings[0] == "The amount is $50,000.50"
    assert assess(Query(item.facts, "Mira", 2016)).missing


def test_a_paraphrase_of_linked_facts_loses_no_defect():
    facts = [MARRIAGE, JOINT, INCOME, FATHER, 'total_("$50000").']
    links = 'sentence_("m",1). sentence_("j",2). sentence_("$50000",3). sentence_("f",4).'
    plain = "Mira and Tom file jointly in 2016. Mira's gross income in 2016 is $50000. Ian is Mira's father."
    loose = (
        "Mira and Tom tied the knot in May 2010. Their 2016 taxes went in on one form. "
        "All told, they say, Mira took in 50,000 dollars in 2016. Ian is Mira's dad."
    )
    expected, found = edits(f"{WEDDING} {plain}", *facts, links), edits(loose, *facts, links)
    assert {"income-1", "marital_status-1", "filing_status-1", "kinship-1"} <= expected.keys()
    assert {name: item.certificate.taxes for name, item in found.items()} == {
        name: item.certificate.taxes for name, item in expected.items()
    }
    assert found["kinship-1"].certificate.readings[0] == "Ian is the father of Mira"


@pytest.mark.parametrize("wedding", [WEDDING, "Mira and Tom tied the knot in 2010."])
@pytest.mark.parametrize(
    "decoy",
    [
        "Mira's sister got married in 2010.",
        "Mira and Tom saw a friend get married in 2010.",
        "Mira and Tom almost got married in 2010.",
        "Mira and Tom opened a joint account in 2016.",
        "Mira and Tom filed jointly for 2014.",
        "Mira and Tom sold a boat for $50000 in 2012.",
        "Mira bid $50000 for a boat in 2016.",
        "Mira did not take the standard deduction in 2016.",
        "Tom had no income tax withheld in 2016.",
    ],
)
def test_a_sentence_that_only_resembles_an_unlinked_fact_is_never_cited(decoy, wedding):
    text = f"{decoy} {wedding} Mira and Tom file jointly in 2016. Mira earned $50000 in 2016."
    items = edits(text, MARRIAGE, JOINT, INCOME)
    assert items or "bid" in decoy  # Either of two such sentences might be the income.
    assert [name for name, item in items.items() if decoy in item.certificate.sentences] == []
    assert [name for name, item in items.items() if decoy not in item.description] == []


def test_a_marriage_in_other_words_is_found_by_its_day():
    wedding = "Mira and Tom tied the knot on 4 May 2010."
    text = f"{wedding} Mira earned $50000 in 2016. Mira and Tom file jointly in 2016."
    assert edits(text, MARRIAGE, JOINT, INCOME)["marital_status-1"].certificate.sentences[0] == wedding


def test_a_couple_is_not_split_if_one_of_them_has_two_homes():
    text = f"{WEDDING} Mira and Tom file jointly in 2016. Mira earned $50000 in 2016."
    homes = [
        f'residence_("{home}"). agent_("{home}","Tom"). patient_("{home}","the {home}").' for home in "ab"
    ]
    assert "filing_status-1" in edits(text, MARRIAGE, JOINT, INCOME, homes[0])
    assert "filing_status-1" not in edits(text, MARRIAGE, JOINT, INCOME, *homes)


def test_neither_a_total_nor_its_part_is_withheld():
    total = INCOME.replace("50000", "60000") + 'total_("$60000").'
    items = edits("Mira earned $50000 in 2016. Mira's gross income in 2016 was $60000.", INCOME, total)
    assert "income" not in {item.kind for item in items.values()}


def test_facts_with_arithmetic_or_links_get_no_edit_rather_than_a_wrong_one():
    for facts in (FACTS.replace("15000", "12 * 1250"), f'{FACTS} income_("again"). same_("again", "pay").'):
        case = Item(**CASE | {"facts": facts}, case="nora", question="How much tax does Nora owe for 2016?")
        assert list(perturb_cases([case])) == []
