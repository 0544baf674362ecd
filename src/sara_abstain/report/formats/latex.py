"""A table for a paper. It needs the packages booktabs and graphicx."""

from collections.abc import Iterable

from sara_abstain.report.display import Shown, omission, printable, shown_row
from sara_abstain.report.table import Table, filled

_ESCAPES = str.maketrans(
    {
        **{special: f"\\{special}" for special in "&%$#_{}"},
        # After a row's \\, a bracket or a star would be read as that command's argument.
        **{special: f"{{{special}}}" for special in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "±": r"$\pm$",
        "·": r"$\cdot$",
        "\N{MINUS SIGN}": "$-$",
        "\N{EN DASH}": "--",
    }
)


def render(whole: Table) -> str:
    """One float for each group, so that a paper can take a set's rows or the published ones alone."""
    table = whole.for_reading()
    lines = ["% Needs \\usepackage{booktabs,graphicx}"]
    for group in table.groups:
        columns = filled(table.columns, group.rows)
        alignment = "".join("l" if column.unit == "text" else "r" for column in columns)
        caption = f"{table.title}. {group.heading}. {table.about} {omission(group) if group.omitted else ''}"
        lines += [
            r"\begin{table}",
            r"\centering",
            rf"\caption{{{_text(caption.strip())}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{alignment}}}",
            r"\toprule",
            _line(Shown(column.heading) for column in columns),
            r"\midrule",
            *(_line(shown_row(row, columns, group)) for row in group.rows),
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
            "",
        ]
    return "\n".join(lines)


def _line(cells: Iterable[Shown]) -> str:
    return " & ".join(map(_cell, cells)) + r" \\"


def _cell(cell: Shown) -> str:
    return _text(cell.value) + (rf" {{\scriptsize {_text(cell.details)}}}" if cell.details else "")


def _text(text: str) -> str:
    return printable(text).translate(_ESCAPES)
