"""A file of replies that a system outside Inspect gave."""

import ast
import json
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError, field_validator

from sara_abstain.cases.files.columns import Layout, Record
from sara_abstain.cases.files.explaining import explanation
from sara_abstain.cases.files.formats import reading, records_in
from sara_abstain.cases.files.row import Name
from sara_abstain.errors import UserError

MOST_NAMED = 20


class _ReplyRow(BaseModel):
    model_config = ConfigDict(defer_build=True)

    id: Name
    reply: str
    epoch: PositiveInt = 1
    prompt: Any = None

    @field_validator("prompt", mode="before")
    @classmethod
    def _messages(cls, cell: Any) -> Any:
        """A CSV cell holds them as JSON, or as Python prints them. Any other text is the user's own."""
        if isinstance(cell, str) and cell.startswith("[{"):
            for read in (json.loads, ast.literal_eval):
                with suppress(ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
                    return read(cell)
        return cell

    @field_validator("reply", mode="before")
    @classmethod
    def _text(cls, cell: Any) -> Any:
        """A number or an object is the JSON that the system wrote. A null may be a call that failed."""
        if cell is None or cell != cell:
            raise ValueError('It is null. Give the text: {"tax": null} to decline, or "" for an empty reply.')
        return json.dumps(cell, default=str) if type(cell) in (int, float, dict) else cell


_LAYOUT = Layout("reply", ("id", "reply"), {name: name for name in _ReplyRow.model_fields})


class _Reply(NamedTuple):
    text: str
    prompt_hash: int | None


@dataclass
class StoredReplies:
    path: Path
    replies: dict[tuple[str, int], _Reply]
    """By id and epoch."""

    def check_covers(self, selected: Sequence[str], epochs: int, known: Collection[str] | None) -> None:
        """A reply to a known sample that is not selected is left aside."""
        if epochs < (last := max(epoch for _, epoch in self.replies)):
            raise UserError(
                f"{self.path} has replies for {last} epochs. Run with --epochs {last}, or remove some."
            )
        if epochs > last:
            raise UserError(
                f"{self.path} has no replies for epoch {epochs}, and each epoch needs its own. "
                "Number them in a column 'epoch', or run with --epochs 1."
            )
        wanted = ((name, epoch) for name in selected for epoch in range(1, epochs + 1))
        faults = []
        if missing := [_named(*key) for key in wanted if key not in self.replies]:
            faults.append(f"Missing ids: {_listed(missing)}.")
        if unknown := [name for name, _ in self.replies if known is not None and name not in known]:
            faults.append(f"Unknown ids: {_listed(unknown)}.")
        if faults:
            raise UserError(
                f"{self.path} does not fit this task. {' '.join(faults)} Use the task and the -T arguments "
                "of the export, and give each item a reply. To score only some, use --limit or --sample-id."
            )

    def reply_to(self, name: str, epoch: int, prompt: object) -> str:
        reply = self.replies[name, epoch]
        # Ids stay the same under another cue or law_seed.
        if reply.prompt_hash not in (None, _hash(prompt)):
            raise UserError(
                f"{self.path}: The 'prompt' of {name!r} is not the one that this task sends. Use the -T "
                "arguments of the export. If you changed the prompts yourself, leave that column out."
            )
        return reply.text


def read_replies(path: Path) -> StoredReplies:
    replies: dict[tuple[str, int], _Reply] = {}
    repeated = []
    with reading(path):
        for record in records_in(path, _LAYOUT):
            row = _validated(record)
            if (row.id, row.epoch) in replies:
                repeated.append(f"{_named(row.id, row.epoch)} ({record.place.lower()})")
            prompt_hash = _hash(row.prompt) if isinstance(row.prompt, list) else None
            replies[row.id, row.epoch] = _Reply(row.reply, prompt_hash)
        if repeated:
            raise UserError(
                f"Repeated ids: {_listed(repeated)}. Keep one reply to each, or number them in a column "
                "'epoch' and run with --epochs."
            )
        if not any(reply.text.strip() for reply in replies.values()):
            raise UserError(f"It has no replies. Give each a row, with the columns {_LAYOUT.needs}.")
    return StoredReplies(path, replies)


def _validated(record: Record) -> _ReplyRow:
    cells = {
        field: cell for field, cell in record.cells.items() if field == "reply" or cell not in (None, "")
    }
    try:
        return _ReplyRow.model_validate(cells)
    except ValidationError as error:
        raise UserError(explanation(record, error)) from error


def _hash(prompt: object) -> int:
    return hash(json.dumps(prompt, sort_keys=True, default=str))


def _named(name: str, epoch: int) -> str:
    return name if epoch == 1 else f"{name} in epoch {epoch}"


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = len(distinct) - MOST_NAMED
    return ", ".join(distinct[:MOST_NAMED]) + f" and {more:,} more" * (more > 0)
