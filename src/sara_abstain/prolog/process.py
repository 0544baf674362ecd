"""One worker process as the eval sees it: its files, its control socket and its end."""

import contextlib
import dataclasses
import importlib.util
import json
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import IO, Any

from sara_abstain.prolog.execution import Settings

_PACKAGES = ("pyseccomp", "py_landlock", "pyswip", "sara_abstain")
_BOOTSTRAP = """
import sys
sys.path += sys.argv[2:]
from sara_abstain.prolog.worker.main import main
main(sys.argv[1])
"""
# Needed to find Python's and SWI-Prolog's libraries. The worker drops them before it runs any program.
_INHERITED = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "LIBSWIPL_PATH", "SWI_HOME_DIR")


class WorkerProcess:
    def __init__(self, settings: Settings) -> None:
        with contextlib.ExitStack() as resources:
            self._job, self._stdout, self._stderr = (
                resources.enter_context(tempfile.TemporaryFile(buffering=0)) for _ in range(3)
            )
            self._control, theirs = map(resources.enter_context, socket.socketpair())
            descriptors = theirs.fileno(), self._job.fileno()
            self._process = subprocess.Popen(
                _command(json.dumps([*descriptors, dataclasses.asdict(settings)])),
                stdin=subprocess.DEVNULL,
                stdout=self._stdout,
                stderr=self._stderr,
                pass_fds=descriptors,
                cwd="/",
                env=_environment(),
                start_new_session=True,  # Ctrl-C is for the eval, and one signal can end worker and child
            )
            theirs.close()
            self._resources = resources.pop_all()
        self._replies = select.poll()
        self._replies.register(self._control, select.POLLIN)

    def send(self, command: bytes) -> None:
        self._control.sendall(command)

    def has_reply(self, seconds: float) -> bool:
        return bool(self._replies.poll(seconds * 1000))

    def receive(self, message: struct.Struct) -> tuple[Any, ...]:
        data = self._control.recv(message.size, socket.MSG_WAITALL)
        if len(data) < message.size:
            raise ConnectionError("the Prolog worker died")
        return message.unpack(data)

    def prepare(self, job: bytes) -> None:
        """Put a job where the next child reads it, and wipe what the last one left."""
        for file in (self._job, self._stdout, self._stderr):
            file.seek(0)
        self._job.write(job)
        for file in (self._job, self._stdout, self._stderr):
            file.truncate()
        self._job.seek(0)

    def output_bytes(self) -> int:
        return max(os.fstat(file.fileno()).st_size for file in (self._stdout, self._stderr))

    def output(self, limit: int) -> tuple[str, str]:
        return _text(self._stdout, limit), _text(self._stderr, limit)

    def kill(self) -> None:
        """Kill the worker and its child. Their group's id stays ours until `close` reaps the worker."""
        with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for zombies
            os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._resources.close()


def _text(file: IO[bytes], limit: int) -> str:
    size = min(os.fstat(file.fileno()).st_size, limit)
    return os.pread(file.fileno(), size, 0).decode(errors="replace")


def _command(arguments: str) -> list[str]:
    """An isolated Python that can import the standard library and the folders of the packages it needs."""
    folders = []
    for spec in map(importlib.util.find_spec, _PACKAGES):
        if spec and spec.origin:
            module = Path(spec.origin).absolute()
            folders.append(str(module.parents[1] if spec.submodule_search_locations else module.parent))
    return [sys.executable, "-I", "-S", "-c", _BOOTSTRAP, arguments, *folders]


def _environment() -> dict[str, str]:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment["PATH"] = os.pathsep.join(str(Path(folder).absolute()) for folder in os.get_exec_path())
    # No personal init file or add-on pack may change what a program means.
    environment |= dict.fromkeys(("HOME", "XDG_CONFIG_DIRS", "XDG_DATA_DIRS"), "/nonexistent")
    environment["LC_ALL"] = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    return environment
