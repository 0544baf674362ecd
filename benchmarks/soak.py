"""10,000 programs, 50 at a time, one in ten misbehaving: is any result wrong or lost? Is memory flat?"""

import sys
from collections import Counter, deque
from concurrent.futures import Future
from dataclasses import dataclass, field

import psutil

from benchmarks.harness import Ratio, show
from sara_abstain.prolog import Execution, Limits, Pool

MIB = 1024**2
AT_A_TIME = 50
# Tight, so that a thousand misbehaving programs take a minute or two and not hours.
LIMITS = Limits(cpu_seconds=0.3, wall_seconds=5, memory_bytes=64 * MIB, output_bytes=20_000)

_MISBEHAVIOUR = (
    (":- repeat, fail.", "timeout"),
    (":- repeat, catch((repeat, fail), _, true), fail.", "timeout"),
    (':- format(string(S), "~*c", [100000, 120]), repeat, assertz(kept(S)), fail.', "memory"),
    ("deep :- deep, deep.\n:- deep.", "memory"),
    (":- repeat, catch(writeln(flood), _, true), fail.", "output_limit"),
    (":- shell(true).", "blocked"),
    (":- halt(3).", "finished"),
    (":- assertz(user:number_of(0)), nb_setval(seen, 1), op(0, xfx, is).", "finished"),
)


@dataclass
class Outcome:
    statuses: Counter[str] = field(default_factory=Counter)
    wrong: list[tuple[int, Execution]] = field(default_factory=list)
    resident_mib: list[float] = field(default_factory=list)  # after each tenth of the programs


def _program(number: int) -> tuple[str, str, str]:
    """Its text, its status and how its output starts. Each prints its own number, so a mix-up shows."""
    text = f":- dynamic number_of/1.\nnumber_of({number}).\n:- forall(number_of(N), (X is N, writeln(X))).\n"
    if number % 10 != 9:
        return text + ":- halt.", "finished", f"{number}\n"
    misbehaviour, status = _MISBEHAVIOUR[number // 10 % len(_MISBEHAVIOUR)]
    return text + misbehaviour, status, f"{number}\n"


def _resident_mib() -> float:
    """Of this process and its workers. Their children come and go."""
    me = psutil.Process()
    return sum(process.memory_info().rss for process in [me, *me.children()]) / MIB


def soak(programs: int = 10_000) -> Outcome:
    outcome = Outcome()
    running: deque[tuple[int, Future[Execution]]] = deque()

    def collect_oldest() -> None:
        number, future = running.popleft()
        execution = future.result(timeout=300)
        _, status, first_line = _program(number)
        outcome.statuses[execution.status] += 1
        if execution.status != status or not execution.stdout.startswith(first_line):
            outcome.wrong.append((number, execution))
        if (number + 1) % (programs // 10) == 0:
            outcome.resident_mib.append(_resident_mib())

    with Pool(limits=LIMITS) as pool:
        for number in range(programs):
            running.append((number, pool.submit(_program(number)[0])))
            if len(running) == AT_A_TIME:
                collect_oldest()
        while running:
            collect_oldest()
    return outcome


def measure() -> list[Ratio]:
    outcome = soak()
    if outcome.wrong:
        sys.exit(f"{len(outcome.wrong)} wrong results, such as {outcome.wrong[0]}")
    print(f"All {outcome.statuses.total():,} results are right: {dict(outcome.statuses)}")
    first, last = outcome.resident_mib[0], outcome.resident_mib[-1]
    return [Ratio("Memory after 10,000 programs / after 1,000", last, first, "MiB", at_most=1.05)]


if __name__ == "__main__":
    show(measure())
