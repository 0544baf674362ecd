"""What a program may use, and what came of running it."""

from dataclasses import dataclass
from typing import Literal

Guard = Literal["kernel", "portable"]
Status = Literal["finished", "timeout", "memory", "output_limit", "blocked", "crashed"]

MIB = 1024**2


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 10
    # Only a backstop for programs that sleep. A tight one would make scores depend on the machine's load.
    wall_seconds: float = 60
    # Leaves room for SWI-Prolog's own 1 GiB of stacks, so that an overflow behaves as it does in swipl.
    memory_bytes: int = 2048 * MIB
    output_bytes: int = MIB  # for each of stdout and stderr
    program_bytes: int = MIB


@dataclass(frozen=True, kw_only=True)
class Settings(Limits):
    """A pool's, which each worker is given as JSON on its command line."""

    preload: list[str]
    directory: str
    guard: str | None = None  # None: the strongest that this system has


@dataclass(frozen=True)
class Execution:
    """`finished` means that the program ended by itself, whatever its exit code and its error messages."""

    status: Status
    stdout: str
    stderr: str
    exit_code: int | None  # None unless the process exited by itself
    guard: Guard


class PrologStartError(RuntimeError):
    """No worker could be started. This is the harness's fault, never a program's."""
