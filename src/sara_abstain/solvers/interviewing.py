"""Putting the engine's own questions to the client."""

from typing import NamedTuple

from inspect_ai.tool import ToolError

from sara_abstain.core.answers import MOST_LINES, with_answers
from sara_abstain.core.item import Item
from sara_abstain.law import Assessment
from sara_abstain.law.findings import Doubt
from sara_abstain.solvers.client import client_of
from sara_abstain.solvers.running import show
from sara_abstain.transcription.numbers import numbers_in


class Exchange(NamedTuple):
    question: str
    lines: list[int]
    said: list[str]
    item: Item
    """The file, with the answer as its last lines."""


async def ask_first_question(item: Item, assessment: Assessment) -> Exchange | None:
    """That with most at stake. None if there is no question, no client to ask, or no answer to be had."""
    if not item.answers or not assessment.doubts:
        return None
    doubt = assessment.doubts[0]
    lines = _lines_to_name(doubt, item.lines)
    try:
        said = str(await client_of(item)(lines=lines, question=doubt.question)).split("\n")
    except ToolError:
        return None
    show("Client", "\n".join([doubt.question, "", *said]))
    return Exchange(doubt.question, lines, said, with_answers(item, said))


def _lines_to_name(doubt: Doubt, lines: list[str]) -> list[int]:
    """A doubt over a table cites its headings and rows too, so a line with a disputed sum comes first."""
    cited = sorted(doubt.sentences)
    if len(cited) <= MOST_LINES:
        return cited
    disputed = {number.value for number in numbers_in(doubt.question) if number.is_sum}
    stating = [n for n in cited if disputed & {number.value for number in numbers_in(lines[n - 1])}]
    return sorted({(stating or cited)[0], cited[len(cited) // 2], cited[-1]})
