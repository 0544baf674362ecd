"""SARA's case format: a Prolog file whose comments head its text, question, facts and test."""

import re

from sara_abstain.core.item import Item
from sara_abstain.core.text import normalise
from sara_abstain.errors import UserError

_HEADING = re.compile(
    r"^[ \t]*%[ \t]*(Text|Question|Facts|Test)[ \t]*:?[ \t]*$", re.MULTILINE | re.IGNORECASE
)
_COMMENT_MARK = re.compile(r"^[ \t]*%", re.MULTILINE)
_STATUTES_IMPORT = re.compile(r"^:- *\['?statutes/prolog/init'?\]\.", re.MULTILINE)
_LABEL = re.compile(r"\s*\$(\d[\d,]*)$")


def parse_case(name: str, source: str) -> Item:
    """Read one case. The test is dropped, so that the facts never carry the label."""
    _, *parts = _HEADING.split("\n".join(source.splitlines()))
    sections = {heading.lower(): body for heading, body in zip(parts[::2], parts[1::2], strict=True)}
    for heading in ("question", "facts"):
        if heading not in sections:
            raise UserError(
                f"{name} has no '% {heading.title()}' line. A case file has the sections "
                "'% Text', '% Question' and '% Facts', each headed by such a comment."
            )
    question = _prose(sections["question"])
    label = _LABEL.search(question)
    return Item(
        id=name,
        case=name,
        description=_prose(sections.get("text", "")),
        question=_LABEL.sub("", question),
        answer=int(label[1].replace(",", "")) if label else None,
        facts=_STATUTES_IMPORT.sub("", sections["facts"]).strip(),
    )


def _prose(comments: str) -> str:
    return normalise(_COMMENT_MARK.sub("", comments))
