from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.core.markup import escape, plain
from sara_abstain.core.text import normalise, sentences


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


def test_a_proof_without_its_marks_keeps_the_texts_own():
    own = r"> 2 * 3 **is** [6]_ \ www.x"
    assert plain(f"**Tax: $5**\n\n> (1) {escape(own)} *(why)*") == f"Tax: $5\n\n(1) {own} (why)"
