"""What it costs to generate, perturb and certify synthetic items, and how that scales."""

from benchmarks.harness import Ratio, cpu_seconds, show
from sara_abstain.perturb.selection import fresh_items

SEED = 1


def cpu_for(items: int) -> float:
    """Seconds of CPU, Prolog's included, to make the first so many items of a seed."""
    start, made = cpu_seconds(), 0
    for batch in fresh_items(items, SEED, None):
        made += len(batch)
        if made >= items:
            break
    return cpu_seconds() - start


def cpu_per_item() -> float:
    """With the start of the Prolog workers, unless they are running already."""
    return cpu_for(1_000) / 1_000


def measure() -> list[Ratio]:
    small = cpu_for(1_000)
    return [Ratio("Generating 10,000 items against 1,000", cpu_for(10_000), small, "CPU s", at_most=11)]


if __name__ == "__main__":
    show(measure())
