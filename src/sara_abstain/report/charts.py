"""Kinds of plot. Each draws one group of a table's rows, so a figure never disagrees with its table."""

import math
import textwrap
from collections.abc import Sequence
from functools import partial

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sara_abstain.report.display import printable, shown
from sara_abstain.report.table import Cell, Column, TableRow

BLUE, ORANGE, GREY = "#1f5fa8", "#d9730d", "#b4bcc8"
PALETTE = [BLUE, ORANGE, "#13866f", "#a4458f", "#56b4e9", "#7a6a00", "#444c59", "#c23b3b"]
WIDTH, _LINE = 9.0, 0.17
"""In inches."""
_LABEL_WIDTH, _LONGEST_LABEL = 52, 160
FAINT = "#e8ebf0"
_DOLLARS = "${x:,.0f}"


def panels(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """One panel for each column, with a dot and its interval for each row."""
    for axes, column in zip(_by_row(figure, rows, len(columns)), columns, strict=True):
        cells = [row[column.key] for row in rows]
        _dots(axes, cells, BLUE)
        if column.unit == "price":
            _price_axis(axes, [_number(cell) for cell in cells])
        else:
            _rate_axis(axes, ticks=3 if len(columns) > 1 else 5)
        axes.set_title(column.heading.replace(", ", ",\n"))


def overlaid(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """Several columns of rates in one panel."""
    [axes] = _by_row(figure, rows, least_lines=2)
    for index, column in enumerate(columns):
        shift = (index - (len(columns) - 1) / 2) * 0.6 / len(columns)
        _dots(axes, [row[column.key] for row in rows], PALETTE[index], shift, column.heading)
    _rate_axis(axes)
    figure.legend(loc="upper right", ncols=len(columns))


def stacked(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    [axes] = _by_row(figure, rows)
    starts = [0.0] * len(rows)
    for column, colour in zip(columns, [BLUE, ORANGE, GREY], strict=False):
        widths = [_number(row[column.key]) for row in rows]
        axes.barh(range(len(rows)), widths, 0.68, left=starts, color=colour, label=column.heading)
        starts = [start + width for start, width in zip(starts, widths, strict=True)]
    if columns[0].unit == "rate":
        _rate_axis(axes)
    figure.legend(loc="upper right", ncols=len(columns))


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
    labels = _labels(rows, 2 * _LABEL_WIDTH)
    legend = sum(label.count("\n") + 1.3 for label in labels) * _LINE
    [axes] = _framed(figure, height=2.2, left=0.9, top=0.1, bottom=0.65 + legend)
    for index, row in enumerate(rows):
        places = [place + (index - (len(rows) - 1) / 2) * apart for place in _places(columns)]
        axes.plot(places, [_number(row[column.key]) for column in columns], marker="o", markersize=4)
    axes.set_xlabel(across)
    figure.legend(axes.get_lines(), labels, loc="lower center")
    return axes


def _places(columns: Sequence[Column]) -> list[float]:
    """Each column's key ends in its place on the horizontal axis."""
    return [float(column.key.rpartition("_")[2]) for column in columns]


def heatmap(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    """Correct and incorrect counts side by side."""
    halves = {"correct": "Blues", "incorrect": "Oranges"}
    named = [row for row in rows if row["count"].value == "correct"]
    for axes, (count, colours) in zip(_by_row(figure, named, 2), halves.items(), strict=True):
        half = [row for row in rows if row["count"].value == count]
        counts = [[_number(row[column.key]) for column in columns] for row in half]
        top = max(1.0, *(value for line in counts for value in line if not math.isnan(value)))
        axes.imshow(counts, cmap=colours, vmin=0, vmax=top * 1.15, aspect="auto", interpolation="none")
        for y, row in enumerate(half):
            for x, column in enumerate(columns):
                ink = "white" if counts[y][x] > 0.7 * top else "black"
                axes.text(x, y, shown(row[column.key], "count").value, ha="center", va="center", color=ink)
        axes.set_xticks(range(len(columns)), [_short(column.heading) for column in columns], size="small")
        axes.set_title(count.capitalize())
        axes.grid(visible=False)


def errors_by_words(figure: Figure, rows: Sequence[TableRow], columns: Sequence[Column]) -> None:
    [axes] = _framed(figure, height=2.3, left=0.9, top=0.1, bottom=0.55)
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


def _rate_axis(axes: Axes, ticks: int = 5) -> None:
    axes.set(xlim=(-0.06, 1.06), xticks=[step / (ticks - 1) for step in range(ticks)])
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _price_axis(axes: Axes, prices: Sequence[float]) -> None:
    if _spans_magnitudes(prices):
        axes.set_xscale("symlog", linthresh=10)
        axes.set_xlim(-2, axes.get_xlim()[1] * 2)
        axes.locator_params(axis="x", numticks=2)
    else:
        right = max(1, axes.get_xlim()[1])
        axes.set_xlim(-0.04 * right, right)
        axes.xaxis.set_major_locator(MaxNLocator(2, integer=True))
    axes.xaxis.set_major_formatter(_DOLLARS)


def _spans_magnitudes(prices: Sequence[float]) -> bool:
    """One ruinous method would otherwise flatten all the rest."""
    return max(prices) > max(2000, 20 * min(prices))


def _by_row(figure: Figure, rows: Sequence[TableRow], count: int = 1, least_lines: int = 1) -> list[Axes]:
    """Panels side by side, with the rows named at their left."""
    labels = _labels(rows, _LABEL_WIDTH)
    lines = [label.split("\n") for label in labels]
    font = FontProperties()
    points = max(text_to_path.get_text_width_height_descent(t, font, False)[0] for own in lines for t in own)
    height = len(rows) * (max(least_lines, *map(len, lines)) + 0.4) * _LINE
    left = min(points / 72 + 0.2, 0.6 * WIDTH)
    all_axes = _framed(figure, height, left, top=0.45, bottom=0.3, count=count)
    for axes in all_axes:
        axes.set(ylim=(len(rows) - 0.5, -0.5), yticks=[])
        across = axes.get_yaxis_transform()
        axes.hlines(range(len(rows)), 0, 1, FAINT, linewidth=0.8, transform=across, zorder=0)
    all_axes[0].set_yticks(range(len(rows)), labels, linespacing=0.95)
    return all_axes


def _framed(
    figure: Figure, height: float, left: float, top: float, bottom: float, count: int = 1
) -> list[Axes]:
    """In inches. Matplotlib's own layout would measure every label several times, and double the time."""
    whole = top + height + bottom
    figure.set_size_inches(WIDTH, whole)
    margins = {"left": left / WIDTH, "right": 0.965, "top": 1 - top / whole, "bottom": bottom / whole}
    all_axes = list(figure.subplots(1, count, squeeze=False, gridspec_kw=margins | {"wspace": 0.3})[0])
    for axes in all_axes:
        axes.xaxis.set_label_coords(0.5, -0.3 / height)
        axes.yaxis.set_label_coords(-0.7 / (WIDTH - left), 0.5)
    return all_axes


def _labels(rows: Sequence[TableRow], width: int) -> list[str]:
    """A model goes without its provider, unless two would then have one name."""
    names = {str(row["model"].value) for row in rows}
    bare = {name: name.rpartition("/")[2] or name for name in names}
    models = bare if len(set(bare.values())) == len(names) else {name: name for name in names}

    def label(row: TableRow) -> str:
        rest = (str(row[key].value) for key in ("method", "kind") if key in row)
        return textwrap.fill(_short(" · ".join([models[str(row["model"].value)], *rest])), width)

    return list(map(label, rows))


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
