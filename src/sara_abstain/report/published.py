"""The papers' own figures, as groups of rows to set beside the user's."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from sara_abstain.report.table import Cell, Group, Table, TableRow


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "assets" / "published.toml").read_text(encoding="utf-8"))


def citations() -> list[str]:
    return [paper["citation"] for paper in _data()["papers"].values()]


def with_published(table: Table) -> Table:
    """A table with nothing of the user's stays empty, so that a paper's figures never pass for theirs."""
    if not table.groups:
        return table
    return replace(table, groups=[*table.groups, *map(_group, _data()["tables"].get(table.name, []))])


def _group(entry: dict[str, Any]) -> Group:
    paper = _data()["papers"][entry["paper"]]
    heading = f"Published, measured on other items: {paper['short']}, {entry['where']}"
    columns = entry.get("columns")
    named = (zip(columns, row, strict=True) if columns else row.items() for row in entry["rows"])
    rows = [TableRow({key: _cell(value) for key, value in row}) for row in named]
    return Group(heading, rows, citation=paper["citation"])


def _cell(value: Any) -> Cell:
    return Cell(**value) if isinstance(value, dict) else Cell(value)
