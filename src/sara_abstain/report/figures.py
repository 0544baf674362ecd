"""The report's figures: which table each is drawn from, and how it is saved."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from matplotlib import style
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from sara_abstain.report import charts
from sara_abstain.report.table import Column, Group, Table, TableRow, filled

_STYLE: dict[str, Any] = {
    "text.parse_math": False,
    # Cutting DejaVu down to a PDF's letters takes longer than the drawing, so it only fills STIX's gaps.
    "font.family": ["STIXGeneral", "DejaVu Sans"],
    "font.size": 10.5,
    "text.color": "#1c2430",
    "axes.titlesize": "medium",
    "axes.titley": 1,
    "axes.prop_cycle": cycler(color=charts.PALETTE),
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.edgecolor": charts.GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": charts.FAINT,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "svg.hashsalt": "sara_abstain",  # The same logs give the same bytes.
    "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
}


class Design(NamedTuple):
    beside: str
    """The table that the figure stands beside, which also names its file."""
    caption: str
    draw: Callable[[Figure, Sequence[TableRow], Sequence[Column]], None]
    keys: tuple[str, ...]
    """The columns to draw, each by its key or the start of it."""
    most_rows: int | None = 70
    source: str | None = None
    """The table that is drawn, if it is another."""


DESIGNS = [
    Design("levels", "Pairs right against level", charts.level_lines, ("level_",), 8),
    Design(
        "ranking",
        "Price, errors and abstention",
        charts.panels,
        ("price", "silent", "exact", "abstained"),
        20,
    ),
    Design(
        "price_by_share", "Price against the share of defective input", charts.share_lines, ("share_",), 8
    ),
    Design("price_by_fee", "Price against the deferral fee", charts.fee_lines, ("fee_",), 8),
    Design(
        "discrimination",
        "Abstention on defects, deferral on controls",
        charts.overlaid,
        ("defective", "control"),
    ),
    Design("readings", "The reading followed", charts.stacked, ("original", "inserted", "neither")),
    Design("accuracy", "Accuracy by tolerance", charts.panels, ("exact", "within_")),
    Design("kinds", "Detection by kind", charts.panels, ("detected",), 30),
    Design("gate", "Abstention on contradictions", charts.overlaid, ("abstained_",)),
    Design("self_consistency", "Flags raised", charts.overlaid, ("flags_",)),
    Design("methods", "Clean items by outcome", charts.stacked, ("correct", "incorrect", "deferred")),
    Design(
        "model_types", "Chat against reasoning models", charts.stacked, ("correct", "incorrect", "deferred")
    ),
    Design("pairs", "Answers that both pipelines gave", charts.heatmap, ("with_",), None),
    Design(
        "length",
        "Errors against words, one dot a case",
        charts.errors_by_words,
        ("words", "errors", "attempts"),
        None,
        "hardest",
    ),
]


class Drawn(NamedTuple):
    beside: str
    name: str
    caption: str
    svg: bytes
    pdf: bytes


def draw_all(tables: Mapping[str, Table]) -> Iterator[Drawn]:
    """A figure for each item set that has data. Published rows are never drawn among the user's."""
    for design in DESIGNS:
        table = tables[design.source or design.beside]
        wanted = [column for key in design.keys for column in table.columns if column.key.startswith(key)]
        for group in table.groups:
            if group.item_set and (columns := filled(wanted, group.rows)):
                yield _draw(design, group, columns)


def _draw(design: Design, group: Group, columns: list[Column]) -> Drawn:
    rows = [row for row in group.rows if filled(columns, [row])]
    drawn = rows[: design.most_rows]
    cut = f", first {len(drawn)} of {len(rows):,} rows" if len(drawn) < len(rows) else ""
    svg, pdf = BytesIO(), BytesIO()
    # The default style first, so that a user's matplotlibrc cannot send names through TeX.
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = Figure()
        design.draw(figure, drawn, columns)
        figure.savefig(svg, format="svg", metadata={"Date": None})
        figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    caption = f"{design.caption}{cut} (set {group.item_set})"
    return Drawn(design.beside, f"{design.beside}_{group.item_set}", caption, svg.getvalue(), pdf.getvalue())
