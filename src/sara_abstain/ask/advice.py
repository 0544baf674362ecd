"""The tax on a client's papers, or the questions to put to the client."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import anyio
from inspect_ai.model import ChatMessage, ChatMessageUser, Model

from sara_abstain.ask.papers import item_of_papers
from sara_abstain.core.numbering import numbered
from sara_abstain.errors import UserError
from sara_abstain.prolog import require_prolog
from sara_abstain.replies.models import cause_of, load_model
from sara_abstain.solvers.contract import Contract
from sara_abstain.solvers.prompts import CHECKED
from sara_abstain.solvers.transcribing import guide, transcribe

_CURES = {
    "truncated": "Its reply was cut off. Use a model that can write more.",
    "context_overflow": "The papers do not fit in its context. Give fewer, or use a larger model.",
}


class Question(NamedTuple):
    text: str
    lines: dict[int, str]
    stake: int
    """How far apart, in dollars, the taxes on the likely answers are."""


@dataclass(frozen=True)
class Advice:
    tax: int | None
    """None if there are questions."""
    questions: list[Question]
    set_aside: dict[int, str]
    """The lines with a sum that was not counted."""
    text: str
    """All of it, with the proof, as Markdown."""
    facts: str
    """The model's transcription."""

    def __str__(self) -> str:
        return self.text


def ask(*papers: str | Path, model: str | Model) -> Advice:
    """A string is a text, and a path is a file. The question may be in any of them.

    Raises:
        UserError: The papers cannot be read, or the model cannot transcribe them.
    """
    return anyio.run(partial(ask_async, *papers, model=model))


async def ask_async(*papers: str | Path, model: str | Model) -> Advice:
    """`ask`, for code that already runs an event loop, such as a notebook."""
    item = item_of_papers(papers)
    require_prolog()
    model = load_model(model) if isinstance(model, str) else model
    messages: list[ChatMessage] = [
        Contract(guide()).message(CHECKED),
        ChatMessageUser(content=numbered(item)),
    ]
    try:
        facts, verified, failure, _, _ = await transcribe(model, messages, item)
    except UserError:
        raise
    except Exception as error:  # each provider raises its own types
        raise UserError(f"The call to {model} failed. {cause_of(error)}") from error
    if failure:
        cure = _CURES.get(failure, "Try again, or use a stronger model.")
        raise UserError(f"{model} could not transcribe the papers faithfully, so there is no answer. {cure}")
    lines = item.lines
    questions = [
        Question(doubt.question, _quoted(doubt.sentences, lines), doubt.stake)
        for doubt in verified.assessment.doubts
    ]
    aside = _quoted(list(verified.set_aside), lines)
    return Advice(verified.assessment.tax, questions, aside, verified.markdown(lines), facts)


def _quoted(numbers: Sequence[int], lines: Sequence[str]) -> dict[int, str]:
    return {number: lines[number - 1] for number in numbers}
