"""Starting a command from a fork that has Inspect loaded, which spares it several seconds of imports."""

import atexit
import shlex
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
COMMANDS = ("inspect", "sara-abstain")
_starting = threading.Lock()


class WarmProcess(subprocess.Popen):
    def kill(self):
        """SIGKILL would end the client a moment before the command that it stands for."""
        self.terminate()


def warm_bin():
    """A folder of stand-ins for `COMMANDS`, and `run-script` for `python SCRIPT`."""
    with _starting:
        return _start()


@cache
def _start():
    resources = ExitStack()
    atexit.register(resources.close)
    # Not one of pytest's folders, whose paths can be too long for a socket.
    folder = Path(resources.enter_context(tempfile.TemporaryDirectory()))
    address = str(folder / "socket")
    with socket.create_server(address, family=socket.AF_UNIX) as listener:
        server = subprocess.Popen(
            [sys.executable, "-m", "warm.server", str(listener.fileno())],
            pass_fds=[listener.fileno()],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            cwd=HERE.parent,
        )
    resources.enter_context(server)

    client = [sys.executable, "-I", "-S", str(HERE / "client.py"), address]
    scripts = {name: [str(Path(sys.executable).with_name(name))] for name in COMMANDS}
    for name, script in (scripts | {"run-script": []}).items():
        (folder / name).write_text(f'#!/bin/sh\nexec {shlex.join(client + script)} "$@"\n', "utf-8")
        (folder / name).chmod(0o755)
    return folder
