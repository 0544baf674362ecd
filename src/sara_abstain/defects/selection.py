"""Proposes edits for each case, and keeps those that the engine certifies."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

from sara_abstain.cases.synthetic import generate_cases
from sara_abstain.core.item import Defect, Item
from sara_abstain.defects.case import Case
from sara_abstain.defects.certify import Certifier
from sara_abstain.defects.contradictions import contradictions
from sara_abstain.defects.edit import Edit, Pair, edited_item
from sara_abstain.defects.grounding import events_of
from sara_abstain.defects.kinds import CONTRADICTIONS
from sara_abstain.defects.redactions import redactions
from sara_abstain.defects.sums import REDACTIONS

Quota = Mapping[Defect, int]
"""The most defective items that one case may give."""

SYNTHETIC_QUOTA: Quota = {"redacted": 1, "contradicted": 2}

_PROPOSERS: dict[Defect, tuple[Iterable[str], Callable[[Case, str], Iterator[Pair]]]] = {
    "redacted": (REDACTIONS, redactions),
    "contradicted": (CONTRADICTIONS, contradictions),
}


def fresh_items(n: int, seed: int, law_seed: int | None) -> Iterator[list[Item]]:
    """For each new synthetic case, the case and then its edited items."""
    for case, edits in with_edits(generate_cases(n, seed, law_seed), SYNTHETIC_QUOTA):
        yield [case, *(edited_item(case, edit) for edit in edits)]


def with_edits(cases: Iterable[Item], quota: Quota | None = None) -> Iterator[tuple[Item, list[Edit]]]:
    """Each case in turn with its edits, while the next few keep the Prolog workers busy."""
    threads = 2 * (os.cpu_count() or 1)
    executor = ThreadPoolExecutor(threads)
    waiting: deque[Future[tuple[Item, list[Edit]]]] = deque()
    try:
        for case in cases:
            waiting.append(executor.submit(_edited, case, quota))
            if len(waiting) > 4 * threads:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        executor.shutdown(cancel_futures=True)


def _edited(item: Item, quota: Quota | None) -> tuple[Item, list[Edit]]:
    certifier = None if item.disputed else Certifier.of(item)
    if certifier is None:
        return item, []
    case = Case(item, events_of(certifier.facts))
    edits: list[Edit] = []
    for defect, (kinds, propose) in _PROPOSERS.items():
        if quota is None:
            pairs = [pair for kind in kinds for pair in certifier.certified(propose(case, kind))]
        else:
            # One of each kind, in an order of the case's own, so that the quota favours none.
            shuffled = case.dice(defect).shuffled(kinds)
            firsts = (
                pair for kind in shuffled for pair in islice(certifier.certified(propose(case, kind)), 1)
            )
            pairs = list(islice(firsts, quota[defect]))
        edits += [edit for pair in pairs for edit in pair]
    return item, edits
