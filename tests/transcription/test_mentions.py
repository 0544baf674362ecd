"""The numbers and dates that a line is taken to state."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.transcription.dates import dates_in, months_in, years_in
from sara_abstain.transcription.numbers import numbers_in


@pytest.mark.parametrize(
    ("line", "values", "sums"),
    [
        ("She made $62,000.50, and 3 kids ate it.", [62_000.5, 3], [62_000.5]),
        ("About $62k, or 1.2 million.", [62_000, 1_200_000], [62_000, 1_200_000]),
        ("sixty-two thousand four hundred and six dollars", [62_406], [62_406]),
        ("twenty-five hundred, or a hundred and ten", [2500, 110], [2500]),
        ("a couple of thousand, or two and a half thousand", [2000, 2500], [2000, 2500]),
        ("nothing, or several thousand", [1000], []),
        ("forty-eight grand", [48_000], [48_000]),
        ("his twenty-fourth birthday", [24], []),
        ("between five and six hundred bucks", [5, 600], [600]),
        ("In 2017 she ran 5 km to 4410 Oak Street", [2017, 5, 4410], []),
        ("$700-$880 a month", [700, 880], [700, 880]),
        ("Ann, 180.50, at 6.25%, on 05.01.2017", [180.5, 6.25, 5.01, 2017], [180.5]),
        ("2017-01-05,Ann,500,20", [2017, 1, 5, 500, 20], []),
    ],
)
def test_numbers(line, values, sums):
    found = numbers_in(line)
    assert [number.value for number in found] == values
    assert [number.value for number in found if number.is_sum] == sums


@given(st.integers(0, 10**11), st.sampled_from(["${:,.2f}", "$ {:.2f}", "{:,.2f} dollars", "{:.2f} USD"]))
def test_a_sum_is_found_however_it_is_written(cents, style):
    [found] = numbers_in(f"It came to {style.format(cents / 100)}.")
    assert (found.value, found.is_sum) == (cents / 100, True)


STYLES = ["%Y-%m-%d", "%d %B %Y", "%B %d, %Y", "%b. %d %Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%b-%y", "%dth of %B"]


@given(st.dates(date(1900, 1, 1), date(2099, 1, 1)), st.sampled_from(STYLES))
def test_a_date_is_found_however_it_is_written(day, style):
    line = f"He paid $1,250.10 on {day:{style}}, at last."
    [mention] = dates_in(line)
    assert any(reading.matches(day.year, day.month, day.day) for reading in mention.days)
    assert day.month in months_in(line)


@pytest.mark.parametrize(
    ("line", "years"),
    [
        ("$2017 in 2016, and 2,015 more", {2016}),
        ("in twenty seventeen", {2017}),
        ("married twenty years, and both forty-eight", set()),
        ("the summer of '16", {16}),
        ("May 2017 to March 2018", {2017, 2018}),
    ],
)
def test_years(line, years):
    assert years_in(line) == years
    assert not list(dates_in(line))


@given(
    st.lists(st.sampled_from([*"$,./-1 90km", "May", "and", " a ", "half", "ten", "hundred"])).map("".join)
)
def test_any_line_is_read_without_error(line):
    assert all(number.words in line and number.value >= 0 for number in numbers_in(line))
    assert all(0 < day.month < 13 for mention in dates_in(line) for day in mention.days)
    assert all(year >= 0 for year in years_in(line))
