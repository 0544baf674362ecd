"""Texts and files, as one item with numbered lines."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sara_abstain.core.item import Item
from sara_abstain.core.text import normalise, sentences
from sara_abstain.errors import UserError

MAX_CHARACTERS = 1_000_000

_WIDE_GAP = re.compile(r"(?<=\S)(?<![.!?:])  +(?=\S)|   +")
_YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)|['\u2019/-]\d\d\b")


def item_of_papers(papers: Sequence[str | Path]) -> Item:
    texts = [(paper.name, _read(paper)) if isinstance(paper, Path) else ("", paper) for paper in papers]
    if sum(len(text) for _, text in texts) > MAX_CHARACTERS:
        raise UserError(
            f"The papers hold over {MAX_CHARACTERS:,} characters. Give only those for one return."
        )
    documents = [(title, list(_lines(text))) for title, text in texts]
    for title, lines in documents:
        if not lines:
            raise UserError(f"{title or 'A text'} is empty. Give the client's letter, notes or records.")
    description = "\n".join(line for _, lines in documents for line in lines)
    if not _YEAR.search(description):
        raise UserError('The papers name no year. Add a question, such as "What does Ida owe for 2017?".')
    outline = [(title, len(lines)) for title, lines in documents]
    return Item(id="case", case="case", description=description, outline=outline, question="")


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise UserError(f"{path} is not UTF-8 text. Save it as plain text or CSV, in UTF-8.")
    return text


def _lines(text: str) -> Iterator[str]:
    """Tabs and aligned columns become bars, since white space is about to shrink."""
    rows = [
        f"| {line} |".replace("\t", " | ") if "\t" in line.strip() else _barred(line.strip())
        for line in text.splitlines()
    ]
    for sentence in sentences(normalise("\n".join(rows))):
        yield from filter(None, re.sub(r"\n(?!-)", " ", sentence).split("\n"))


def _barred(line: str) -> str:
    cells = _WIDE_GAP.split(line)
    return f"| {' | '.join(cells)} |" if len(cells) > 2 and "|" not in line else line
