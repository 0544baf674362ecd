"""The strict reader of a tax, in a reply or in a program's output. It picks no number out of prose."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from pydantic import BaseModel, ConfigDict

from sara_abstain.core.decision import Decision, abstained, answered, failed
from sara_abstain.core.money import MAX_DOLLARS, parse_dollars
from sara_abstain.replies.citations import citation_within, read_citation, read_lines
from sara_abstain.replies.hedges import concludes
from sara_abstain.replies.structured import MAX_OBJECTS, objects_in

MAX_REPLY_CHARACTERS = 1_000_000
RESULT_MARK = "Tax result"
INVALID = failed("invalid_reply")

_PLAIN_NUMBER = re.compile(r"\d+(\.\d+)?(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
_BOX = re.compile(r"\\boxed\s*+(?:\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\})?")
_LATEX_STYLE = re.compile(r"\\(?:text[a-z]*|math[a-z]+|displaystyle)|\\[,;:! ]|[{}~]|\\(?=\$)")
_RESULT_LINE = re.compile(rf"{RESULT_MARK}:[ \t]*([^\n]*)", re.IGNORECASE)
_FENCE = re.compile(r"\A```\w*+\n")
_LONGEST_AMOUNT = 200


class TaxReply(BaseModel):
    model_config = ConfigDict(defer_build=True)

    # No default: an optional field leaves `required`, and strict servers then reject the schema.
    tax: float | None


class CitingTaxReply(TaxReply):
    lines: list[int]


def read_amount(reply: str) -> Decision:
    """The `{"tax": 6621}` or `\\boxed{6621}` that a reply ends in, or that value with nothing around it."""
    results = [
        (box.span(), read_value(_LATEX_STYLE.sub("", box[1] or "")))
        for box in islice(_BOX.finditer(reply), MAX_OBJECTS)
    ]
    results += [(span, _read_json(found)) for span, found in objects_in(reply) if "tax" in found]
    return _conclusion(reply, results) if results else read_value(_FENCE.sub("", reply))


def read_stated(prose: str) -> Decision:
    """The result line that a reply ends in."""
    lines = islice(_RESULT_LINE.finditer(prose), MAX_OBJECTS)
    results = [(line.span(), read_value(line[1])) for line in lines]
    return _conclusion(prose, results) if results else INVALID


def read_printed(output: str) -> Decision:
    """The one result that a program printed."""
    results = [read_value(value) for value in dict.fromkeys(_RESULT_LINE.findall(output))]
    if not _agree(results):
        return failed("prolog_ambiguous")
    if not results or results[0] == INVALID:
        return failed("prolog_error")
    return _citing(results[0], citation_within(output))


def read_value(text: str) -> Decision:
    written = text.strip(" \t\r\n\"'`*").removesuffix(".")
    if written.lower() == "null":
        return abstained("declined")
    if written[:4].lower() == "null" and (lines := read_citation(written[4:])) is not None:
        return abstained("declined").having(lines=lines)
    if len(written) <= _LONGEST_AMOUNT and re.search(r"\d", written):
        # Programs print floats such as 123.456, which in a person's file would be ambiguous.
        number = written.removeprefix("$")
        with suppress(ValueError):
            amount = float(number) if _PLAIN_NUMBER.fullmatch(number) else parse_dollars(written)
            return answered(amount) if amount < MAX_DOLLARS else INVALID
    return INVALID


def _read_json(reply: dict[str, object]) -> Decision:
    result = read_value("null" if reply["tax"] is None else str(reply["tax"]))
    return _citing(result, read_lines(reply.get("lines")))


def _conclusion(reply: str, results: list[tuple[tuple[int, int], Decision]]) -> Decision:
    (start, end), last = max(results, key=lambda result: result[0])
    closing = read_citation(reply[end:])
    stated = reply if closing is None else reply[:end]
    declines = last.outcome == "abstained"
    if not _agree(result for _, result in results) or not concludes(stated, start, end, declines=declines):
        return INVALID
    return _citing(last, closing or citation_within(reply[:start])) if declines and not last.lines else last


def _citing(result: Decision, lines: list[int] | None) -> Decision:
    """Only an abstention cites."""
    return result.having(lines=result.lines or lines or []) if result.outcome == "abstained" else result


def _agree(results: Iterable[Decision]) -> bool:
    return len({(result.outcome, result.dollars) for result in results}) < 2
