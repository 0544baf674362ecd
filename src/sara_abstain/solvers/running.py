"""Running a model's Prolog under guard, and showing in the transcript what happened."""

import asyncio
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from inspect_ai.log import transcript

from sara_abstain.core.decision import Decision, failed
from sara_abstain.replies.amounts import read_printed

if TYPE_CHECKING:
    from sara_abstain.prolog import Pool

SHOWN_CHARACTERS = 4000


async def run_programs(pool: "Pool", programs: Sequence[str]) -> Decision:
    """The one result that the programs print. A program that a limit stopped fails them all."""
    runs = [await asyncio.wrap_future(pool.submit(program)) for program in programs]
    stopped = [run.status for run in runs if run.status != "finished"]
    decision = failed(f"prolog_{stopped[0]}") if stopped else read_printed(run.stdout for run in runs)
    evidence = []
    for program, run in zip(programs, runs, strict=True):
        show("Program", program, "prolog")
        evidence += [
            show(f"Output ({run.status}, {run.guard} guard)", run.stdout[-SHOWN_CHARACTERS:]),
            show("Errors and warnings", run.stderr[:SHOWN_CHARACTERS]) if run.stderr else "",
        ]
    return decision.having(evidence="".join(evidence).strip(), guard=runs[0].guard)


def show(title: str, text: str, language: str = "text") -> str:
    """Put a text in the transcript as a block, and return that as Markdown. The fence outruns any inside."""
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    block = f"{fence}{language}\n{text.rstrip()}\n{fence}"
    transcript().info(block, source=title)
    return f"{title}:\n\n{block}\n\n"
