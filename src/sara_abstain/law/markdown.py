"""An assessment as Markdown. Whatever came from the facts stays text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sara_abstain.core.markup import escape
from sara_abstain.core.money import as_money
from sara_abstain.law.findings import Conflict, Missing, Step


def undetermined(
    conflicts: list[Conflict], missing: list[Missing], errors: list[str], sentences: Sequence[str]
) -> str:
    lines = ["**The tax cannot be determined.**"]
    for conflict in conflicts:
        lines += _defect(f"Conflict: {conflict.kind.replace('_', ' ')}", conflict.facts, conflict, sentences)
    # Amounts that were filled in together share their readings.
    for _, group in groupby(missing, key=lambda gap: (gap.readings, gap.sentences)):
        gaps = list(group)
        lines += _defect("Missing amount", [gap.event for gap in gaps], gaps[0], sentences)
    if errors:
        lines += ["", "**Errors in the facts**", "", *(f"- {escape(error)}" for error in errors)]
    return "\n".join(lines)


def answered(tax: int, proof: Step | None, sentences: Sequence[str]) -> Iterator[str]:
    yield f"**{escape(proof.text) if proof else 'Tax'}: {as_money(tax)}**"
    if proof:
        yield ""
        for step in proof.steps:
            yield from _step(step, "")
        yield from _quotes(sorted({number for step in proof.walk() for number in step.sentences}), sentences)


def _step(step: Step, indent: str) -> Iterator[str]:
    section = f"§{step.section} " if step.section else ""
    amount = "" if step.amount is None else f": **{as_money(step.amount)}**"
    yield f"{indent}- {section}{escape(step.text)}{amount}{_sources(step.facts, step.sentences)}"
    for below in step.steps:
        yield from _step(below, indent + "  ")


def _defect(title: str, facts: list[str], defect: Conflict | Missing, sentences: Sequence[str]) -> list[str]:
    readings = [f"- {escape(reading.text)}: **{as_money(reading.tax)}**" for reading in defect.readings]
    heading = f"**{title}**{_sources(facts, defect.sentences)}"
    return ["", heading, *_quotes(defect.sentences, sentences), "", *readings]


def _sources(facts: list[str], numbers: list[int]) -> str:
    if numbers:
        return f" (sentence{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))})"
    return f" (facts: {'; '.join(map(escape, facts))})" if facts else ""


def _quotes(numbers: list[int], sentences: Sequence[str]) -> Iterator[str]:
    for number in numbers:
        if number <= len(sentences):
            yield from ("", f"> ({number}) {escape(sentences[number - 1])}")
