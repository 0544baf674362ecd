"""Dollar amounts as people and spreadsheets write them."""

import re
from decimal import Decimal
from typing import SupportsFloat

MAX_DOLLARS = 10**15

_CURRENCY = re.compile(r"\A(?:US ?\$|\$|USD) ?| ?(?:US ?\$|\$|USD|dollars?)\Z", re.IGNORECASE)
_AMOUNT = re.compile(r"(?:\d+|[1-9]\d{0,2}([, '\u2019])\d{3}(?:\1\d{3})*)(?:\.\d*)?|\.\d+", re.ASCII)
# R writes 100000 as 1e+05.
_EXPONENT = re.compile(r"\d(?:\.(\d+))?e\+?(\d\d?)", re.ASCII | re.IGNORECASE)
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
    if number == "-" and written != "-":  # the accounting format's zero
        return 0.0
    if fault := _fault(number):
        raise ValueError(f"{written[:40]!r} {fault}")
    amount = float(re.sub(r"[, '\u2019]", "", number))
    if amount >= MAX_DOLLARS:
        raise ValueError(f"{written[:40]!r} is too large. Amounts have at most 15 digits before the point.")
    return amount


def as_money(amount: SupportsFloat, *, grouped: bool = True) -> str:
    """For people to read: `$1,234` or `$1,234.50`."""
    return f"${float(amount):{',' if grouped else ''}.2f}".removesuffix(".00")


def write_dollars(amount: float) -> str:
    """A plain number that `parse_dollars` reads as exactly this amount."""
    number = f"{Decimal(repr(amount)):f}".removesuffix(".0")
    return f"{number}0" if _POINT_OR_THOUSANDS.fullmatch(number) else number


def _fault(number: str) -> str | None:
    if _POINT_OR_THOUSANDS.fullmatch(number):
        return f"can be read in two ways. Write {number.replace('.', '')} or {number}0."
    if _AMOUNT.fullmatch(number):
        return None
    if exponent := _EXPONENT.fullmatch(number):
        rounded = exponent[1] and len(exponent[1]) < int(exponent[2])
        return "may have been rounded. Write all of its digits." if rounded else None
    if _DIGITS_AND_SEPARATORS.fullmatch(number):
        return "has unclear separators. Write it like 1234.56, with a point for cents."
    if _NEGATIVE.fullmatch(number[:40]):
        return "is negative. Give the tax owed, which is 0 or more."
    return "is not a dollar amount. Write it like 1234 or $1,234.56."
