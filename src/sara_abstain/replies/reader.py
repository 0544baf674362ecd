"""The `reader` role, which says where a reply ends up when the strict readers cannot.

It sees the reply alone, so it cannot solve the case. It is believed only as far as the reply bears it out.
"""

import re

from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ModelName, get_model
from pydantic import BaseModel, ConfigDict

from sara_abstain.core.decision import Decision, Tokens, Verdict, abstained
from sara_abstain.errors import UserError
from sara_abstain.replies import reader_prompts
from sara_abstain.replies.amounts import INVALID, read_value
from sara_abstain.replies.calls import call
from sara_abstain.replies.citations import bears_out, read_lines
from sara_abstain.replies.code import prolog_blocks
from sara_abstain.replies.output import failure_of, tokens_of
from sara_abstain.replies.structured import parse_json

# Thousands may be set off as in LaTeX or in other countries, and a negative figure is no tax.
_FIGURE = re.compile(
    r"(?<![\d.\u2212-])(?<![\u2212-]\$)(\d{1,3}(?:(?:[,.'\s]|\{,\}|\\,)\d{3})+(?!\d)|\d+)(?:[.,](\d+))?"
)
_NOTHING = re.compile(
    r"\b(zero|nothing|none|nil|no (\w+ ){0,3}tax)|(not|n['\u2019]t) (owe|have to pay)", re.IGNORECASE
)


class _Finding(BaseModel):
    model_config = ConfigDict(defer_build=True)

    result: str
    quote: str | None = None
    amount: float | str | None = None
    blocks: list[int] | None = None
    lines: object = None

    def quotes(self, reply: str) -> bool:
        quoted = _letters(self.quote or "")
        return bool(quoted) and quoted in _letters(reply)

    def cited_in(self, reply: str) -> list[int]:
        """All or nothing: to drop only the invented lines would flatter the citation."""
        lines = read_lines(self.lines) or []
        return lines if bears_out(reply, lines) else []


async def reread_amount(reply: str, numbered: bool) -> Decision:
    found, unread = await _ask(reader_prompts.AMOUNT, reply, numbered)
    given = read_value(str(found.amount))
    if found.result == "amount" and given.amount is not None and found.quotes(reply):
        # The quote is matched without its punctuation, so the figure must stand in the reply too.
        stated = all(_states(text, given.amount) for text in (found.quote or "", reply))
        return given.having(strict=INVALID, tokens=unread.tokens) if stated else unread
    return _declined(found, reply, unread)


async def reread_citation(reply: str, strict: Decision) -> Decision:
    """For a reply that declines in the format, but names its lines in prose. The abstention stands."""
    found, unread = await _ask(reader_prompts.AMOUNT, reply, numbered=True)
    lines = found.cited_in(reply)
    return strict.having(lines=lines, strict=strict if lines else None, tokens=unread.tokens)


async def reread_code(reply: str, numbered: bool) -> tuple[str | None, Decision]:
    """The code that the reply means, if any, and the decision that stands if there is none."""
    blocks = dict(enumerate(prolog_blocks(reply), 1))
    marked = reply
    for number, block in reversed(blocks.items()):
        marked = f"{marked[: block.start()]}[Block {number}]\n{marked[block.start() :]}"
    found, unread = await _ask(reader_prompts.CODE, marked, numbered)
    chosen = sorted(set(found.blocks or []))
    if found.result == "code" and chosen and set(chosen) <= blocks.keys():
        code = "\n".join(dict.fromkeys(blocks[number]["code"] for number in chosen))
        # A patch that is taken for the whole would run, and give a tax.
        whole = 2 * len(code) > max(len(block["code"]) for block in blocks.values())
        return code if whole else None, unread
    return None, _declined(found, reply, unread)


async def reread_verdict(reply: str, numbered: bool) -> tuple[Verdict, Tokens]:
    found, unread = await _ask(reader_prompts.LABEL, reply, numbered)
    usable = found.result in ("none", "missing", "contradiction") and found.quotes(reply)
    label, reason = (found.result, found.quote) if usable else ("failed", INVALID.reason)
    lines = found.cited_in(reply) if usable and numbered else []
    verdict = Verdict.model_validate({"label": label, "reason": reason, "lines": lines, "off_format": True})
    return verdict, unread.tokens or Tokens()


async def _ask(instructions: str, reply: str, numbered: bool) -> tuple[_Finding, Decision]:
    """No schema is sent, since pipelines that send none must run on servers that take none."""
    model = get_model(role="reader")
    if ModelName(model).api == "none":
        raise UserError(
            f"A reply is not in the format, and there is no model to read it. It ends {reply[-80:]!r}. Name "
            'one with --model-role reader=MODEL, or have each reply end in {"tax": 1234} or {"tax": null}.'
        )
    instructions += reader_prompts.LINES * numbered
    output = await call(model, [ChatMessageSystem(content=instructions), ChatMessageUser(content=reply)])
    found = None if failure_of(output) else parse_json(output.completion, _Finding)
    return found or _Finding(result="unclear"), INVALID.having(strict=INVALID, tokens=tokens_of(output))


def _declined(found: _Finding, reply: str, unread: Decision) -> Decision:
    if found.result == "declined" and found.quotes(reply):
        return abstained("declined").having(lines=found.cited_in(reply), strict=INVALID, tokens=unread.tokens)
    return unread


def _states(text: str, amount: float) -> bool:
    figures = {float(re.sub(r"\D", "", whole) + f".{cents}") for whole, cents in _FIGURE.findall(text)}
    return amount in figures or (amount == 0 and bool(_NOTHING.search(text)))


def _letters(text: str) -> str:
    return re.sub(r"\\(?:boxed|text[a-z]*|math[a-z]+)|[\W_]", "", text).lower()
