"""Cells as people read them."""

import re
import unicodedata
from typing import NamedTuple

from sara_abstain.report.table import Cell, Column, Group, TableRow, Unit

_MINUS, _DASH = "\N{MINUS SIGN}", "\N{EN DASH}"


class Shown(NamedTuple):
    value: str
    spread: str = ""
    verdict: str = ""

    @property
    def details(self) -> str:
        return " ".join(filter(None, [self.spread, self.verdict and f"({self.verdict})"]))

    def __str__(self) -> str:
        return f"{self.value} {self.details}".strip()


def shown_row(row: TableRow, columns: list[Column], group: Group) -> list[Shown]:
    return [shown(row[column.key], column.unit, published=bool(group.citation)) for column in columns]


def shown(cell: Cell, unit: Unit, *, published: bool = False) -> Shown:
    if isinstance(cell.value, str):
        return Shown(printable(cell.value))
    if cell.value is None:
        return Shown(_published_range(cell))
    if unit in ("price", "price_gap"):
        amount = f"{_sign(cell.value, plus=unit == 'price_gap')}${abs(cell.value):,.2f}"
        return Shown(amount, _margin(cell.margin, 2), cell.verdict)
    if unit == "points":
        points = f"{_sign(cell.value, plus=True)}{abs(cell.value) * 100:.1f}"
        return Shown(points, _margin(cell.margin and cell.margin * 100, 1), cell.verdict)
    if unit in ("rate", "share"):
        # A paper's 77% must not gain a decimal place that it never had.
        percent = f"{cell.value * 100:g}%" if published else f"{cell.value:.1%}"
        if cell.low is None or cell.high is None:
            return Shown(percent)
        return Shown(percent, f"[{cell.low * 100:.1f}, {cell.high * 100:.1f}]")
    return Shown(_plain(cell.value, unit))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def printable(text: str) -> str:
    """One line, with terminal escapes and other invisible controls spelt out."""
    if text.isprintable():
        return text
    return "".join(map(_spelt_out, " ".join(text.split())))


def pieces(name: str) -> list[str]:
    """Where a long name may go on to another line."""
    return re.split(r"(?<=[/+:])(?=\w)", name)


def omission(group: Group) -> str:
    return f"{group.omitted:,} more in the CSV and JSON."


def _plain(value: float, unit: Unit) -> str:
    if unit == "dollars":
        return f"${value:,.{2 if value >= 1 else 4}f}"
    if unit == "ratio":
        return f"{_sign(value, plus=False)}{abs(value):.2f}"
    return f"{value:,.1f}".removesuffix(".0")


def _margin(margin: float | None, places: int) -> str:
    """Cases that did not vary give no margin. One of 0 would claim that no case ever will."""
    return f"± {margin:,.{places}f}" if margin and round(margin, places) else ""


def _spelt_out(character: str) -> str:
    hidden = unicodedata.category(character).startswith("C")
    return character.encode("unicode_escape").decode() if hidden else character


def _sign(value: float, *, plus: bool) -> str:
    if round(value, 9) == 0:
        return ""
    return _MINUS if value < 0 else "+" * plus


def _published_range(cell: Cell) -> str:
    if cell.high is None:
        return ""
    if cell.low is None:
        return f"at most {cell.high * 100:g}%"
    return f"{cell.low * 100:g}{_DASH}{cell.high * 100:g}%"
