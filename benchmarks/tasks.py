"""Our tasks against a bare one, each through the `inspect` command and a loopback model."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from statistics import median

from benchmarks.generator import cpu_per_item
from benchmarks.harness import Ratio, show
from sara_abstain import tasks
from sara_abstain.cases.sara.archive import sara_statutes
from sara_abstain.cli.rehearsal import rehearse
from sara_abstain.core.numbering import numbered
from sara_abstain.defects import synthetic_items
from sara_abstain.law.statement import CONVENTIONS
from sara_abstain.solvers import prompts
from sara_abstain.solvers.contract import Contract
from tests.loopback import MODEL, Loopback, Request

BARE = str(Path(__file__).with_name("bare.py"))
FEW = 20
"""A run of this many samples is subtracted from each longer one, which removes the start-up cost."""

PROGRAM = """\
```prolog
bracket(0, 22100, 0.15). bracket(22100, 53500, 0.28). bracket(53500, 115000, 0.31).
part(Income, Tax) :- bracket(Low, High, Rate), Income > Low, Tax is (min(Income, High) - Low) * Rate.
:- aggregate_all(sum(Tax), part(80000, Tax), Sum), Total is round(Sum), format("Tax result: ~w~n", [Total]).
```"""


@dataclass
class Run:
    cpu: float
    wall: float
    to_first_call: float


class Bench:
    """Runs `sara_abstain/mixed` on SARA, or the bare task on the same prompts."""

    def __init__(self, server: Loopback, folder: Path) -> None:
        self.server, self.folder = server, folder
        dataset = tasks.mixed().dataset
        self.items = len(dataset)
        self.transcribed = {
            numbered(
                item
            ): f'```prolog\n{item.facts}\nset_aside_(between(1, {len(item.lines)}), "told").\n```'
            for item in synthetic_items(edited=False)
        }
        given = {
            "system": Contract(f"{sara_statutes()}\n\n{CONVENTIONS}").message(prompts.DIRECT).text,
            "inputs": [s.input for s in dataset],
        }
        (folder / "prompts.json").write_text(json.dumps(given), "utf-8")

    def reply(self, request: Request) -> str:
        if request.system.endswith(prompts.CHECKED.answer):
            return self.transcribed[request.user]
        return PROGRAM if request.system.endswith(prompts.PARSED.answer) else '{"tax": 6621}'

    def run(self, pipeline: str, samples: int, *options: str, delay: float = 0) -> Run:
        ours, items = ["sara_abstain/mixed", "-T", f"pipeline={pipeline}"], self.items
        if pipeline == "checked":  # Its facts must cite their lines, which SARA's do not.
            ours, items = ["sara_abstain/clean", *ours[1:], "-T", "cases=synthetic"], len(self.transcribed)
        line = [os.path.relpath(BARE, self.folder), "-T", f"prompts={self.folder / 'prompts.json'}"]
        epochs = next(n for n in range(1, samples + 1) if samples % n == 0 and samples // n <= items)
        line = [*(line if pipeline == "bare" else ours), f"--limit={samples // epochs}", f"--epochs={epochs}"]
        calls = []

        def script(request: Request) -> str:
            calls.append(time.perf_counter())
            time.sleep(delay)
            return self.reply(request)

        self.server.script, self.server.requests = script, []
        cpu, start = _children_cpu(), time.perf_counter()
        subprocess.run(
            [
                sys.executable,
                "-m",
                "inspect_ai",
                "eval",
                *line,
                "--model",
                MODEL,
                "--display=plain",
                *options,
            ],
            cwd=self.folder,
            env=os.environ | self.server.env,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        assert len(calls) == samples
        return Run(_children_cpu() - cpu, time.perf_counter() - start, calls[0] - start)

    def cpu_per_sample(self, pipeline: str, samples: int, *options: str) -> float:
        """In milliseconds. Workers count, since the eval waits for them to end."""
        few = min(self.run(pipeline, FEW, *options).cpu for _ in range(2))
        return 1000 * (self.run(pipeline, samples, *options).cpu - few) / (samples - FEW)


@contextmanager
def bench() -> Iterator[Bench]:
    with Loopback() as server, tempfile.TemporaryDirectory() as folder:
        yield Bench(server, Path(folder))


def measure() -> list[Ratio]:
    with bench() as runs:
        return [*_cpu(runs), _start(runs), _concurrency(runs), *_cacheable()]


def _cpu(runs: Bench) -> Iterator[Ratio]:
    for samples in (300, 3000):
        # Inspect logs three events for each scorer, so the peer has as many as `mixed`.
        rounds = [
            [runs.cpu_per_sample("bare", samples, "-T", "scorers=5"), runs.cpu_per_sample("direct", samples)]
            for _ in range(3)  # They take turns, since a shared machine's speed drifts.
        ]
        bare, direct = map(median, zip(*rounds, strict=True))
        yield Ratio(f"direct against bare, CPU a sample, at {samples:,}", direct, bare, "ms", at_most=1.1)
    for pipeline in ("checked", "parsed"):
        ours = runs.cpu_per_sample(pipeline, samples)
        yield Ratio(f"{pipeline} against bare, CPU a sample, at {samples:,}", ours, bare, "ms", at_most=2)
    yield Ratio("A generated item against a bare sample", 1000 * cpu_per_item(), bare, "ms", at_most=2)


def _start(runs: Bench) -> Ratio:
    rounds = [[runs.run(name, 1).to_first_call for name in ("direct", "bare")] for _ in range(7)]
    ours, bare = map(min, zip(*rounds, strict=True))
    return Ratio("mixed against bare, to the first call", ours, bare, "s", at_most=1.15)


def _concurrency(runs: Bench) -> Ratio:
    """One call at a time is measured on 20 items and scaled up: the whole would take a quarter of an hour."""
    serial = runs.run("bare", FEW, "--max-connections=1", delay=1)
    whole = serial.to_first_call + (serial.wall - serial.to_first_call) * runs.items / FEW
    ours = runs.run("direct", runs.items, delay=1).wall
    return Ratio("One call at a time against mixed, 1 s a call", whole, ours, "s", at_least=15)


def _cacheable() -> list[Ratio]:
    ratios = []
    for pipeline in ("direct", "gated", "parsed"):
        traffic = rehearse("sara_abstain/mixed", {"pipeline": pipeline}, limit=None).solving
        columns = zip(*traffic.prefixes, strict=False)
        prefix = len(list(takewhile(lambda letters: len(set(letters)) == 1, columns)))
        work = f"{pipeline}, shared prefix against the whole prompt"
        ratios.append(Ratio(work, prefix, traffic.characters / traffic.calls, "characters", at_least=0.9))
    return ratios


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    show(measure())
