"""Work that runs a bounded way ahead of its reader."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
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


def in_threads(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """In order, while the next few keep the Prolog workers busy."""
    threads = 2 * (os.cpu_count() or 1)
    with ThreadPoolExecutor(threads) as executor:
        for _, result in run_ahead(jobs, lambda job: executor.submit(work, job), 4 * threads):
            yield result
