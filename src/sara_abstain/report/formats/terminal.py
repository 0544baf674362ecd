"""The report in a terminal. The answer comes last, where it stays on the screen."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import rich.table
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from sara_abstain.report.content import Report
from sara_abstain.report.display import omission, printable, shown_row
from sara_abstain.report.table import Column, Group, Table, filled

_MOST_ROWS = 15
_PIPED_WIDTH = 180


class _Strip(NamedTuple):
    column: Column
    cells: list[str]
    width: int


def show(report: Report, page: Path) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    for table in report.tables.values():
        _show_table(console, table)
    for notice in report.notices:
        _say(console, notice, "yellow")
    for answer in report.answers:
        console.print()
        _say(console, answer.about, "cyan")
        _say(console, answer.headline, "bold")
        for line in answer.lines:
            _say(console, f"  {line}")
    console.print()
    _say(console, f"Wrote {page}, which has the figures, the rates' intervals and the items.")


def _show_table(console: Console, table: Table) -> None:
    if not table.groups:
        _say(console, f"{table.title}: no data. {table.needs}", "dim")
        return
    console.print()
    _say(console, table.title, "bold underline")
    for group in table.for_reading(_MOST_ROWS).groups:
        _say(console, group.heading, "italic" if group.citation else "cyan")
        for grid in _grids(table, group, console.width):
            console.print(grid, crop=False)
        if group.omitted:
            _say(console, omission(group), "dim")
        console.print()


def _say(console: Console, text: str, style: str = "") -> None:
    console.print(Text(printable(text), style), soft_wrap=True)


def _grids(table: Table, group: Group, width: int) -> Iterator[rich.table.Table]:
    """Columns that do not fit go to a further grid, which names the rows again. No number is ever cut."""
    strips = [_strip(column, group, width) for column in filled(table.columns, group.rows)]
    names = strips[:2]
    grid = list(names)
    for strip in strips[2:]:
        if len(grid) > len(names) and sum(one.width + 2 for one in [*grid, strip]) > width:
            yield _grid(grid)
            grid = list(names)
        grid.append(strip)
    yield _grid(grid)


def _strip(column: Column, group: Group, width: int) -> _Strip:
    shown = [shown_row(row, [column], group)[0] for row in group.rows]
    cells = [cell.value if column.unit == "rate" else str(cell) for cell in shown]
    needed = max(map(cell_len, [*cells, *printable(column.heading).split()]))
    return _Strip(column, cells, min(needed, max(20, width // 3 - 2)) if column.unit == "text" else needed)


def _grid(strips: list[_Strip]) -> rich.table.Table:
    width = sum(strip.width + 2 for strip in strips) - 1
    grid = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), width=width)
    for strip in strips:
        grid.add_column(
            Text(printable(strip.column.heading)),
            justify="left" if strip.column.unit == "text" else "right",
            width=strip.width,
            overflow="fold",
        )
    for line in zip(*(strip.cells for strip in strips), strict=True):
        grid.add_row(*map(Text, line))
    return grid
