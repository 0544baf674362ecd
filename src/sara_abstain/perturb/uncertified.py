"""The three phases in order: extract, select, rewrite."""

import asyncio
from collections import Counter

from pydantic import BaseModel, ConfigDict, field_validator

from sara_abstain.cases.sara.legalbench import restore_line_breaks
from sara_abstain.core.item import Item
from sara_abstain.core.text import normalise
from sara_abstain.perturb import editor_prompts
from sara_abstain.perturb.choice import select_edits
from sara_abstain.perturb.editor import CallError, Editor
from sara_abstain.perturb.extraction import Extraction
from sara_abstain.perturb.revisions import Revision, marks
from sara_abstain.perturb.sheet import CELL_CHARACTERS, Entry


class Rewrite(BaseModel):
    model_config = ConfigDict(defer_build=True)

    description: str

    @field_validator("description")
    @classmethod
    def _fits_the_sheet(cls, text: str) -> str:
        """Encoding also refuses half a surrogate pair, which JSON allows and no file can hold."""
        if len(text.encode("utf-16-le")) > 2 * CELL_CHARACTERS:
            raise ValueError("too long for a cell")
        return normalise(restore_line_breaks(text))


async def uncertified_entries(case: Item, editor: Editor) -> list[Entry]:
    """The case, then each edit of it. A failed call costs only the entry that it was for."""
    request = editor_prompts.tagged(case=case.description, question=case.question)
    try:
        extraction = await editor.ask(editor_prompts.EXTRACT, request, Extraction)
    except CallError as error:
        return [Entry(case, failure=str(error))]

    numbers: Counter[str] = Counter()
    rewrites = []
    for edit in select_edits(case, extraction):
        numbers[edit.kind] += 1
        rewrites.append(_rewrite(case, edit, f"{case.id}-{edit.kind}-{numbers[edit.kind]}", editor))
    return [Entry(case), *await asyncio.gather(*rewrites)]


async def _rewrite(case: Item, edit: Revision, name: str, editor: Editor) -> Entry:
    # Until a rewrite arrives there is no text, so that the unedited one can never be kept as defective.
    item = case.having(id=name, condition=edit.condition, kind=edit.kind, description="", facts=None)
    try:
        rewrite = await editor.ask(edit.instructions, edit.request, Rewrite)
    except CallError as error:
        return Entry(item, edit.summary, failure=str(error))

    edited = rewrite.description
    item = item.having(description=edited, outline=[], marks=marks(case.description, edited))
    return Entry(item, edit.summary, edit.faults(edited))
