"""The strict reader of Prolog in a reply, which may also hold drafts, shell commands and sample output."""

import re
from itertools import islice

from sara_abstain.core.decision import Decision
from sara_abstain.replies.amounts import INVALID, read_stated
from sara_abstain.replies.hedges import stands_by

MAX_BLOCKS = 100

_FENCED = re.compile(r"(`{3,9}+|~{3,9}+)[ \t]*+([\w+-]*+)[^\n`~]*+\n(?P<code>.*?)(?:\1|\Z)", re.DOTALL)
_UNFENCED = re.compile(r"(?P<code>.*)", re.DOTALL)
_PROLOG_TAGS = {"", "prolog", "pl", "swipl", "swi-prolog", "logtalk", "text", "plaintext"}
_CLAUSE = re.compile(r"^[ \t]*+(?::-|[a-z]\w*+(?:\(|[ \t]*+:-))", re.MULTILINE)


def read_code(reply: str) -> str | Decision:
    """The one block that a reply stands by, or its `Tax result: null`. A stated amount does not count."""
    blocks = prolog_blocks(reply)
    after = reply[blocks[-1].end() :] if blocks else reply
    if (stated := read_stated(after)).outcome == "abstained":
        return stated
    if len({block["code"] for block in blocks}) == 1 and stands_by(reply[: blocks[-1].start()], after):
        return blocks[0]["code"]
    return INVALID


def prolog_blocks(reply: str) -> list[re.Match[str]]:
    """Each match has the group `code`."""
    fenced = list(islice(_FENCED.finditer(reply), MAX_BLOCKS + 1))
    if len(fenced) > MAX_BLOCKS:
        return []
    tagged = [block for block in fenced if block[2].lower() in _PROLOG_TAGS]
    candidates = tagged if fenced else _UNFENCED.finditer(reply)
    return [block for block in candidates if _CLAUSE.search(block["code"])]
