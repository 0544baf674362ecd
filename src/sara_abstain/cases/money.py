"""Dollar amounts as people and spreadsheets write them."""

import re

MAX_DOLLARS = 10**15

_CURRENCY = re.compile(r"\A(?:US ?\$|\$|USD) ?| ?(?:US ?\$|\$|USD|dollars?)\Z", re.IGNORECASE)
_AMOUNT = re.compile(r"(?:\d+|[1-9]\d{0,2}([, '\u2019])\d{3}(?:\1\d{3})*)(?:\.\d*)?|\.\d+", re.ASCII)
_NEGATIVE = re.compile(r"[-\u2212(].*\d.*|[\d,.]+-")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_DIGITS_AND_SEPARATORS = re.compile(r"\d[\d., ]*")


def parse_dollars(text: str) -> float:
    """The amount in a text such as `1234`, `$1,234.00` or `1 234 USD`.

    Raises:
        ValueError: The text is no amount, is negative, or can be read in two ways.
    """
    written = " ".join(text.split())
    number = _CURRENCY.sub("", written)
    shown = repr(written[:40])
    if number == "-" and written != "-":  # the accounting format's zero
        return 0.0
    if _POINT_OR_THOUSANDS.fullmatch(number):
        raise ValueError(f"{shown} can be read in two ways. Write {number.replace('.', '')} or {number}0.")
    if _AMOUNT.fullmatch(number):
        amount = float(re.sub(r"[^\d.]", "", number))
        if amount >= MAX_DOLLARS:
            raise ValueError(f"{shown} is too large. Amounts have at most 15 digits before the point.")
        return amount
    if _DIGITS_AND_SEPARATORS.fullmatch(number):
        raise ValueError(f"{shown} has unclear separators. Write it like 1234.56, with a point for cents.")
    if _NEGATIVE.fullmatch(number[:40]):
        raise ValueError(f"{shown} is negative. Give the tax owed, which is 0 or more.")
    raise ValueError(f"{shown} is not a dollar amount. Write it like 1234 or $1,234.56.")
