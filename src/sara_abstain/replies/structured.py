"""Finding JSON objects in a reply."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from sara_abstain.replies.citations import with_ranges_quoted
from sara_abstain.replies.reasoning import without_reasoning

MAX_OBJECTS = 200

_OBJECT_START = re.compile(r'\{\s*+"')

Reply = TypeVar("Reply", bound=BaseModel)


def parse_json(text: str, reply_type: type[Reply]) -> Reply | None:
    """The one `reply_type` outside a text's reasoning. None if there is none, or two that differ."""
    replies = []
    for _, found in objects_in(without_reasoning(text)):
        with suppress(ValidationError):
            replies.append(reply_type.model_validate(found))
    return replies[0] if replies and all(reply == replies[0] for reply in replies) else None


def objects_in(text: str) -> Iterator[tuple[tuple[int, int], dict[str, Any]]]:
    """Each outermost object with its span, or none at all if there are too many to try."""
    text = with_ranges_quoted(text)
    starts = [match.start() for match in islice(_OBJECT_START.finditer(text), MAX_OBJECTS + 1)]
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeated_keys, strict=False)
    end = 0
    for start in starts if len(starts) <= MAX_OBJECTS else []:
        if start >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(text, start)
                yield (start, end), found


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("a key is given twice")
    return members
