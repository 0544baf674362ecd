"""Work that runs a bounded way ahead of its reader."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def run_ahead(
    jobs: Iterable[Job], start: Callable[[Job], Future[Result]], most: int
) -> Iterator[tuple[Job, Result]]:
    """Each job with its result, in order. Those still waiting are dropped when the reader stops."""
    waiting: deque[tuple[Job, Future[Result]]] = deque()
    try:
        for job in jobs:
            waiting.append((job, start(job)))
            if len(waiting) == most:
                first, future = waiting.popleft()
                yield first, future.result()
        yield from ((job, future.result()) for job, future in waiting)
    finally:
        for _, future in waiting:
            future.cancel()
