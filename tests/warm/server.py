"""Imports the slow libraries once, then forks for each command that `client.py` asks for.

Nothing of sara_abstain is loaded here, so each command still imports it, and Inspect still has to find the
plugin. The server ends when its standard input closes.
"""

import gc
import marshal
import os
import runpy
import select
import signal
import socket
import sys
import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path

LIBRARIES = [
    "charset_normalizer",
    "fastapi",
    "httpcore2",
    "inspect_ai._cli.main",
    "inspect_ai.agent._acp.server",
    "inspect_ai.model._providers.anthropic",
    "inspect_ai.model._providers.openai",
    "inspect_ai.model._providers.openai_compatible",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
    "matplotlib.backends.backend_svg",
    "matplotlib.figure",
    "openai.resources",
    "rich.markdown",
    "scipy.special",
    "uvicorn",
]


def preload():
    gc.disable()
    for name in LIBRARIES:
        # One that a later version has moved only costs time.
        with suppress(ImportError):
            import_module(name)
    import_module("savings").apply()
    assert "sara_abstain" not in sys.modules
    # A collection would write to every object, and so copy the memory that the forks share.
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


def reap(*_):
    """Waiting for them, unlike ignoring them, adds the commands' CPU time to the suite's."""
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def accept_in_a_fork(listener):
    """Returns once for each client, in a process of its own."""
    signal.signal(signal.SIGCHLD, reap)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        client, _ = listener.accept()
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            listener.close()
            return client
        client.close()
    os._exit(0)


def watch(pid, client):
    """Tell the client how its command ended. Kill the command if the client hangs up first."""

    def kill_on_hang_up():
        with suppress(OSError):
            client.recv(1)
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    threading.Thread(target=kill_on_hang_up, daemon=True).start()
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    with suppress(OSError):
        client.sendall(str(code).encode())
    os._exit(0)


def read_at_start_up(environment):
    """The variables that only a new interpreter would obey."""
    return {name: value for name, value in environment.items() if name.startswith(("PYTHON", "LC_", "LANG"))}


def take_the_place_of(streams, folder, environment, arguments):
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    os.chdir(folder)
    if read_at_start_up(environment) != read_at_start_up(os.environ):
        os.execve(sys.executable, [sys.executable, *arguments], environment)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = arguments
    sys.path[0] = str(Path(arguments[0]).resolve().parent)


class BecomingInspect(BaseException):
    """Unwinds a command, as replacing its process would."""


def run(script):
    """`sara-abstain study` replaces itself with `python -m inspect_ai`, which would import it all again."""
    execve, inspect = os.execve, [sys.executable, "-P", "-m", "inspect_ai"]

    def execve_unless_inspect(program, line, environment):
        if line[: len(inspect)] == inspect:
            raise BecomingInspect(line[len(inspect) :], dict(environment))
        execve(program, line, environment)

    os.execve = execve_unless_inspect
    try:
        return runpy.run_path(script, run_name="__main__")
    except BecomingInspect as becoming:
        sys.argv[1:], environment = becoming.args
    os.environ.clear()
    os.environ.update(environment)
    return runpy.run_module("inspect_ai", run_name="__main__")


def main():
    preload()
    client = accept_in_a_fork(socket.socket(fileno=int(sys.argv[1])))
    _, streams, _, _ = socket.recv_fds(client, 1, 3)
    with client.makefile("rb") as request:
        folder, environment, arguments = marshal.load(request)
    if pid := os.fork():
        watch(pid, client)
    client.close()
    take_the_place_of(streams, folder, environment, arguments)
    run(arguments[0])


if __name__ == "__main__":
    main()
