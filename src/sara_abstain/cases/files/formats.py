"""A file's records, in whichever format its name gives."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sara_abstain.cases.files import sizes
from sara_abstain.cases.files.columns import Layout, Record
from sara_abstain.cases.files.delimited import delimited_records
from sara_abstain.cases.files.json_text import json_lines_records, json_records
from sara_abstain.errors import UserError


def _parquet_records(path: Path, layout: Layout) -> Iterator[Record]:
    from sara_abstain.cases.files.parquet import parquet_records

    return parquet_records(path, layout)


_READERS: dict[str, Callable[[Path, Layout], Iterator[Record]]] = {
    ".csv": delimited_records,
    ".tsv": delimited_records,
    ".txt": delimited_records,
    ".jsonl": json_lines_records,
    ".ndjson": json_lines_records,
    ".json": json_records,
    ".parquet": _parquet_records,
}


def records_in(path: Path, layout: Layout) -> Iterator[Record]:
    if not path.is_file():
        raise UserError("There is no such file. Check the path.")
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise UserError(f"Its name must end in one of {', '.join(_READERS)}. Save it as one of those.")
    sizes.check_bytes(path.stat().st_size)
    return reader(path, layout)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever is wrong with the file becomes one message that names it."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: It is not UTF-8 text. Save it as UTF-8 (in Excel, 'CSV UTF-8').") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}. Check the path and its permissions.") from error
