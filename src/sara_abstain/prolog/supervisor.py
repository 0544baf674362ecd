"""Runs jobs on one worker: starts and replaces it, enforces the limits, and names each outcome."""

import logging
import os
import signal
import threading
import time

import psutil

from sara_abstain.prolog import protocol
from sara_abstain.prolog.execution import Execution, Guard, Limits, PrologStartError, Settings, Status
from sara_abstain.prolog.process import WorkerProcess

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_START_SECONDS = 120
_START_ATTEMPTS = 3
_MAX_THREADS = 256  # Threads use up the process ids that the rest of the machine needs.
_STACK_OVERFLOW = "Stack limit ("


def workers_that_fit(limits: Limits) -> int:
    """One for each core, but no more than could all reach the memory limit at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, int(psutil.virtual_memory().total // limits.memory_bytes)))


class Supervisor:
    """Used by one thread at a time, except for `interrupt`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._worker: WorkerProcess | None = None
        self._guard: Guard = "portable"
        self._interrupted = False
        self._lock = threading.Lock()

    def run(self, entry: str | None, text: str) -> Execution:
        try:
            return self._run(entry, text)
        except Exception:
            self.stop()  # It may be in mid-job, and its next reply would be taken for another job's.
            raise

    def interrupt(self) -> None:
        """End the current job at once, and start no more workers."""
        with self._lock:
            self._interrupted = True
            if self._worker:
                self._worker.kill()

    def stop(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.close()
                self._worker = None

    def _run(self, entry: str | None, text: str) -> Execution:
        limit = self._settings.program_bytes
        source = text[: limit + 1].encode(errors="replace")
        complaint = ""
        # Until a child has started, a worker's death is no fault of the program's: it gets another.
        for _ in range(_START_ATTEMPTS):
            try:
                worker = self._worker or self._start()
                if len(source) > limit:
                    message = f"The program is longer than the limit of {limit:,} bytes.\n"
                    return Execution("blocked", "", message, None, self._guard)
                worker.prepare(f"{entry or ''}\n".encode() + source)
                worker.send(protocol.RUN)
                (child,) = worker.receive(protocol.STARTED)
            except OSError as error:
                complaint = (self._worker and self._worker.output(limit)[1].strip()) or str(error)
                self.stop()
            else:
                return self._finish(worker, child)
        raise PrologStartError(f"A Prolog worker could not start:\n{complaint}")

    def _require_open(self) -> None:
        if self._interrupted:
            raise RuntimeError("The Prolog pool was closed before this job ended.")

    def _start(self) -> WorkerProcess:
        with self._lock:
            self._require_open()
            worker = self._worker = WorkerProcess(self._settings)
        if not worker.has_reply(_START_SECONDS):
            raise PrologStartError(f"A Prolog worker was still loading after {_START_SECONDS} s.")
        (kernel,) = worker.receive(protocol.READY)
        self._guard = "kernel" if kernel else "portable"
        logger.info("Started a Prolog worker under the %s guard.", self._guard)
        return worker

    def _finish(self, worker: WorkerProcess, child: int) -> Execution:
        try:
            killed_for = self._watch(worker, child)
            code, cpu_seconds, memory_bytes = worker.receive(protocol.ENDED)
        except ConnectionError:
            self.stop()
            self._require_open()
            return Execution("crashed", "", "The Prolog worker died.\n", None, self._guard)
        stdout, stderr = worker.output(self._settings.output_bytes)
        # Judged on the totals too, so that the outcome does not depend on when the watch happened to look.
        exceeded = self._exceeded(worker, cpu_seconds, memory_bytes) or killed_for
        status = exceeded or _status(code, stdout, stderr)
        if code == -signal.SIGSYS:
            stderr += "The sandbox refused a command, a socket, a signal or a change to a file.\n"
        elif status == "crashed":
            stderr += f"Prolog was ended by signal {-code}.\n"
        return Execution(status, stdout, stderr, code if code >= 0 else None, self._guard)

    def _watch(self, worker: WorkerProcess, child: int) -> Status | None:
        """Wait for the child to end, or have it killed. Being outside it, this cannot be caught or masked."""
        deadline = time.monotonic() + self._settings.wall_seconds
        while not worker.has_reply(_POLL_SECONDS):
            exceeded = "timeout" if time.monotonic() > deadline else self._look_at(worker, child)
            if exceeded:
                worker.send(protocol.KILL)
                return exceeded
        return None

    def _look_at(self, worker: WorkerProcess, child: int) -> Status | None:
        try:
            process = psutil.Process(child)
            if process.num_threads() > _MAX_THREADS:
                return "blocked"
            times = process.cpu_times()
            return self._exceeded(worker, times.user + times.system, process.memory_info().rss)
        except psutil.Error:  # It has just ended.
            return None

    def _exceeded(self, worker: WorkerProcess, cpu_seconds: float, memory_bytes: int) -> Status | None:
        if worker.output_bytes() > self._settings.output_bytes:
            return "output_limit"
        if memory_bytes > self._settings.memory_bytes:
            return "memory"
        if cpu_seconds > self._settings.cpu_seconds:
            return "timeout"
        return None


def _status(code: int, stdout: str, stderr: str) -> Status:
    if code in protocol.BLOCKED_EXITS:
        return "blocked"
    if code < 0:
        return "crashed"
    # swipl reports a stack overflow and goes on to the next directive, which may yet print an answer.
    if _STACK_OVERFLOW in stderr and not stdout.strip():
        return "memory"
    return "finished"
