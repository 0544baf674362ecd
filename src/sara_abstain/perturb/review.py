"""Everything that a review sheet lists, by the certified path where a case allows it."""

import asyncio

from rich.console import Console
from rich.progress import track

from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.perturb.certified import certifiable, certified_entries
from sara_abstain.perturb.editor import Editor
from sara_abstain.perturb.sheet import Entry
from sara_abstain.perturb.uncertified import uncertified_entries

TRIAL_CASES = 8
"""If the model fails on this many first cases, the others are not sent."""


def review_entries(cases: list[Item], editor: Editor | None) -> list[Entry]:
    """Each case, followed by its edits. Only cases that are not certifiable need the editor."""
    # The certified path comes first, so that its errors come before any model call.
    entries = certified_entries([case for case in cases if certifiable(case)])
    if editor:
        others = [case for case in cases if not certifiable(case)]
        entries += asyncio.run(_uncertified(others, editor))
    if all(entry.failure for entry in entries):
        raise _unusable_model(entries[0])
    order = {case.case: position for position, case in enumerate(cases)}
    return sorted(entries, key=lambda entry: order[entry.item.case])


async def _uncertified(cases: list[Item], editor: Editor) -> list[Entry]:
    async with editor.model:
        trial = await _edit_all(cases[:TRIAL_CASES], editor)
        if len(cases) > TRIAL_CASES and all(entry.failure for entry in trial):
            raise _unusable_model(trial[0])
        return trial + await _edit_all(cases[TRIAL_CASES:], editor)


async def _edit_all(cases: list[Item], editor: Editor) -> list[Entry]:
    """Starts every case at once: Inspect limits how many calls are open."""
    running = [asyncio.create_task(uncertified_entries(case, editor)) for case in cases]
    console = Console(stderr=True)
    progress = track(running, "Editing", console=console, transient=True, disable=not console.is_terminal)
    return [entry for task in progress for entry in await task]


def _unusable_model(entry: Entry) -> UserError:
    return UserError(f"The model could read no case ({entry.failure}). Check its name, key and address.")
