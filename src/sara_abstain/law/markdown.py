"""An assessment as Markdown that also reads well as plain text. Whatever came from the facts stays text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sara_abstain.core.item import consecutive_runs
from sara_abstain.core.markup import escape
from sara_abstain.core.money import as_money
from sara_abstain.law.findings import Doubt, Step

MOST_STEPS = 12
"""Of one section, under one step."""
MOST_DOUBTS = 20
MOST_QUOTES = 30
MOST_QUOTES_OF_A_DOUBT = 6
MOST_RUNS = 6
LONGEST_QUOTE = 300


def undetermined(doubts: list[Doubt], errors: list[str], lines: Sequence[str]) -> str:
    page = ["**The tax cannot be determined.**"]
    for number, doubt in enumerate(doubts[:MOST_DOUBTS], 1):
        page += _question(number, doubt, lines)
    if rest := doubts[MOST_DOUBTS:]:
        page += ["", f"{len(rest):,} more questions have up to {as_money(rest[0].stake)} at stake in each."]
    if errors:
        page += ["", "**Errors in the facts**", "", *(f"- {escape(error)}" for error in errors)]
    return "\n".join(page)


def answered(tax: int, proof: Step | None, lines: Sequence[str]) -> Iterator[str]:
    yield f"**{escape(proof.text) if proof else 'Tax'}: {as_money(tax)}**"
    if proof:
        yield ""
        yield from _steps(proof.steps, "")
        cited = sorted({number for step in proof.walk() for number in step.sentences})
        yield from _quotes(cited, lines, MOST_QUOTES)


def _steps(steps: list[Step], indent: str) -> Iterator[str]:
    for _, run in groupby(steps, key=lambda step: step.section):
        alike = list(run)
        for step in alike[:MOST_STEPS]:
            section = f"§{step.section} " if step.section else ""
            amount = "" if step.amount is None else f": **{as_money(step.amount)}**"
            yield f"{indent}- {section}{escape(step.text)}{amount}{_sources(step.sentences)}"
            yield from _steps(step.steps, indent + "  ")
        if rest := alike[MOST_STEPS:]:
            yield f"{indent}- and {len(rest):,} more like these"


def _question(number: int, doubt: Doubt, lines: Sequence[str]) -> Iterator[str]:
    yield from ("", f"**Question {number}. {escape(doubt.question)}**", "")
    yield from (f"{as_money(doubt.stake)} of tax is at stake{_sources(doubt.sentences)}.", "")
    for reading in doubt.readings:
        yield f"- {escape(reading.text)}: **{as_money(reading.tax)}**"
    yield from _quotes(doubt.sentences, lines, MOST_QUOTES_OF_A_DOUBT)


def _sources(numbers: list[int]) -> str:
    """Such as " (lines 2, 5-9)"."""
    runs = consecutive_runs(numbers)
    parts = [f"{run[0]}-{run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs[:MOST_RUNS]]
    more = f" and {sum(map(len, runs[MOST_RUNS:])):,} more" if runs[MOST_RUNS:] else ""
    return f" (line{'s' * (len(numbers) > 1)} {', '.join(parts)}{more})" if numbers else ""


def _quotes(numbers: list[int], lines: Sequence[str], most: int) -> Iterator[str]:
    known = [number for number in numbers if number <= len(lines)]
    for number in known[:most]:
        line = lines[number - 1]
        yield from ("", f"> ({number}) {escape(line[:LONGEST_QUOTE])}{'…' * (len(line) > LONGEST_QUOTE)}")
    if known[most:]:
        yield from ("", f"{len(known) - most:,} more lines are not quoted.")
