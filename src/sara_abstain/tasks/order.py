"""The order of a task's items, such that `--limit` buys the most for its calls."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from heapq import merge

from sara_abstain.core.item import Item

Unit = list[Item]


def spread(items: Iterable[Item]) -> list[Item]:
    """Any even prefix is whole pairs, from as many cases and kinds as it can hold.

    Errors cluster by case, so a second item of one case says less than the first of another.
    """
    units: dict[tuple[str, str], Unit] = defaultdict(list)
    for item in items:
        units[item.case, item.pair or item.id].append(item)
    pairs = list(_case_by_case(unit for unit in units.values() if unit[1:]))
    alone = [unit for unit in units.values() if not unit[1:]]
    # From the other end, so that the first of them share no case with the first pairs.
    singles = [item for [item] in _case_by_case(alone[:: -1 if pairs else 1])]
    twos = [singles[start : start + 2] for start in range(0, len(singles) - 1, 2)]
    in_proportion = merge(_placed(pairs), _placed(twos), key=lambda placed: placed[0])
    return [item for _, unit in in_proportion for item in unit] + singles[2 * len(twos) :]


def _case_by_case(units: Iterable[Unit]) -> Iterator[Unit]:
    """Each case in turn gives its unit of the kind that has come up least."""
    by_case: dict[str, dict[object, list[Unit]]] = defaultdict(lambda: defaultdict(list))
    for unit in units:
        by_case[unit[0].case][unit[0].condition, unit[0].kind].insert(0, unit)
    seen: Counter[object] = Counter()
    cases = list(by_case.values())
    while cases := [kinds for kinds in cases if kinds]:
        for kinds in cases:
            seen[rarest := min(kinds, key=seen.__getitem__)] += 1
            yield kinds[rarest].pop()
            if not kinds[rarest]:
                del kinds[rarest]


def _placed(units: list[Unit]) -> Iterator[tuple[float, Unit]]:
    return ((place / len(units), unit) for place, unit in enumerate(units))
