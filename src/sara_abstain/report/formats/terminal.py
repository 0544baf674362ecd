"""The report on one screen: the answer, then as much else as fits. No name is ever cut."""

import math
import textwrap
from collections.abc import Iterator
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from sara_abstain.report.answers import NOTHING_SCORED
from sara_abstain.report.content import Report
from sara_abstain.report.display import counted, printable, shown
from sara_abstain.report.table import Cell, Column, TableRow, filled

WIDTH, HEIGHT = 80, 40
_COLUMNS = ("price", "silent_errors", "pairs_right", "right")
_KEPT_FOR_NOTICES, _KEPT_FOR_RANKING = 4, 8

Block = list[Text]
"""Lines that are shown whole or not at all."""


def show(report: Report, page: Path) -> None:
    lines: Block = []
    spent = shown(Cell(report.api_dollars), "dollars").value
    ending = [Text(), *_prose(spent and f"API use: {spent}"), *_prose(f"Every table and item: {page}")]

    def add(blocks: list[Block], what: str, kept: int = 0) -> None:
        """`kept` lines are left for what follows, but never at the cost of saying that more exists."""
        room = HEIGHT - _height(lines + ending)
        lines.extend(_fitting(blocks, what, min(room, max(1, room - kept))))

    if report.answers:
        answer = report.answers[0]
        figures = [f"{name:<29} {figure}" for name, figure in answer.figures.items()]
        lines += _prose(answer.headline, "bold")
        details = [_prose(answer.about, "cyan"), [Text(), *map(Text, figures), Text()]]
        add(details, "detail", kept=3)
        caveats = [_prose(caveat, bullet="- ") for caveat in answer.caveats]
        add(caveats, "caveat", kept=_KEPT_FOR_RANKING + _KEPT_FOR_NOTICES * bool(report.notices))
    else:
        lines += _prose(NOTHING_SCORED, "bold")
    add([_prose(notice, "yellow", "! ") for notice in report.notices], "notice", kept=_KEPT_FOR_RANKING)
    add([*_ranking(report)], "method")
    console = Console(highlight=False)
    for line in lines + ending:
        console.print(line, soft_wrap=True)


def _ranking(report: Report) -> Iterator[Block]:
    """The first set's, a block for each method. The first block has the headings too."""
    table = report.tables["ranking"]
    rows = table.groups[0].rows if table.groups else []
    if len(rows) < 2:
        return
    columns = filled([column for column in table.columns if column.key in _COLUMNS], rows)[:3]
    cells = [[column.heading for column in columns], *(_values(row, columns) for row in rows)]
    widths = [max(map(len, column)) + 2 for column in zip(*cells, strict=True)]
    headings, *numbers = ("".join(map(str.rjust, line, widths)) for line in cells)
    above = [Text(), *_row("Method", headings, "underline")]
    for row, its_numbers in zip(rows, numbers, strict=True):
        label = f"{row['model'].value} · {row['method'].value}"
        yield above + _row(label, its_numbers, "green" if row.best else "")
        above = []


def _values(row: TableRow, columns: list[Column]) -> list[str]:
    return [shown(row[column.key], column.unit).value for column in columns]


def _row(name: str, numbers: str, style: str) -> Block:
    """The numbers go under a name that leaves them no room."""
    lines, space = _prose(name, style, hanging="  "), WIDTH - len(numbers)
    if lines[-1].cell_len > space:
        lines.append(Text(style=style))
    lines[-1].append(" " * (space - lines[-1].cell_len) + numbers)
    return lines


def _fitting(blocks: list[Block], what: str, room: int) -> Block:
    """The first blocks, and a line on how many are left."""
    for count in range(min(len(blocks), room), -1, -1):
        lines = [line for block in blocks[:count] for line in block]
        if left := len(blocks) - count:
            lines.append(Text(f"({counted(left, f'more {what}')} on the page)", "dim"))
        if _height(lines) <= room:
            return lines
    return []


def _prose(text: str, style: str = "", bullet: str = "", hanging: str = "") -> Block:
    """A word that is too long is left for the terminal to wrap, so that it can still be copied."""
    wrapper = textwrap.TextWrapper(
        WIDTH, bullet, hanging or " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    return [Text(line, style) for line in wrapper.wrap(printable(text))]


def _height(lines: Block) -> int:
    return sum(max(1, math.ceil(cell_len(line.plain) / WIDTH)) for line in lines)
