"""Putting facts to our statute engine, and reading its assessment as a decision."""

import asyncio

from anyio import to_thread

from sara_abstain import law
from sara_abstain.core.decision import Decision, abstained, answered, failed
from sara_abstain.core.item import Item
from sara_abstain.core.markup import plain
from sara_abstain.errors import UserError
from sara_abstain.solvers.running import show
from sara_abstain.transcription import with_tables_read


def check_law(item: Item) -> None:
    if item.law == "custom":
        raise UserError(
            f"Case {item.id} comes with its own statute, and this pipeline computes under SARA's. "
            "Use direct, direct_cot or parsed, or remove the statute column."
        )


def check_computable(item: Item) -> None:
    check_law(item)
    item.subject()


def check_gold_facts(item: Item) -> None:
    if not item.facts:
        raise UserError(
            f"This pipeline needs gold facts, and {item.id} has none. "
            "Use cases=sara, cases=synthetic or a file with a facts column, or use pipeline=checked."
        )
    check_computable(item)


async def gold_facts(item: Item) -> str:
    """Those of a table describe one row, as a model's do."""
    return await to_thread.run_sync(with_tables_read, item, item.facts or "")


async def assessed(item: Item, facts: str, *, check: bool = True) -> law.Assessment:
    """The engine is given the facts, the question and the rates: never the label or the condition."""
    query = law.Query(facts, *item.subject(), law_seed=item.law_seed, check=check)
    return await asyncio.wrap_future(law.submit(query))


async def compute(item: Item, facts: str, *, check: bool = True) -> Decision:
    assessment = await assessed(item, facts, check=check)
    return decided(assessment, facts, assessment.markdown(item.lines))


def decided(assessment: law.Assessment, facts: str, evidence: str) -> Decision:
    show("Facts", facts)
    show("Statute engine", plain(evidence))
    return _decision(assessment).having(evidence=evidence, guard=assessment.guard)


def _decision(assessment: law.Assessment) -> Decision:
    if assessment.status != "finished":
        return failed(f"prolog_{assessment.status}")
    if assessment.tax is not None:
        return answered(assessment.tax)
    if assessment.errors:
        return failed("prolog_error")
    lines = {line for doubt in assessment.doubts for line in doubt.sentences}
    return abstained("contradiction" if assessment.conflicts else "missing").having(lines=sorted(lines))
