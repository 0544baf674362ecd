from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.core.item import Item
from sara_abstain.core.text import sentences
from sara_abstain.defects.edit import renumbered, spliced, without_amount
from sara_abstain.defects.given.prose import GivenText

STORY = [f"Mira moved house in {year}." for year in range(2001, 2007)]


def given_text(story, year):
    item = Item(id="c", case="c", description=" ".join(story), question="", taxpayer="Mira", year=year)
    return GivenText(item, [])


@given(st.lists(st.integers(0, len(STORY)), max_size=3).map(sorted))
def test_insertions_are_marked_and_every_sentence_keeps_track_of_its_number(places):
    added = [f"Tom bought boat {index}." for index in range(len(places))]
    splices = [*map(given_text(STORY, 2001).insertion, places, added)]
    inserted = [place + count for count, place in enumerate(places, 1)]
    text, marks = spliced(" ".join(STORY), splices)

    assert [text[start:end] for start, end in marks] == added
    assert [sentences(text)[number - 1] for number in inserted] == added
    assert [sentences(text)[renumbered(number, inserted) - 1] for number in range(1, 7)] == STORY


@given(st.integers(1, 10**7), st.text(" \n\t", max_size=2))
def test_a_withheld_amount_leaves_ids_and_comments_under_any_white_space(amount, space):
    facts = 'amount_({s}"paid ${a:,}"{s},{s}{a}{s}). % she got {a}\npayment_("paid ${a:,}").'
    expected = 'amount_({s}"paid a sum"{s},{s}unknown{s}). % she got a sum\npayment_("paid a sum").'
    assert without_amount(facts.format(s=space, a=amount), amount) == expected.format(s=space)


def test_dates_sentence_numbers_and_longer_amounts_are_not_taken_for_the_amount():
    others = 'start_("e10","2010-10-10"). sentence_("e10",10). amount_("e2",100). '
    assert without_amount(others + 'amount_("e10",10).', 10) == others + 'amount_("e10",unknown).'


def test_nothing_is_inserted_where_a_reference_or_an_unstated_year_reaches_across():
    story = [
        "Mira married Tom in 2010.",
        "They filed jointly for 2016.",
        "Tom had no income that year, or in 2015.",
        "Mira takes the standard deduction.",
        "In 2016, her father moved in.",
        "Mira earned $40,000 in 2016.",
        "Ada was born in 2016.",
    ]
    assert given_text(story, 2016).places() == [5, 6, 7]
    assert given_text(story, 2016).places(["Mira", "Ada"]) == [7]


def test_nothing_comes_between_the_year_asked_and_a_later_sentence_that_borrows_it():
    story = ["Mira earned $40,000 in 2016.", "Mira married Tom in 2010.", "Mira files separately."]
    assert given_text(story, 2016).places() == [3]
    assert given_text(story, 2010).places() == [1, 3]
