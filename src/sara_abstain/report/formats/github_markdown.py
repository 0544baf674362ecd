"""The report in GitHub's Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from sara_abstain.core.markup import escape
from sara_abstain.report.answers import Answer
from sara_abstain.report.content import TITLE, Report
from sara_abstain.report.display import omission, printable, shown_row
from sara_abstain.report.figures import Drawn
from sara_abstain.report.table import Table, filled


def render(report: Report, figures: Sequence[Drawn]) -> str:
    blocks = [f"# {TITLE}"]
    for answer in report.answers[:1]:
        blocks += [f"## {_text(answer.headline)}", *_answer(answer)]
    if report.notices:
        blocks += ["## Read this first", _bullets(report.notices)]
    for section, tables in report.filled_sections.items():
        blocks.append(f"## {section}")
        for table in tables:
            blocks += _table(table.for_reading())
            for figure in figures:
                if figure.beside == table.name:
                    blocks += [f"![{table.title}](figures/{figure.name}.svg)", _text(figure.caption)]
    for answer in report.answers[1:]:
        blocks += ["## Another set", _text(f"{answer.headline}."), *_answer(answer)]
    blocks += ["## Notes", _bullets(report.notes)]
    return "\n\n".join(blocks) + "\n"


def _answer(answer: Answer) -> list[str]:
    figures = [f"{name}: {figure}" for name, figure in answer.figures.items()]
    return [_text(answer.about), _bullets([*figures, *answer.caveats])]


def _table(table: Table) -> Iterator[str]:
    yield f"### {table.title}"
    yield _text(table.about)
    for group in table.groups:
        yield f"**{_text(group.heading)}**"
        columns = filled(table.columns, group.rows)
        lines = [
            [_text(column.heading) for column in columns],
            ["---" if column.unit == "text" else "---:" for column in columns],
            *([_text(str(cell)) for cell in shown_row(row, columns, group)] for row in group.rows),
        ]
        yield "\n".join(f"| {' | '.join(line)} |" for line in lines)
        if group.omitted:
            yield omission(group)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {_text(line)}" for line in lines)


def _text(text: str) -> str:
    return escape(printable(text), also="$#")
