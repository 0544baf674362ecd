"""Running the real commands, and reading what they logged."""

import subprocess
import sys
import time
from pathlib import Path

from inspect_ai.log import read_eval_log
from warm import COMMANDS, WarmProcess, warm_bin

BIN = Path(sys.executable).parent
ROOT = Path(__file__).parent.parent
CAPPED = ["sh", "-c", 'ulimit -t 60; ulimit -d 2000000; exec "$@"', "sh"]


def command(name, *arguments, check=True, capped=False, cold=False, timeout=600, **options):
    """`capped` allows the command 60 s of CPU and 2 GB of memory.

    Warm starts share their imports and their hash seed. `cold` and `capped` start a new interpreter instead.
    """
    program = BIN / name if cold or capped else _warm_program(name, arguments) or BIN / name
    line = [*(CAPPED if capped else []), program, *arguments]
    done = subprocess.run(line, capture_output=True, text=True, timeout=timeout, **options)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def launch(name, *arguments):
    """Start a command, and return its process."""
    if program := _warm_program(name, arguments):
        return WarmProcess([program, *arguments], stdout=subprocess.DEVNULL)
    return subprocess.Popen([BIN / name, *arguments], stdout=subprocess.DEVNULL)


def _warm_program(name, arguments):
    """There is none for `python -c`, with which tests ask what a new interpreter loads."""
    if name == "python" and str(arguments[0]).endswith(".py"):
        return warm_bin() / "run-script"
    return warm_bin() / name if name in COMMANDS else None


def kill_when(condition, name, *arguments):
    """Start a command, and kill it without warning as soon as `condition()` holds."""
    with launch(name, *arguments) as process:
        wait_until(condition, process)
        process.kill()


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        if process.poll() is not None or time.monotonic() > deadline:
            process.kill()
            raise AssertionError("the command ended or stalled before the awaited point")
        time.sleep(0.05)


def newest_log(folder="logs"):
    return read_eval_log(max(Path(folder).glob("*.eval"), key=lambda path: path.stat().st_mtime_ns))


def metrics(log, scorer):
    [score] = [score for score in log.results.scores if score.name == scorer]
    return {name: metric.value for name, metric in score.metrics.items()}


def outcomes(log):
    """Each scored sample's outcome, with its amount or its reason."""
    assert log.status == "success", log.error
    logged = {sample.id: sample.scores["abstention"].metadata for sample in log.samples if not sample.error}
    return {
        name: (fields["outcome"], fields["amount"] if fields["outcome"] == "answered" else fields["reason"])
        for name, fields in logged.items()
    }


def outcome(log):
    [only] = outcomes(log).values()
    return only
