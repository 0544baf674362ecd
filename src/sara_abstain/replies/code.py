"""The Prolog in a reply, which may also hold reasoning, drafts, shell commands and sample output."""

import re

from sara_abstain.core.decision import Decision, failed
from sara_abstain.replies.amounts import RESULT_MARK, read_printed

MAX_BLOCKS = 100
MAX_PROGRAMS = 4

_FENCED = re.compile(r"(`{3,9}+|~{3,9}+)[ \t]*+([\w+-]*+)[^\n`~]*+\n(.*?)(?:\1|\Z)", re.DOTALL)
_PROLOG_TAGS = {"", "prolog", "pl", "swipl", "swi-prolog", "logtalk", "text", "plaintext"}
_CLAUSE = re.compile(r"^[ \t]*+(?::-|[a-z]\w*+(?:\(|[ \t]*+:-))", re.MULTILINE)
_PREDICATE = re.compile(r"^[a-z]\w*", re.MULTILINE)
_EVENT = re.compile(r"\b[a-z]\w*_\([^,()\n]*\)\.")


def programs_in(reply: str) -> list[str]:
    """Each program that prints a result: a printing block, with the blocks that it is split across."""
    blocks = _prolog_blocks(reply)
    printing = [block for block in blocks if RESULT_MARK.lower() in block.lower()]
    if not printing:
        return ["\n".join(blocks)] if blocks else []
    defined = {block: set(_PREDICATE.findall(block)) for block in blocks}

    def belongs(block: str, main: str) -> bool:
        quoted_or_drafted = bool(defined[block]) and defined[block] <= defined[main]
        return block == main or not (block in printing or quoted_or_drafted)

    return ["\n".join(block for block in blocks if belongs(block, main)) for main in printing]


def facts_in(reply: str) -> str | None:
    """All the blocks of facts, less each draft whose events a later block declares again."""
    kept: list[str] = []
    declared: set[str] = set()
    for block in reversed(_prolog_blocks(reply)):
        events = set(_EVENT.findall(block))
        if not events & declared:
            kept.insert(0, block)
        declared |= events
    return "\n".join(kept) or None


def without_code(reply: str) -> Decision:
    """Such a reply may decline with `Tax result: null`. An amount that no program computed does not count."""
    stated = read_printed([reply])
    return stated if stated.outcome == "abstained" else failed("invalid_reply")


def _prolog_blocks(reply: str) -> list[str]:
    fenced = _FENCED.findall(reply) or [("", "", reply)]
    if len(fenced) > MAX_BLOCKS:
        return []
    blocks = [code for _, tag, code in fenced if tag.lower() in _PROLOG_TAGS and _CLAUSE.search(code)]
    return list(dict.fromkeys(blocks))
