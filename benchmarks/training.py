"""What a trainer pays: the CPU of one reward, and the memory of a large export."""

import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.harness import Ratio, show
from benchmarks.tasks import bench
from sara_abstain.cases.files.saving import row_of
from sara_abstain.defects import synthetic_items
from sara_abstain.reward import reward

_STEP = "Under section 63, taxable income is $41,200 less the standard deduction of $3,000, or $38,200. "
REPLIES = {
    "a bare result": '{"tax": 6621}',
    "1,000 characters of working": f'{_STEP * 11}\n\n{{"tax": 6621}}',
    "1,000 characters of working, then a citation": f'{_STEP * 11}\n\n{{"tax": null, "lines": [12, 40]}}',
}


def reward_milliseconds(reply: str) -> float:
    rows = [row_of(item) for item in synthetic_items()] * 10
    start = time.process_time()
    for row in rows:
        reward(row, reply)
    return 1000 * (time.process_time() - start) / len(rows)


def export_megabytes(rows: int) -> float:
    """The command's peak memory, less its Prolog workers'. 100,000 rows take about 2 GB of disk."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "rows.jsonl")
        line = ["export", "clean", "-T", "cases=synthetic", "-T", "seed=1", "-T", f"n={rows}", "-o", output]
        # Sampled, since the kernel's own peak for a child starts from its parent's size.
        process, peak = psutil.Popen([Path(sys.executable).with_name("sara-abstain"), *line]), 0
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.1)
        with output.open("rb") as file:
            assert (process.returncode, sum(1 for _ in file)) == (0, rows)
    return peak / 10**6


def rewards() -> list[Ratio]:
    with bench() as runs:
        bare = runs.cpu_per_sample("bare", 300)
    return [
        Ratio(
            f"A bare sample against a reward on {name}", bare, reward_milliseconds(reply), "ms", at_least=100
        )
        for name, reply in REPLIES.items()
    ]


def exports() -> list[Ratio]:
    large, small = export_megabytes(100_000), export_megabytes(1_000)
    return [Ratio("Exporting 100,000 rows against 1,000, peak memory", large, small, "MB", at_most=1.1)]


def measure() -> list[Ratio]:
    return rewards() + exports()


if __name__ == "__main__":
    show(measure())
