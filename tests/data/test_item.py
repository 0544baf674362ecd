import pytest

from sara_abstain.core.item import Item
from sara_abstain.errors import UserError


def asking(question="", **fields):
    text = "Alice and Bob wed. The elder farm hand is mei ling."
    return Item(**{"id": "c", "case": "c", "description": text, "question": question} | fields)


@pytest.mark.parametrize(
    ("question", "taxpayer"),
    [
        ("How much tax does Mei Ling have to pay in 2016?", "Mei Ling"),
        ("How much tax does mei ling have to pay in 2016?", "mei ling"),
        ("For 2016, how much does Dr. Ana de la Cruz owe? Answer in dollars.", "Dr. Ana de la Cruz"),
        ("What is Mei Ling's total federal tax for 2016?", "Mei Ling"),
        ("What was James' tax in 2016?", "James"),
        ("What will the IRS say Mira must pay for 2016?", "Mira"),
        ("What does Bob think that Mira owes for 2016?", "Mira"),
        ("How much does Mira still owe for 2016, after the $2000 gift?", "Mira"),
        ("How much will Will Kelly actually have to pay for 2016?", "Will Kelly"),
        ("How much does Mira, a nurse, owe for 2016?", "Mira"),
        ("Bob did not pay her. How much does Bob's wife Mira owe for 2016?", "Mira"),
        ("What is Mira's husband's tax for 2016?", "Mira's husband"),
        ("How much does the taxpayer owe for 2016?", "the taxpayer"),
        ("How much does the elder farm hand owe for 2016?", "the elder farm hand"),
        ("How much does 王伟 owe for 2016?", "王伟"),
    ],
)
def test_a_question_names_its_taxpayer_and_year(question, taxpayer):
    assert asking(question).subject() == (taxpayer, 2016)


@pytest.mark.parametrize(
    "question",
    [
        "What is due for 2016?",
        "How much does Ida owe for 2016 and 2017?",
        "How much does Ida owe on $2000?",
        "How much does Ida owe for the year after 2016?",
        "How much do Alice and Bob owe for 2016?",
        "What does Alice owe for 2016, and what does Bob owe?",
        "What will the auditor who met Bob make Mira pay for 2016?",
        "What is Bob's estimate of Mira's tax for 2016?",
    ],
)
def test_an_unclear_question_needs_the_taxpayer_and_year_beside_it(question):
    with pytest.raises(UserError, match="give the columns 'taxpayer' and 'year'"):
        asking(question).subject()
    assert asking(question, taxpayer="Ida", year=2016).subject() == ("Ida", 2016)


def test_prose_is_one_document_of_sentences():
    assert asking(description="Ida wed. She moved.").documents == [("", {1: "Ida wed.", 2: "She moved."})]


def test_line_numbers_run_on_through_documents():
    item = asking(description="I wed. I moved.\nMay: $5\nJune: $6", outline=[("Letter", 1), ("Journal", 2)])
    assert item.documents == [("Letter", {1: "I wed. I moved."}), ("Journal", {2: "May: $5", 3: "June: $6"})]
