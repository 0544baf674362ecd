"""White space and sentences."""

import re
import unicodedata
from bisect import bisect_right

Span = tuple[int, int]

_ABBREVIATIONS = "Mr Mrs Ms Dr St Mt No Inc Co Ltd Jr Sr Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec"
_AFTER_NO_ABBREVIATION = "".join(rf"(?<!\b{word}\.)" for word in [*_ABBREVIATIONS.split(), "[A-Z]"])
# The lines of a list belong to the sentence that introduces it.
_SENTENCE_GAP = re.compile(rf"(?<=[.!?]){_AFTER_NO_ABBREVIATION} (?![a-z])|\n(?![a-z-])")
# Cells are set off by commas or semicolons with no space after them, other than those in figures.
_CELL_GAP = re.compile(r"(?:;|(?<!\d),|,(?!\d{3}(?![\d-])))(?! )")


def normalise(text: str) -> str:
    """Compose accents and shrink each run of white space to one character, so that copies of a text agree."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence of a normalised text starts and ends."""
    gaps = [gap.span() for gap in _SENTENCE_GAP.finditer(text)]
    lines = re.finditer(".+", text) if "\n" in text else []
    if rows := [line.span() for line in lines if "|" in line[0] or len(_CELL_GAP.findall(line[0])) > 1]:
        gaps = _around_rows(gaps, rows, len(text))
    starts = [0, *(end for _, end in gaps)]
    ends = [*(start for start, _ in gaps), len(text)]
    return list(zip(starts, ends, strict=True))


def _around_rows(gaps: list[Span], rows: list[Span], length: int) -> list[Span]:
    """A row of a table is one sentence, however it starts and whatever stops it holds."""
    edges = [edge for row in rows for edge in row]
    outside = {gap for gap in gaps if bisect_right(edges, gap[0]) % 2 == 0}
    breaks = {gap for start, end in rows for gap in ((start - 1, start), (end, end + 1))}
    return sorted(outside | {(start, end) for start, end in breaks if start >= 0 and end <= length})


def sentences(text: str) -> list[str]:
    """The sentences of a normalised text. Facts and proofs number them from 1."""
    return [text[start:end] for start, end in sentence_spans(text)]
