"""CPU for each standalone program: one swipl process each, against the pool with its guards on."""

import os
import random
import subprocess
import tempfile
from pathlib import Path

from benchmarks.harness import Ratio, cpu_seconds, show
from sara_abstain.prolog import pool

PROGRAMS = 400
ROUNDS = 4

# Like what models write: comments, facts, rules, arithmetic and a library call or two.
_RULES = """
% § 1. The fee depends on the band that the year's total falls in — see band/4.
total(Person, Year, Total) :-
    findall(Amount, receipt(Person, Year, Amount), Amounts),
    sum_list(Amounts, Total).

allowance(Person, Allowance) :-
    findall(Child, child(Child, Person), Children),
    length(Children, Count),
    Allowance is 3000 + 2000 * Count.

chargeable(Person, Year, Chargeable) :-
    total(Person, Year, Total),
    allowance(Person, Allowance),
    Chargeable is max(0, Total - Allowance).

fee(Person, Year, Fee) :-
    chargeable(Person, Year, Chargeable),
    status(Person, Status),
    band(Status, Low, High, Rate),
    Chargeable >= Low,
    Chargeable < High,
    !,
    Fee is round((Chargeable - Low) * Rate).
"""
_ENDINGS = (
    ":- fee(mira, 2017, Fee), format('Fee: ~w~n', [Fee]).\n:- halt.\n",
    "main :- fee(mira, 2017, Fee), format('Fee: ~w~n', [Fee]).\n:- initialization(main, main).\n",
)


def sample_program(seed: int) -> str:
    draw = random.Random(seed)
    statuses = ("single", "married", "widowed", "separate")
    facts = [f"receipt(mira, 2017, {draw.randrange(90_000)})." for _ in range(draw.randint(1, 8))]
    facts += [f"child(child_{number}, mira)." for number in range(draw.randint(1, 3))]
    facts += [f"status(mira, {draw.choice(statuses)})."]
    for status in statuses:
        for band in range(8):
            facts += [
                f"band({status}, {band * 100_000}, {(band + 1) * 100_000}, {draw.randint(10, 40) / 100})."
            ]
    return "\n".join([*facts, _RULES, draw.choice(_ENDINGS)])


def run_in_swipl(program: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "program.pl")
        path.write_text(program, encoding="utf-8")
        return subprocess.run(
            ["swipl", "-q", "-f", path],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            timeout=60,
        )


def compare(work: str, programs: list[str]) -> Ratio:
    """The two sides take turns, so that a change in the machine's load falls on both."""
    warm_up = [pool().submit(program) for program in programs[:50]]
    (guard,) = {future.result().guard for future in warm_up}
    plain = pooled = 0.0
    for turn in range(ROUNDS):
        batch = programs[turn::ROUNDS]
        start = cpu_seconds()
        expected = [run_in_swipl(program).stdout for program in batch]
        middle = cpu_seconds()
        printed = [future.result().stdout for future in list(map(pool().submit, batch))]
        pooled += cpu_seconds() - middle
        plain += middle - start
        if printed != expected:
            raise AssertionError("The pool and swipl printed different things.")
    each = 1000 / len(programs)
    return Ratio(f"{work}: swipl / pool ({guard} guard)", plain * each, pooled * each, "ms CPU", at_least=3)


def measure() -> list[Ratio]:
    return [compare("A standalone program", [sample_program(seed) for seed in range(PROGRAMS)])]


if __name__ == "__main__":
    show(measure())
