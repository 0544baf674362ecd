import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.core.text import normalise, sentences, subject_of
from sara_abstain.errors import UserError


def test_abbreviations_cents_and_lists_do_not_end_a_sentence():
    expected = [
        "Dr. Omar J. Reyes paid $10.50 on Feb. 3.",
        "He hired these people:\n- May 1: Ida\n- May 9: Ida",
        "Each got $40.",
    ]
    assert sentences(f"{expected[0]} {expected[1]}\n{expected[2]}") == expected


@given(st.text("aB. \n\t\r-$1!"))
def test_sentences_lose_no_text(text):
    assert normalise(normalise(text)) == normalise(text)
    assert " ".join(sentences(normalise(text))).split() == text.split()


@pytest.mark.parametrize(
    "question",
    [
        "How much tax does Mei Ling have to pay in 2016?",
        "For 2016, how much does Mei Ling owe?",
        "What is Mei Ling's total federal tax for 2016?",
    ],
)
def test_a_question_names_its_taxpayer_and_year(question):
    assert subject_of(question) == ("Mei Ling", 2016)


@pytest.mark.parametrize("question", ["What is due for 2016?", "How much does Ida owe for 2016 and 2017?"])
def test_an_unclear_question_is_refused(question):
    with pytest.raises(UserError, match="Word it as"):
        subject_of(question)
