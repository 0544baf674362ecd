"""The sections as a reader sees them: their Prolog, and the subsections that it cites."""

import re
from functools import cache

from sara_abstain.law.compiling import RULES
from sara_abstain.law.parameters import parameters

_ASIDES = "\n% Asides\n"
_CAPTION = re.compile(r"^'(.*)' says .*\n", re.MULTILINE)
_CITATION = re.compile(r"'(\d+(?:\(\w+\))*)'")


@cache
def statute_program(law_seed: int | None = None) -> str:
    """The Prolog of every section, after the predicates that facts may use and the rates and thresholds."""
    table = "".join(f"{term}.\n" for term in parameters(law_seed).prolog())
    vocabulary = (RULES / "vocabulary.pl").read_text("utf-8")
    return "\n".join([vocabulary, f"% Rates and thresholds\n\n{table}", *map(_rules, _sections())])


def subsections() -> list[str]:
    """Every value that `Step.section` can take, other than the empty one."""
    citations = {citation for text in _sections() for citation in _CITATION.findall(text)}
    return sorted(citations, key=_numeric_order)


def _rules(section: str) -> str:
    """What decides the tax, with each caption cut down to its citation."""
    rules = section.partition(_ASIDES)[0]
    return _CAPTION.sub(lambda caption: f"% {caption[1]}\n" if caption[1][:1].isdigit() else "", rules)


def _numeric_order(citation: str) -> list[str]:
    return [part.zfill(4) if part.isdigit() else part for part in re.findall(r"\w+", citation)]


@cache
def _sections() -> list[str]:
    files = sorted((RULES / "sections").glob("*.pl"), key=lambda path: int(path.stem.removeprefix("section")))
    return [path.read_text("utf-8") for path in files]
