"""A worker: loads Prolog once, then forks a guarded child for each job."""

import ctypes
import json
import math
import os
import resource
import select
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from sara_abstain.prolog import protocol
from sara_abstain.prolog.execution import MIB, Settings
from sara_abstain.prolog.worker import embedding, kernel_guard, portable_guard

# os.fork() would repair the interpreter for threads that this process does not have, and each page that
# the repair touches must be copied.
_fork = ctypes.PyDLL(None, use_errno=True).fork
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def main(arguments: str) -> None:
    control_fd, job_fd, given = json.loads(arguments)
    settings = Settings(**given)
    embedding.start(job_fd)
    embedding.change_directory(Path(settings.directory))
    for path in settings.preload:
        embedding.load(Path(path))
    embedding.change_directory(Path("/"))
    embedding.goal("sandbox_runner:settle")()

    kernel, guard_child = _install_guard(settings.guard)
    os.environ.clear()
    run = embedding.goal("sandbox_runner:run")
    # For a child whose supervisor has stopped watching. The kernel counts this limit in ticks, which under
    # load run well ahead of the true CPU time, so it must lie past the wall limit and not just the CPU limit.
    cpu_backstop = (math.ceil(settings.wall_seconds) + 5,) * 2

    def child() -> None:
        os.close(control_fd)
        resource.setrlimit(resource.RLIMIT_CPU, cpu_backstop)
        guard_child()
        run()

    if not kernel:
        portable_guard.require_ordinary_programs_run(job_fd, lambda: _start_child(child))
    _limit_resources(settings)
    os.write(control_fd, protocol.READY.pack(kernel))
    _serve(control_fd, child)


def _install_guard(forced: str | None) -> tuple[bool, Callable[[], None]]:
    """Whether the guard is the kernel's, and the step of it that each child must take."""
    if forced != "portable":
        try:
            return True, kernel_guard.install()
        except kernel_guard.UnavailableError as error:
            if forced == "kernel":
                raise SystemExit(
                    f"SARA_ABSTAIN_GUARD is 'kernel', but this system lacks it: {error}"
                ) from None
    return False, portable_guard.install()


def _limit_resources(settings: Settings) -> None:
    """Backstops, which children inherit. The supervisor enforces the exact limits."""
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: settings.output_bytes + 1}
    if sys.platform == "linux":  # macOS refuses to limit address space.
        limits[resource.RLIMIT_AS] = 2 * settings.memory_bytes + 1024 * MIB
    for kind, limit in limits.items():
        _, hard = resource.getrlimit(kind)
        lowest = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(kind, (lowest, lowest))


def _serve(control: int, child: Callable[[], None]) -> None:
    """Run jobs until the supervisor's end of the socket closes, as it does however the eval dies."""
    try:
        while command := os.read(control, 1):
            if command == protocol.RUN:  # Otherwise it is a KILL for a child that ended first.
                _run_job(control, child)
    except OSError as error:
        print(error, file=sys.stderr, flush=True)
    os.killpg(0, signal.SIGKILL)  # This process, and any child.


def _run_job(control: int, child: Callable[[], None]) -> None:
    ended, alive = os.pipe()  # The child holds `alive` open for as long as it lives.
    pid = _start_child(child)
    os.close(alive)
    os.write(control, protocol.STARTED.pack(pid))
    events = select.poll()
    events.register(control, select.POLLIN)
    events.register(ended, select.POLLIN)
    if control in dict(events.poll()):
        os.kill(pid, signal.SIGKILL)
    _, status, usage = os.wait4(pid, 0)
    os.close(ended)
    code = os.waitstatus_to_exitcode(status)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    os.write(control, protocol.ENDED.pack(code, cpu_seconds, usage.ru_maxrss * _MAXRSS_UNIT))


def _start_child(child: Callable[[], None]) -> int:
    pid: int = _fork()
    if pid == 0:
        try:
            child()
        finally:
            os.abort()  # Prolog ends the child, so this is reached only if something broke.
    if pid < 0:
        raise OSError(ctypes.get_errno(), "fork failed")
    return pid
