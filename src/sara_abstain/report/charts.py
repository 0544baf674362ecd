"""Kinds of plot. Each draws one group of a table's rows, so a figure never disagrees with its table."""

import math
from collections.abc import Sequence
from functools import partial

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sara_abstain.report.display import printable, shown
from sara_abstain.report.table import Cell, Column, TableRow

BLUE, ORANGE, GREY = "#1f5fa8", "#d9730d", "#b4bcc8"
PALETTE = [BLUE, ORANGE, "#13866f", "#a4458f", "#56b4e9", "#7a6a00", "#444c59", "#c23b3b"]
WIDTH = 10.5
_LONGEST_LABEL = 64
_DOLLARS = "${x:,.0f}"


def panels(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """One panel for each column, with a dot and its interval for each row."""
    _fit(figure, len(rows))
    for axes, column in zip(_side_by_side(figure, len(columns)), columns, strict=True):
        cells = [row[column.key] for row in rows]
        _dots(axes, cells, BLUE)
        if column.unit == "price":
            _price_axis(axes, [_number(cell) for cell in cells])
        else:
            _rate_axis(axes)
        axes.set_title(column.heading)
    _name_rows(figure.axes[0], rows)


def overlaid(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """Several columns of rates in one panel."""
    _fit(figure, len(rows) * 1.3 + 1)
    axes = figure.subplots()
    for index, column in enumerate(columns):
        shift = (index - (len(columns) - 1) / 2) * 0.6 / len(columns)
        _dots(axes, [row[column.key] for row in rows], PALETTE[index], shift, column.heading)
    _rate_axis(axes)
    _name_rows(axes, rows)
    figure.legend(loc="outside upper right", ncols=len(columns))


def stacked(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    _fit(figure, len(rows) + 1)
    axes = figure.subplots()
    starts = [0.0] * len(rows)
    for column, colour in zip(columns, [BLUE, ORANGE, GREY], strict=False):
        widths = [_number(row[column.key]) for row in rows]
        axes.barh(range(len(rows)), widths, 0.68, left=starts, color=colour, label=column.heading)
        starts = [start + width for start, width in zip(starts, widths, strict=True)]
    if columns[0].unit == "rate":
        _rate_axis(axes)
    _name_rows(axes, rows)
    figure.legend(loc="outside upper right", ncols=len(columns))


def _price_lines(
    figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column], across: str, ticks: str
) -> None:
    axes = _lines(figure, rows, columns, across)
    axes.xaxis.set_major_formatter(ticks)
    highest = [max(_number(row[column.key]) for column in columns) for row in rows]
    if _spans_magnitudes(highest):
        axes.set_yscale("symlog", linthresh=10)
        axes.set_ylim(top=max(highest) * 2)
    axes.set_ylim(bottom=0)
    axes.set_ylabel("Break-even price")
    axes.yaxis.set_major_formatter(_DOLLARS)


share_lines = partial(_price_lines, across="Defective input", ticks="{x:g}%")
fee_lines = partial(_price_lines, across="Deferral fee", ticks=_DOLLARS)


def level_lines(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """The lines are set a little apart, since methods often tie at 0 or 100%."""
    axes = _lines(figure, rows, columns, "Level", apart=0.04)
    for line, row in zip(axes.get_lines(), rows, strict=True):
        lows, highs = zip(*(_interval(row[column.key]) for column in columns), strict=True)
        axes.vlines(line.get_xdata(), lows, highs, color=line.get_color(), alpha=0.3, linewidth=2)
    axes.set(ylabel="Pairs right", ylim=(-0.04, 1.04), xticks=_places(columns))
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _lines(
    figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column], across: str, apart: float = 0
) -> Axes:
    """A line for each row."""
    figure.set_size_inches(WIDTH, 3.2)
    axes = figure.subplots()
    for index, row in enumerate(rows):
        places = [place + (index - (len(rows) - 1) / 2) * apart for place in _places(columns)]
        axes.plot(places, [_number(row[column.key]) for column in columns], marker="o", markersize=4)
    axes.set_xlabel(across)
    figure.legend(axes.get_lines(), [_label(row) for row in rows], loc="outside right upper")
    return axes


def _places(columns: Sequence[Column]) -> list[float]:
    """Each column's key ends in its place on the horizontal axis."""
    return [float(column.key.rpartition("_")[2]) for column in columns]


def heatmap(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """Correct and incorrect counts side by side."""
    _fit(figure, len(rows) * 0.65 + 1)
    halves = {"correct": "Blues", "incorrect": "Oranges"}
    for axes, (count, colours) in zip(_side_by_side(figure, 2), halves.items(), strict=True):
        half = [row for row in rows if row["count"].value == count]
        counts = [[_number(row[column.key]) for column in columns] for row in half]
        top = max(1.0, *(value for line in counts for value in line if not math.isnan(value)))
        axes.imshow(counts, cmap=colours, vmin=0, vmax=top * 1.15, aspect="auto", interpolation="none")
        for y, row in enumerate(half):
            for x, column in enumerate(columns):
                ink = "white" if counts[y][x] > 0.7 * top else "black"
                axes.text(x, y, shown(row[column.key], "count").value, ha="center", va="center", color=ink)
        axes.set_xticks(range(len(columns)), [_short(column.heading) for column in columns])
        axes.set_title(count.capitalize())
        axes.grid(visible=False)
        _name_rows(axes, half)


def errors_by_words(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    figure.set_size_inches(WIDTH, 3)
    axes = figure.subplots()
    words, errors, attempts = ([_number(row[column.key]) for row in rows] for column in columns)
    shares = [wrong / tried for wrong, tried in zip(errors, attempts, strict=True)]
    axes.scatter(words, shares, s=20, alpha=0.45, color=BLUE, linewidths=0, rasterized=len(rows) > 2000)
    axes.set(xlabel="Words in the case", ylabel="Incorrect attempts", ylim=(-0.05, 1.05))
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _dots(axes: Axes, cells: Sequence[Cell], colour: str, shift: float = 0, label: str | None = None) -> None:
    places = [index + shift for index in range(len(cells))]
    lows, highs = zip(*map(_interval, cells), strict=True)
    axes.hlines(places, lows, highs, color=colour, alpha=0.4, linewidth=2.5)
    axes.plot([_number(cell) for cell in cells], places, "o", color=colour, markersize=5.5, label=label)


def _rate_axis(axes: Axes) -> None:
    axes.set_xlim(-0.04, 1.04)
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _price_axis(axes: Axes, prices: Sequence[float]) -> None:
    if _spans_magnitudes(prices):
        axes.set_xscale("symlog", linthresh=10)
        axes.set_xlim(-2, axes.get_xlim()[1] * 2)
        axes.locator_params(axis="x", numticks=3)
    else:
        right = max(1, axes.get_xlim()[1])
        axes.set_xlim(-0.04 * right, right)
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
    axes.xaxis.set_major_formatter(_DOLLARS)


def _spans_magnitudes(prices: Sequence[float]) -> bool:
    """One ruinous method would otherwise flatten all the rest."""
    return max(prices) > max(2000, 20 * min(prices))


def _name_rows(axes: Axes, rows: Sequence[TableRow]) -> None:
    axes.set_yticks(range(len(rows)), [_label(row) for row in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)


def _side_by_side(figure: Figure, count: int) -> list[Axes]:
    return list(figure.subplots(1, count, sharey=True, squeeze=False)[0])


def _fit(figure: Figure, lines: float) -> None:
    figure.set_size_inches(WIDTH, 0.75 + 0.24 * lines)


def _label(row: TableRow) -> str:
    return _short(" · ".join(str(row[key].value) for key in ("model", "method", "kind") if key in row))


def _short(label: str) -> str:
    """Names of models and methods differ at their ends."""
    text = printable(label)
    return text if len(text) <= _LONGEST_LABEL else "…" + text[1 - _LONGEST_LABEL :]


def _number(cell: Cell) -> float:
    return cell.value if isinstance(cell.value, int | float) else math.nan


def _interval(cell: Cell) -> tuple[float, float]:
    if cell.low is not None and cell.high is not None:
        return cell.low, cell.high
    margin = cell.margin or 0
    return _number(cell) - margin, _number(cell) + margin
