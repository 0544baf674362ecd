"""The guard that needs nothing of the kernel but resource limits. Its other half is portable_guard.pl."""

import ctypes
import os
import resource
from collections.abc import Callable
from pathlib import Path

from pyswip import core

from sara_abstain.prolog.worker import embedding

_USUAL_LIMIT, _HARD_LIMIT = resource.getrlimit(resource.RLIMIT_NOFILE)


def install() -> Callable[[], None]:
    """Remove Prolog's ways to the system, and return the step that keeps a child from opening anything."""
    embedding.register("open_library", _open_library, arity=2)
    embedding.load(embedding.HERE / "portable_guard.pl")
    embedding.goal("sandbox_portable_guard:install")()
    return lambda: _limit_descriptors(0)


def require_ordinary_programs_run(job_fd: int, start_child: Callable[[], int]) -> None:
    """Stop the worker unless self_check.pl runs to its end, since nearly every program would fail like it."""
    os.pwrite(job_fd, b"\n" + (embedding.HERE / "self_check.pl").read_bytes(), 0)
    if os.waitpid(start_child(), 0)[1] != 0:
        version = f"{core.PL_VERSION // 10000}.{core.PL_VERSION // 100 % 100}.{core.PL_VERSION % 100}"
        raise SystemExit(
            f"Under the portable guard, SWI-Prolog {version} could not run an ordinary program. If a "
            "predicate was refused above, this version needs one that the guard has not been reviewed for. "
            "Upgrade sara-abstain, or put a reviewed SWI-Prolog first on PATH: "
            "conda install -c conda-forge swi-prolog=9.2.9"
        )


def _limit_descriptors(count: int) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (count, _HARD_LIMIT))


def _open_library(file: int, stream: int) -> bool:
    """The one way left to open a file. The check is made here, where no program can redefine it."""
    try:
        name = ctypes.c_char_p()
        if not core.PL_get_chars(file, ctypes.byref(name), core.CVT_ATOM | core.REP_UTF8) or not name.value:
            return False
        path = Path(os.fsdecode(name.value)).resolve()
        if not path.is_relative_to(embedding.HOME):
            return False
        _limit_descriptors(_USUAL_LIMIT)
        return embedding.unify_stream(stream, os.open(path, os.O_RDONLY))
    except (OSError, RuntimeError):
        return False
    finally:
        _limit_descriptors(0)
