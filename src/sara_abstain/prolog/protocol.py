"""What a worker process and its supervisor tell each other.

A program's text and output never pass through the worker. They lie in three unnamed files that only the
supervisor and the forked child touch, so the worker's memory holds nothing for the next child to find.
"""

import signal
import struct

# To the worker.
RUN = b"r"
KILL = b"k"

# From the worker: READY once, then STARTED and ENDED for each job.
READY = struct.Struct("?")  # whether the guard is the kernel's
STARTED = struct.Struct("q")  # the child's process id
ENDED = struct.Struct("qdq")  # its exit code or minus its signal, CPU seconds, and peak resident bytes

# How a child dies when a guard refuses something: by the kernel's hand, or by its own.
REFUSAL_SIGNAL = signal.SIGUSR1
BLOCKED_EXITS = (-signal.SIGSYS, -REFUSAL_SIGNAL)
