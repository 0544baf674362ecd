"""Users' own cases, from CSV, TSV, JSON Lines, JSON or Parquet."""

from sara_abstain.cases.files.loading import read_items

__all__ = ["read_items"]
