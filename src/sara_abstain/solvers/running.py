"""Running a model's Prolog under guard, and showing in the transcript what happened."""

import asyncio
import re
from typing import TYPE_CHECKING

from inspect_ai.log import transcript

from sara_abstain.core.decision import Decision, failed
from sara_abstain.replies.amounts import read_printed

if TYPE_CHECKING:
    from sara_abstain.prolog import Pool

SHOWN_CHARACTERS = 4000


async def run_program(pool: "Pool", program: str) -> Decision:
    run = await asyncio.wrap_future(pool.submit(program))
    decision = read_printed(run.stdout) if run.status == "finished" else failed(f"prolog_{run.status}")
    show("Program", program, "prolog")
    evidence = show(f"Output ({run.status}, {run.guard} guard)", run.stdout[-SHOWN_CHARACTERS:])
    if run.stderr:
        evidence += show("Errors and warnings", run.stderr[:SHOWN_CHARACTERS])
    return decision.having(evidence=evidence.strip(), guard=run.guard)


def show(title: str, text: str, language: str = "text") -> str:
    """Put a text in the transcript as a block, and return that as Markdown. The fence outruns any inside."""
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    block = f"{fence}{language}\n{text.rstrip()}\n{fence}"
    transcript().info(block, source=title)
    return f"{title}:\n\n{block}\n\n"
