"""What a reader must know before trusting or comparing the numbers."""

from collections.abc import Iterator, Sequence

from sara_abstain.report.item_sets import ItemSet, differences
from sara_abstain.report.logs import Run

_STATUSES = {
    "started": "it is still running or was killed",
    "cancelled": "it was cancelled",
    "error": "it stopped on an error",
}


def notices(runs: Sequence[Run], sets: Sequence[ItemSet]) -> Iterator[str]:
    for run in runs:
        if run.partial:
            yield _partial(run)
    for item_set in sets:
        whole = item_set.runs[0].header.eval.dataset.samples or 0
        if (planned := item_set.runs[0].planned_items) < whole:
            yield f"Set {item_set.name} was limited to {planned:,} of its task's {whole:,} items."
    complete = [item_set for item_set in sets if not item_set.partial]
    for index, item_set in enumerate(complete[1:], 1):
        yield _differs(item_set, complete[:index])


def _partial(run: Run) -> str:
    causes = [f"{count:,} {cause}" for cause, count in run.uncounted.items()]
    if run.header.status in _STATUSES:
        causes.insert(0, _STATUSES[run.header.status])
    planned = len(run.decided) + run.uncounted.total()
    return (
        f"Log {run.number} ({run.path.name}) is partial: {len(run.decided):,} of {planned:,} samples are "
        f"counted ({'; '.join(causes)}). It is compared with no other log."
    )


def _differs(item_set: ItemSet, earlier: Sequence[ItemSet]) -> str:
    found = {other.name: differences(item_set, other) for other in earlier}
    nearest = min(found, key=lambda name: len(found[name]))
    return (
        f"Set {item_set.name} differs from set {nearest} in {' and '.join(found[nearest])}. "
        "Different sets are never pooled, ranked or subtracted."
    )
