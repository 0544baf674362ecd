"""CSV and JSON: every row, with raw numbers."""

import csv
import json
from collections.abc import Iterable, Iterator
from io import StringIO

from sara_abstain.cases.files.spreadsheet import as_text
from sara_abstain.report.answers import Answer
from sara_abstain.report.content import Report
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.table import Table, Unit

FORMAT = 1
FlatRow = dict[str, float | str | None]

_SPREADS: dict[Unit, tuple[str, ...]] = {
    "rate": ("low", "high"),
    "points": ("margin",),
    "price": ("margin",),
    "price_gap": ("margin",),
}


def records(table: Table) -> Iterator[FlatRow]:
    for group in table.groups:
        for row in group.rows:
            record: FlatRow = {
                "source": "published" if group.citation else "measured",
                "set": group.item_set,
                "partial": group.partial,
                "log": row["log"].value,
            }
            for column in table.columns:
                cell = row[column.key]
                record[column.key] = cell.value
                record |= {f"{column.key}_{end}": getattr(cell, end) for end in _SPREADS.get(column.unit, ())}
            yield record | {"about": group.heading, "citation": group.citation}


def as_csv(flat: Iterable[FlatRow]) -> str:
    rows = list(flat)
    lines = [*map(list, rows[:1]), *(row.values() for row in rows)]
    text = StringIO()
    csv.writer(text).writerows([as_text(v) if isinstance(v, str) else v for v in line] for line in lines)
    return text.getvalue()


def as_json(report: Report) -> str:
    tables = {
        name: {"title": table.title, "about": table.about, "rows": list(records(table))}
        for name, table in report.tables.items()
    }
    content = {
        "format": FORMAT,
        "answers": [_answer(s, answer) for s, answer in zip(report.sets, report.answers, strict=True)],
        "notices": report.notices,
        "schedule": report.policy.schedule.model_dump(),
        "max_silent_errors": report.policy.max_silent_errors / 100,
        "tables": tables,
    }
    return json.dumps(content, indent=1, allow_nan=False) + "\n"


def _answer(item_set: ItemSet, answer: Answer) -> dict[str, object]:
    method = answer.deploy
    deploy = method and {"log": method.run.number, "model": method.model, "method": method.name}
    return {
        "set": item_set.name,
        "headline": answer.headline,
        "deploy": deploy,
        "caveats": answer.caveats,
        "left_out": item_set.left_out,
    }
