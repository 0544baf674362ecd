"""Running a model's Prolog under guard, and showing in the transcript what happened."""

import asyncio
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from inspect_ai.log import transcript

from sara_abstain.decisions.decision import Decision, failed
from sara_abstain.replies.amounts import read_printed

if TYPE_CHECKING:
    from sara_abstain.prolog import Pool

SHOWN_CHARACTERS = 4000


async def run_programs(pool: "Pool", programs: Sequence[str]) -> Decision:
    """The one result that the programs print. A program that a limit stopped fails them all."""
    runs = [await asyncio.wrap_future(pool.submit(program)) for program in programs]
    stopped = [run.status for run in runs if run.status != "finished"]
    decision = failed(f"prolog_{stopped[0]}") if stopped else read_printed(run.stdout for run in runs)
    reports = [
        f"SWI-Prolog: {run.status}, under the {run.guard} guard.\n\n"
        + block("Output", run.stdout[-SHOWN_CHARACTERS:])
        + block("Errors and warnings", run.stderr[:SHOWN_CHARACTERS])
        for run in runs
    ]
    for program, report in zip(programs, reports, strict=True):
        transcript().info(block("Program", program, "prolog") + report, source="prolog")
    return decision.having(evidence="".join(reports).strip(), guard=runs[0].guard)


def block(title: str, text: str, language: str = "text") -> str:
    """Markdown that shows a text as it is. The fence outruns any in the text."""
    if not text.strip():
        return ""
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{title}:\n\n{fence}{language}\n{text.rstrip()}\n{fence}\n\n"
