"""CSV cells that a spreadsheet shows as they are, rather than running or converting them."""

import re

_FORMULA = r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n]"
# 007 would lose its zeros, a long code its last digits, and 2017-3 would become a date.
_CODE = r"(?:0\d+|\d{12,}|\d+(?:[-/:eE]\d+)+)\Z"
# A cell that already looks escaped is escaped again, so that the two functions are exact inverses.
_AT_RISK = re.compile(rf"'*(?:{_FORMULA}|{_CODE})")


def as_text(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would not leave as text."""
    return f"'{cell}" if _AT_RISK.match(cell) else cell


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and _AT_RISK.match(cell) else cell
