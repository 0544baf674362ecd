"""Running a model's Prolog under guard, and showing in the transcript what happened."""

import asyncio
import re
from textwrap import indent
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
    printed = {f"Output ({run.status}, {run.guard} guard)": run.stdout[-SHOWN_CHARACTERS:]}
    printed |= {"Errors and warnings": run.stderr[:SHOWN_CHARACTERS]} if run.stderr else {}
    for title, text in {"Program": program, **printed}.items():
        show(title, text)
    evidence = "\n\n".join(f"{title}:\n\n{_fenced(text)}" for title, text in printed.items())
    return decision.having(evidence=evidence, guard=run.guard)


def show(title: str, text: str) -> None:
    """Our tasks have the viewer show plain text. Indented, it stays text where Markdown is rendered too."""
    transcript().info(indent(text.rstrip(), "    "), source=title)


def _fenced(text: str) -> str:
    fence = "`" * max(3, max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence}text\n{text.rstrip()}\n{fence}"
