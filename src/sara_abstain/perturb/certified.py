"""The path for cases with facts: edits that the law engine proves, with no model."""

from sara_abstain.core.item import Item
from sara_abstain.core.money import as_money
from sara_abstain.defects import perturb_cases
from sara_abstain.law import Query, assess
from sara_abstain.perturb.sheet import Entry


def certifiable(case: Item) -> bool:
    """A certificate needs facts, and a law that the engine implements."""
    return case.facts is not None and case.law != "custom"


def certified_entries(cases: list[Item]) -> list[Entry]:
    """The cases, then their edits. A case without any says why."""
    edits = list(perturb_cases(cases))
    edited = {item.case for item in edits}
    faults = {case.id: [f"no edits: {_why_unedited(case)}"] for case in cases if case.case not in edited}
    sources = [Entry(case, faults=faults.get(case.id, [])) for case in cases]
    return [*sources, *(Entry(item, _new_words(item)) for item in edits)]


def _new_words(item: Item) -> str:
    return "Wrote " + " and ".join(f'"{item.description[start:end]}"' for start, end in item.marks)


def _why_unedited(case: Item) -> str:
    if case.disputed:
        return "its label is disputed"
    if case.outline:
        return "it is not prose"
    assessment = assess(Query(case.facts or "", *case.subject(), case.law_seed, proof=False))
    if assessment.errors:
        return f"its facts have an error: {assessment.errors[0][:300]}"
    if assessment.tax is None:
        return "its facts give no single tax"
    if case.answer not in (None, assessment.tax):
        return f"its facts give a tax of {as_money(assessment.tax)}, which is not its answer"
    cure = "" if "sentence_" in (case.facts or "") else ". Tie each fact to its sentence with sentence_"
    return f"none could be proved to change the tax{cure}"
