import csv

import pytest


@pytest.fixture
def rows_of():
    """A sheet's rows, as a spreadsheet shows them."""

    def rows_of(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return rows_of
