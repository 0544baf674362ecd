"""What it costs to generate, perturb and certify synthetic items, and how that scales."""

from benchmarks.harness import Ratio, cpu_seconds, show
from sara_abstain.defects.build import fresh_items

CASES_PER_THOUSAND_ITEMS = 155


def cpu_per_item(thousands: int = 1) -> float:
    """Seconds of CPU for one item, Prolog's included, in a run of about so many thousand."""
    list(fresh_items(8, seed=2, law_seed=None))  # Starting the workers would flatter the larger run.
    start = cpu_seconds()
    items = sum(map(len, fresh_items(thousands * CASES_PER_THOUSAND_ITEMS, seed=1, law_seed=None)))
    return (cpu_seconds() - start) / items


def measure() -> list[Ratio]:
    large, small = 10_000 * cpu_per_item(10), 1_000 * cpu_per_item(1)
    return [Ratio("Generating 10,000 items against 1,000", large, small, "CPU s", at_most=11)]


if __name__ == "__main__":
    show(measure())
