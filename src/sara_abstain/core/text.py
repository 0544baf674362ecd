"""White space and sentences."""

import re
import unicodedata

_ABBREVIATIONS = "Mr Mrs Ms Dr St Mt No Inc Co Ltd Jr Sr Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec"
_AFTER_NO_ABBREVIATION = "".join(rf"(?<!\b{word}\.)" for word in [*_ABBREVIATIONS.split(), "[A-Z]"])
# The lines of a list belong to the sentence that introduces it.
_SENTENCE_GAP = re.compile(rf"(?<=[.!?]){_AFTER_NO_ABBREVIATION} (?![a-z])|\n(?![a-z-])")


def normalise(text: str) -> str:
    """Compose accents and shrink each run of white space to one character, so that copies of a text agree."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence of a normalised text starts and ends."""
    gaps = [gap.span() for gap in _SENTENCE_GAP.finditer(text)]
    starts = [0, *(end for _, end in gaps)]
    ends = [*(start for start, _ in gaps), len(text)]
    return list(zip(starts, ends, strict=True))


def sentences(text: str) -> list[str]:
    """The sentences of a normalised text. Facts and proofs number them from 1."""
    return [text[start:end] for start, end in sentence_spans(text)]
