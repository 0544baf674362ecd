"""How large a case file may be."""

from sara_abstain.errors import UserError

MEGABYTE = 10**6

MAX_BYTES = 1000 * MEGABYTE
"""For a file, and for the cells of a Parquet file once unpacked."""
MAX_JSON_BYTES = 50 * MEGABYTE
"""Lower, because a JSON document is parsed in one piece."""
MAX_ROWS = 250_000
MAX_CELL_CHARACTERS = 1_000_000
MAX_ROW_CHARACTERS = 4_000_000


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise UserError(f"It holds more than the limit of {MAX_BYTES // MEGABYTE:,} MB. Split the file.")


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise UserError(
            f"It has more than the limit of {MAX_ROWS:,} rows, empty ones included. Split the file."
        )


def check_row_characters(place: str, count: int) -> None:
    if count > MAX_ROW_CHARACTERS:
        raise UserError(
            f"{place} is longer than the limit of {MAX_ROW_CHARACTERS:,} characters. "
            "Put one case on each row, or shorten it."
        )
