"""Users' own cases, from CSV, TSV, JSON Lines, JSON or Parquet."""

from sara_abstain.cases.files.reader import read_items

__all__ = ["read_items"]
