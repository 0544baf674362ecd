"""The report in a terminal. The answer comes last, where it stays on the screen."""

from pathlib import Path

import rich.table
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from sara_abstain.report.content import Report
from sara_abstain.report.display import omission, printable, shown_row
from sara_abstain.report.table import Group, Table, filled

_MOST_ROWS = 15
_WIDEST_TEXT = 44


def show(report: Report, page: Path) -> None:
    console = Console(highlight=False)

    def say(text: str, style: str = "") -> None:
        console.print(Text(printable(text), style), soft_wrap=True)

    for table in report.tables.values():
        if not table.groups:
            say(f"{table.title}: no data. {table.needs}", "dim")
            continue
        console.print()
        say(table.title, "bold underline")
        for group in table.for_reading(_MOST_ROWS).groups:
            say(group.heading, "italic" if group.citation else "cyan")
            console.print(_grid(table, group), crop=False)
            if group.omitted:
                say(omission(group), "dim")
            console.print()
    for notice in report.notices:
        say(notice, "yellow")
    for answer in report.answers:
        console.print()
        say(answer.about, "cyan")
        say(answer.headline, "bold")
        for line in [*(f"{name}: {figure}" for name, figure in answer.figures.items()), *answer.caveats]:
            say(f"  {line}")
    console.print()
    say(f"Wrote {page}, which has the figures, the rates' intervals and the items.")


def _grid(table: Table, group: Group) -> rich.table.Table:
    """As wide as its numbers need: a narrow terminal wraps the lines, rather than lose digits."""
    columns = filled(table.columns, group.rows)
    lines = [
        [
            cell.value if column.unit == "rate" else str(cell)
            for column, cell in zip(columns, shown, strict=True)
        ]
        for shown in (shown_row(row, columns, group) for row in group.rows)
    ]
    grid = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    grid.width = 0
    for column, cells in zip(columns, zip(*lines, strict=True), strict=True):
        width = min(_WIDEST_TEXT, max(map(cell_len, [*cells, *printable(column.heading).split()])))
        heading = Text(printable(column.heading))
        grid.add_column(
            heading, justify="left" if column.unit == "text" else "right", width=width, overflow="fold"
        )
        grid.width += width + 2
    for line in lines:
        grid.add_row(*map(Text, line))
    return grid
