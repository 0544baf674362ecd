"""Numbers that a table skips, where the text says that each number stands for a sum."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from sara_abstain.transcription.terms import EventFacts, TranscriptionError, written

MOST_GAPS = 10


def unexplained_gaps(
    name: str, numbers: Mapping[int, str], citing: Mapping[int, Sequence[EventFacts]]
) -> Iterator[str]:
    """`numbers` has each line's cell. A sum that cites a row beside a gap accounts for the gap."""
    rows = sorted((_number(line, cell), line) for line, cell in numbers.items())
    gaps = (
        (before, after)
        for before, after in pairwise(rows)
        if after[0] > before[0] + 1
        and not any(entry.has("amount") for _, line in (before, after) for entry in citing.get(line, ()))
    )
    for (low, one), (high, other) in islice(gaps, MOST_GAPS):
        yield (
            f"The numbers of {written(name)} jump from {low} (line {one}) to {high} (line {other}). Add a "
            "sum for the gap, of unknown amount unless the text gives it, and cite both lines."
        )


def _number(line: int, cell: str) -> int:
    if not (found := re.search(r"(\d{1,18})\D*\Z", cell)):
        raise TranscriptionError(f"Line {line}: numbered_ names the cell {cell!r}, which holds no number.")
    return int(found[1])
