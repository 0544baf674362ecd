"""The embedded SWI-Prolog: loading the trusted files, and the few foreign predicates that they need."""

import ctypes
import signal
from collections.abc import Callable
from pathlib import Path

from pyswip import core

from sara_abstain.prolog.protocol import REFUSAL_SIGNAL

HERE = Path(__file__).parent
HOME = Path(core.SWI_HOME_DIR).resolve()

# pyswip loads SWI-Prolog's symbols globally, but has no binding for this one.
_open_descriptor = ctypes.CDLL(None).Sfdopen
_open_descriptor.restype = ctypes.POINTER(core.IOSTREAM)
_callbacks: list[object] = []  # Prolog holds only their addresses.


def start(job_fd: int) -> None:
    register("refuse", _refuse, arity=0)
    register("descriptor_stream", lambda stream: unify_stream(stream, job_fd), arity=1)
    load(HERE / "runner.pl")
    goal("sandbox_runner:prepare")()


def load(path: Path) -> None:
    quoted = "".join(f"\\x{ord(character):x}\\" for character in str(path))
    goal(f"load_files(user:'{quoted}', []), statistics(errors, 0)")()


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
    return bool(core.PL_unify_stream(term, _open_descriptor(fd, b"r")))


def _refuse() -> bool:
    signal.signal(REFUSAL_SIGNAL, signal.SIG_DFL)
    signal.raise_signal(REFUSAL_SIGNAL)
    return False
