"""Parquet, measured before it is unpacked: a small file can stand for any amount of text."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.compute as pc  # type: ignore[import-untyped]
import pyarrow.parquet as pq  # type: ignore[import-untyped]

from sara_abstain.cases.files import sizes
from sara_abstain.cases.files.columns import Layout, Record
from sara_abstain.errors import UserError

_BYTES_A_VALUE = 32
"""What the smallest value costs in Python."""


def parquet_records(path: Path, layout: Layout) -> Iterator[Record]:
    try:
        yield from _records(path, layout)
    except (pa.ArrowException, OSError, OverflowError, ValueError) as error:
        raise UserError(f"It cannot be read as Parquet ({str(error)[:200]}). Export it again.") from error


def _records(path: Path, layout: Layout) -> Iterator[Record]:
    metadata = pq.read_metadata(path)
    sizes.check_rows(metadata.num_rows)
    sizes.check_bytes(_declared_bytes(metadata))

    # As a dictionary, a text that many rows repeat is held once.
    with pq.ParquetFile(path, read_dictionary=[column.path for column in metadata.schema]) as file:
        headings = layout.headings_by_field(file.schema_arrow.names)
        if not set(layout.required) <= set(headings):
            raise layout.missing_columns(file.schema_arrow.names)
        columns = list(headings.values())
        groups = [file.read_row_group(group, columns) for group in range(file.num_row_groups)]
    arrays = [chunk for group in groups for column in group.columns for chunk in column.chunks]
    sizes.check_bytes(sum(map(_unpacked_bytes, arrays)))

    rows = (row for group in groups for row in group.to_pylist())
    for number, row in enumerate(rows, start=1):
        yield Record(f"Row {number}", {field: row[heading] for field, heading in headings.items()}, headings)


def _declared_bytes(metadata: pq.FileMetaData) -> int:
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    chunks = (group.column(column) for group in groups for column in range(group.num_columns))
    return sum(max(chunk.total_uncompressed_size, chunk.num_values * _BYTES_A_VALUE) for chunk in chunks)


def _unpacked_bytes(array: pa.Array) -> int:
    if isinstance(array, pa.DictionaryArray):
        return pc.sum(pc.binary_length(array.dictionary).take(array.indices)).as_py() or 0
    if isinstance(array, pa.StructArray):
        return sum(map(_unpacked_bytes, array.flatten()))
    if isinstance(array, pa.ListArray | pa.LargeListArray | pa.FixedSizeListArray):
        return _unpacked_bytes(array.values)
    return int(array.nbytes)
