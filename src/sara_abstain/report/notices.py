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
    """Those on the first set come first, since the terminal may have no room for the rest."""
    for index, item_set in enumerate(sets):
        if index and not item_set.partial:
            yield _differs(item_set, sets[:index])
        whole, planned = item_set.runs[0].header.eval.dataset.samples or 0, item_set.runs[0].planned_items
        if planned < whole:
            yield f"Set {item_set.name} was limited to {planned:,} of its task's {whole:,} items."
        if item_set.left_out and not item_set.partial:
            yield (
                f"Set {item_set.name} leaves out {item_set.left_out:,} of {planned:,} items, so that every "
                "method is measured on the items that all of its logs finished."
            )
        yield from (_unfinished(run, compared=not item_set.partial) for run in item_set.runs if run.partial)
    yield from (_unfinished(run, compared=False) for run in runs if run.partial and not run.decided)


def _unfinished(run: Run, compared: bool) -> str:
    causes = [f"{count:,} {cause}" for cause, count in run.uncounted.items()]
    if run.header.status in _STATUSES:
        causes.insert(0, _STATUSES[run.header.status])
    planned = len(run.decided) + run.uncounted.total()
    return (
        f"Log {run.number} ({run.path.name}) has {len(run.decided):,} of {planned:,} samples "
        f"({'; '.join(causes)}).{'' if compared else ' That is too few to compare with another log.'}"
    )


def _differs(item_set: ItemSet, earlier: Sequence[ItemSet]) -> str:
    found = {other.name: differences(item_set.runs[0], other.runs[0]) for other in earlier}
    nearest = min(found, key=lambda name: len(found[name]))
    how = " and ".join(found[nearest]) or "the items that were finished"
    return f"{item_set.heading} differs from set {nearest} in {how}, so it is ranked apart."
