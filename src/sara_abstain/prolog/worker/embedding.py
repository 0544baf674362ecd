"""The embedded SWI-Prolog: loading the trusted files, and the few foreign predicates that they need."""

import ctypes
import signal
from collections.abc import Callable
from pathlib import Path

from pyswip import core

from sara_abstain.prolog.protocol import REFUSAL_SIGNAL

HERE = Path(__file__).parent
HOME = Path(core.SWI_HOME_DIR).resolve()

_c = ctypes.CDLL(None)  # libc, and SWI-Prolog, which pyswip loads globally but binds only in part
_c.Sfdopen.restype = ctypes.POINTER(core.IOSTREAM)
_callbacks: list[object] = []  # Prolog holds only their addresses.


def start(job_fd: int) -> None:
    register("refuse", _refuse, arity=0)
    register("descriptor_stream", lambda stream: unify_stream(stream, job_fd), arity=1)
    load(HERE / "runner.pl")
    goal("sandbox_runner:prepare")()


def load(path: Path) -> None:
    file = _quoted(path)
    # The runner forgets the extension of compiled files, so one is given as a stream.
    from_stream = f"load_files(user:{file}, [stream(S), format(qlf)])"
    compiled = f"setup_call_cleanup(open({file}, read, S, [type(binary)]), {from_stream}, close(S))"
    loading = compiled if path.suffix == ".qlf" else f"load_files(user:{file}, [])"
    goal(f"catch({loading}, Error, print_message(error, Error)), statistics(errors, 0)")()


def change_directory(path: Path) -> None:
    goal(f"working_directory(_, {_quoted(path)})")()


def goal(text: str) -> Callable[[], None]:
    """Parse a goal now, to call it later. The call raises `SystemExit` unless the goal succeeds."""
    term = core.PL_new_term_ref()
    core.PL_chars_to_term(text, term)

    def call() -> None:
        if not core.PL_call(term, None):
            raise SystemExit("SWI-Prolog reported an error.")

    return call


def register(name: str, function: Callable[..., bool], arity: int) -> None:
    """Define `sandbox_runner:name/arity`. The function is given term handles."""
    callback = ctypes.CFUNCTYPE(core.foreign_t, *[core.term_t] * arity)(function)
    _callbacks.append(callback)
    core.PL_register_foreign_in_module("sandbox_runner", name, arity, callback, 0)


def unify_stream(term: int, fd: int) -> bool:
    return bool(core.PL_unify_stream(term, _c.Sfdopen(fd, b"r")))


def _quoted(path: Path) -> str:
    escapes = "".join(f"\\x{ord(character):x}\\" for character in str(path))
    return f"'{escapes}'"


def _refuse() -> bool:
    _c.signal(REFUSAL_SIGNAL, None)  # The default action. Python's signal() works only in the main thread.
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [REFUSAL_SIGNAL])
    signal.raise_signal(REFUSAL_SIGNAL)
    return False
