"""The truth behind a file's doubts, for a client who can be asked."""

from sara_abstain.casefiles.folder import Folder, OpenPoint
from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event, formula, prolog
from sara_abstain.core.item import ClientAnswer, Item, outside_sheets


def with_client(item: Item, file: Folder, taxes: list[int]) -> Item:
    """Each doubt's true reading is an even draw, so that no rule of thumb can guess it."""
    drawn = [
        Dice(f"{item.id} {doubt.kind} truth").between(0, len(doubt.readings) - 1) for doubt in file.doubts
    ]
    answers = [_answer(file, doubt, truth) for doubt, truth in zip(file.doubts, drawn, strict=True)]
    answers += [
        ClientAnswer(lines=[line.number for line in lines], words=words) for lines, words in file.corrected
    ]
    return item.having(answer=float(taxes[drawn[0]]), answers=answers)


def _answer(file: Folder, doubt: OpenPoint, truth: int) -> ClientAnswer:
    """Its facts correct those that the reading repeats, and withdraw the doubt's others."""
    words, reading = list(doubt.readings.items())[truth]
    corrections = [
        fact.but(id=f"answer to {doubt.kind}", replaces=fact.id.replace("{line}", str(doubt.lines[0].number)))
        for fact in reading
    ]
    rivals = [
        Event("", fact.id, withdrawn=True)
        for fact, lines in file.stated.items()
        if fact.kind
        and not set(lines).isdisjoint(doubt.lines)
        and not any(fact.has(link) for link in ("same", "part_of"))
        and "{" not in fact.id
        and fact.id not in {other.id for other in [*reading, *file.settled]}
    ]
    notes = [f"{formula('settles_', fact)}." for fact in corrections]
    facts = "\n".join([prolog([*corrections, *rivals]), *notes])
    lines = outside_sheets(sorted(line.number for line in doubt.lines))
    return ClientAnswer(lines=lines, words=words, facts=facts)
