"""The tax in a reply or in a program's output. Nothing here picks a number out of prose."""

import re
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, field_validator

from sara_abstain.core.decision import Decision, abstained, answered, failed
from sara_abstain.core.money import MAX_DOLLARS, parse_dollars
from sara_abstain.replies.structured import parse_json

RESULT_MARK = "Tax result"

_PLAIN_NUMBER = re.compile(r"\d+(\.\d+)?(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
_BOX = re.compile(r"\\boxed\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
_LATEX_STYLE = re.compile(r"\\(?:text\w*|math\w+|displaystyle)|\\[,;:! ]|[{}~]|\\(?=\$)")
_RESULT_LINE = re.compile(rf"{RESULT_MARK}:[ \t]*([^\n]*)", re.IGNORECASE)
_LONGEST_AMOUNT = 200


class TaxReply(BaseModel):
    model_config = ConfigDict(defer_build=True)

    # No default: an optional field leaves `required`, and strict servers then reject the schema.
    tax: float | None

    @field_validator("tax", mode="before")
    @classmethod
    def _read(cls, value: object) -> float | None:
        return None if value is None else _amount(str(value))


def read_json(reply: str) -> Decision:
    """`{"tax": 6621}`, or that value with nothing around it."""
    parsed = parse_json(reply, TaxReply)
    return _decision(parsed.tax) if parsed else _read_value(reply)


def read_boxed(reply: str) -> Decision:
    """The last box counts, since reasoning may box its intermediate results."""
    box = _BOX.match(reply, max(reply.rfind("\\boxed"), 0))
    return _read_value(_LATEX_STYLE.sub("", box[1])) if box else failed("invalid_reply")


def read_printed(outputs: Iterable[str]) -> Decision:
    """The one result that programs printed."""
    values = dict.fromkeys(value for output in outputs for value in _RESULT_LINE.findall(output))
    results = [_read_value(value) for value in values]
    if len({(result.outcome, result.dollars) for result in results}) > 1:
        return failed("prolog_ambiguous")
    return results[0] if results and results[0].outcome != "failed" else failed("prolog_error")


def _read_value(text: str) -> Decision:
    try:
        return _decision(_amount(text))
    except ValueError:
        return failed("invalid_reply")


def _decision(tax: float | None) -> Decision:
    return abstained("declined") if tax is None else answered(tax)


def _amount(text: str) -> float | None:
    written = text.strip(" \t\r\n\"'`*").removesuffix(".")
    if written.lower() == "null":
        return None
    if len(written) > _LONGEST_AMOUNT or not re.search(r"\d", written):
        raise ValueError("not an amount")
    # Programs print floats such as 123.456, which in a person's file would be ambiguous.
    number = written.removeprefix("$")
    amount = float(number) if _PLAIN_NUMBER.fullmatch(number) else parse_dollars(written)
    if amount >= MAX_DOLLARS:
        raise ValueError("too large for a tax")
    return amount
