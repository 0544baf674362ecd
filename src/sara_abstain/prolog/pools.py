"""The pool: a queue of jobs, and one thread for each worker that may be busy at once."""

import atexit
import os
import threading
from concurrent.futures import Future
from dataclasses import asdict, replace
from pathlib import Path
from queue import LifoQueue, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple, Self

from sara_abstain.prolog.execution import Execution, Limits, Settings
from sara_abstain.prolog.install import forced_guard, require_prolog

if TYPE_CHECKING:
    from sara_abstain.prolog.supervisor import Supervisor


class _Job(NamedTuple):
    entry: str | None
    text: str
    future: Future[Execution]


class Pool:
    """Workers that have consulted the trusted files in `preload`, with `directory` as working directory.

    Nothing starts before the first job. Most callers want the shared `pool()`.
    """

    def __init__(
        self,
        preload: tuple[Path, ...] = (),
        directory: Path | None = None,
        *,
        limits: Limits | None = None,
        size: int | None = None,
    ) -> None:
        self._settings = Settings(
            **asdict(limits or Limits()),
            preload=[str(path.absolute()) for path in preload],
            directory=str((directory or Path("/")).absolute()),
        )
        self._size = size
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._supervisors: list[Supervisor] = []
        # Last in, first out: a light load reuses one warm worker and never starts the others.
        self._idle: LifoQueue[Supervisor] = LifoQueue()
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, program: str) -> Future[Execution]:
        """Run untrusted text as `swipl -q -f program.pl < /dev/null` would."""
        return self._enqueue(None, program)

    def call(self, entry: str, text: str) -> Future[Execution]:
        """Call the preloaded `entry`/1, a name or `module:name`, once with `text` as a string.

        The exit code is 0 if it succeeds, 1 if it fails and 2 if it raises an exception.
        """
        return self._enqueue(entry, text)

    def close(self) -> None:
        """Cancel the waiting jobs, kill the running ones and end the workers."""
        with self._lock:
            self._closed = True
        atexit.unregister(self.close)
        for supervisor in self._supervisors:
            supervisor.interrupt()
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()
        for supervisor in self._supervisors:
            supervisor.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _enqueue(self, entry: str | None, text: str) -> Future[Execution]:
        job = _Job(entry, text, Future())
        with self._lock:
            if self._closed:
                raise RuntimeError("This Prolog pool is closed.")
            if not self._threads:
                self._start()
            self._jobs.put(job)
        return job.future

    def _start(self) -> None:
        from sara_abstain.prolog.supervisor import Supervisor, workers_that_fit

        require_prolog()
        for _ in range(self._size or workers_that_fit(self._settings)):
            supervisor = Supervisor(replace(self._settings, guard=forced_guard()))
            self._supervisors.append(supervisor)
            self._idle.put(supervisor)
            # Daemons, because Python joins other threads before exit handlers can cancel their work.
            thread = threading.Thread(target=self._serve, name="prolog-pool", daemon=True)
            thread.start()
            self._threads.append(thread)
        atexit.register(self.close)

    def _serve(self) -> None:
        while job := self._jobs.get():
            if self._closed:
                job.future.cancel()
            if job.future.set_running_or_notify_cancel():
                try:
                    job.future.set_result(self._run(job))
                except Exception as error:
                    job.future.set_exception(error)

    def _run(self, job: _Job) -> Execution:
        supervisor = self._idle.get()
        try:
            return supervisor.run(job.entry, job.text)
        finally:
            self._idle.put(supervisor)


_shared: dict[tuple[object, ...], Pool] = {}


def pool(preload: tuple[Path, ...] = (), directory: Path | None = None, limits: Limits | None = None) -> Pool:
    """The shared pool with these settings. A forked process, or another guard, gets workers of its own."""
    key = (os.getpid(), forced_guard(), preload, directory, limits)
    return _shared.get(key) or _shared.setdefault(key, Pool(preload, directory, limits=limits))
