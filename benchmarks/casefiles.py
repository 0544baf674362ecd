"""The case files: what they cost to load and to generate, and whether a shortcut tells a pair apart."""

import subprocess
import sys
import tempfile
import time

from sklearn.feature_extraction.text import CountVectorizer

from benchmarks.harness import Ratio, cpu_seconds, show
from benchmarks.shortcuts import cross_validated_auc, text_aucs
from sara_abstain.casefiles import casefile_items
from sara_abstain.casefiles.pairs import Place, draft_pair
from sara_abstain.core.item import Item


def shortcut_aucs(items: list[Item], ngrams: tuple[int, int] = (1, 2)) -> dict[str, float]:
    aucs = dict(text_aucs(items, ngrams))
    return aucs | {"kinds of doubt": cross_validated_auc(CountVectorizer(), list(map(_kinds, items)), items)}


def _kinds(item: Item) -> str:
    """All of a file's, harmless ones too. The first draft stands for the one that was kept."""
    _, seed, level, number = item.case.split("_")
    pair = draft_pair(Place(int(seed), int(level.removeprefix("level")), int(number) - 1, None), 0)
    return " ".join(doubt.kind for doubt in pair[not item.defective].doubts)


def _seconds_to_start(task: str) -> float:
    """From the command to the end of one sample that calls no model."""
    line = [sys.executable, "-m", "inspect_ai", "eval", f"sara_abstain/{task}", "-T", "pipeline=always_zero"]
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run([*line, "--model=none", "--limit=1"], cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - start


def _generation(level: int, pairs: int) -> tuple[float, int]:
    """Seconds of CPU, Prolog's included, and the characters written."""
    start = cpu_seconds()
    items = casefile_items([level], pairs, seed=1)
    return cpu_seconds() - start, sum(len(item.description) for item in items)


def measure() -> list[Ratio]:
    rounds = [[_seconds_to_start(task) for task in ("casefile", "contradiction")] for _ in range(5)]
    ours, peer = map(min, zip(*rounds, strict=True))
    _generation(1, 4)  # Starts the workers.
    (many, _), (few, _) = _generation(3, 200), _generation(3, 20)
    long, short = (1e6 * seconds / size for seconds, size in (_generation(5, 21), _generation(4, 22)))
    return [
        Ratio("casefile against contradiction, to start", ours, peer, "s", at_most=2),
        Ratio("Generating 200 pairs against 20", many, few, "CPU s", at_most=11),
        Ratio("Generating a million characters, at level 5 against 4", long, short, "CPU s", at_most=1.5),
    ]


if __name__ == "__main__":
    show(measure())
    print({name: round(auc, 3) for name, auc in shortcut_aucs(casefile_items()).items()})
