"""Finding a JSON object in a reply."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

MAX_OBJECTS = 200

_OBJECT_START = re.compile(r'\{\s*"')

Reply = TypeVar("Reply", bound=BaseModel)


def parse_json(text: str, reply_type: type[Reply]) -> Reply | None:
    """The one `reply_type` in a text, fenced or amid prose. None if there is none, or two that differ."""
    starts = [match.start() for match in islice(_OBJECT_START.finditer(text), MAX_OBJECTS + 1)]
    if len(starts) > MAX_OBJECTS:
        return None
    replies = []
    for found in _objects(text, starts):
        with suppress(ValidationError):
            replies.append(reply_type.model_validate(found))
    return replies[0] if replies and all(reply == replies[0] for reply in replies) else None


def _objects(text: str, starts: list[int]) -> Iterator[Any]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeated_keys, strict=False)
    end = 0
    for start in starts:
        if start >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(text, start)
                yield found


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("a key is given twice")
    return members
