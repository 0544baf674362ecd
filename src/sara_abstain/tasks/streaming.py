"""Taking a task's checked arguments and its items, one at a time, in place of the task."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any

from sara_abstain.core.item import Item

Stream = tuple[Any, Iterable[Item]]

streams: ContextVar[list[Stream] | None] = ContextVar("sara_abstain_streams", default=None)
"""While this is set, a task that is made puts its stream here, and loads nothing."""


def stream_of(make_task: Callable[[], object]) -> Stream:
    found: list[Stream] = []
    token = streams.set(found)
    try:
        make_task()
    finally:
        streams.reset(token)
    return found[0]
