"""What a client who can be asked says of some lines."""

from collections.abc import Iterable, Sequence

from sara_abstain.core.item import ClientAnswer, Item

MOST_QUESTIONS = 3
MOST_LINES = 3
"""In one question."""

_TITLE = "Answers from the client"


def answers_about(item: Item, lines: Iterable[int]) -> list[ClientAnswer]:
    """One for each point that the lines touch, with those of its lines that were named."""
    named = sorted(set(lines))
    touched = [
        answer.model_copy(update={"lines": about})
        for answer in item.answers
        if (about := [line for line in named if line in answer.lines])
    ]
    sound = [line for line in named if not any(line in answer.lines for answer in touched)]
    return touched + [ClientAnswer(lines=sound, words="That is right as it stands.")] * bool(sound)


def spoken(answer: ClientAnswer) -> str:
    return f"On line{'s' * (len(answer.lines) > 1)} {', '.join(map(str, answer.lines))}: {answer.words}"


def with_answers(item: Item, said: Sequence[str]) -> Item:
    """The file with one more document, whose lines number on from the others."""
    description = "\n".join([item.description, *said])
    return item.having(description=description, outline=[*item.outline, (_TITLE, len(said))])
