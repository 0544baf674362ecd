import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.core.money import MAX_DOLLARS, parse_dollars, write_dollars


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("1234", 1234),
        ("$1,234.00", 1234),
        ("$1.00", 1),
        ("$100.00", 100),
        (" $ 1,234,567.5 ", 1234567.5),
        ("USD 1234", 1234),
        ("US$1234", 1234),
        ("1\u00a0234 $", 1234),
        ("1'234.50", 1234.5),
        ("12 dollars", 12),
        ("0.125", 0.125),
        ("1234.567", 1234.567),
        (".5", 0.5),
        (" $-   ", 0),
        ("0E+00", 0),
        ("1e+05", 100000),
        ("1.02345E+04", 10234.5),
    ],
)
def test_an_amount_is_read_however_it_is_formatted(text, amount):
    assert parse_dollars(text) == amount


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.234", "two ways. Write 1234 or 1.2340"),
        ("$12.500", "two ways"),
        ("1.234,56", "separators"),
        ("1.234.567", "separators"),
        ("12,34", "separators"),
        ("1,234 567", "separators"),
        ("0,123", "separators"),
        ("1.02E+04", "rounded"),
        ("-5", "negative"),
        ("-$5", "negative"),
        ("$(1,234.00)", "negative"),
        ("9" * 400, "too large"),
        *(
            (text, "not a dollar amount")
            for text in ["", "$", "-", "nan", "inf", "€12", "12k", "5%", "1_000"]
        ),
    ],
)
def test_a_doubtful_amount_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_dollars(text)


@given(st.floats(0, MAX_DOLLARS, exclude_max=True) | st.integers(0, 10**6).map(lambda mills: mills / 1000))
def test_a_written_amount_reads_back_exactly(amount):
    assert parse_dollars(write_dollars(amount)) == amount


@given(st.text("0123456789$,. '-()eE+USD", max_size=12))
def test_any_text_is_an_amount_in_range_or_an_explained_error(text):
    try:
        outcome = parse_dollars(text)
    except ValueError as error:
        outcome = str(error)
    assert outcome.endswith(".") if isinstance(outcome, str) else 0 <= outcome < MAX_DOLLARS
