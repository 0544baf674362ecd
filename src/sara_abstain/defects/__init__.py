"""Certified redactions and contradictions, each with a minimal-pair control. See docs/perturbations.md."""

from collections.abc import Iterable, Iterator

from sara_abstain.core.item import Item
from sara_abstain.defects import frozen
from sara_abstain.defects.edit import edited_item
from sara_abstain.defects.frozen import sara_items
from sara_abstain.defects.kinds import KINDS

__all__ = ["KINDS", "each_synthetic_item", "perturb_cases", "sara_items", "synthetic_items"]


def perturb_cases(cases: Iterable[Item]) -> Iterator[Item]:
    """The certified defective items of clean cases with facts, each followed by its control. Needs Prolog."""
    from sara_abstain.defects.build import given_edits

    return (edited_item(case, edit) for case, edits in given_edits(cases) for edit in edits)


def synthetic_items(
    n: int | None = None, seed: int = 0, law_seed: int | None = None, *, edited: bool = True
) -> list[Item]:
    """`n` source cases, each followed by its edited items. Needs Prolog unless the shipped set holds them."""
    return list(each_synthetic_item(n, seed, law_seed, edited=edited))


def each_synthetic_item(n: int | None, seed: int, law_seed: int | None, *, edited: bool) -> Iterable[Item]:
    n = frozen.SYNTHETIC_CASES if n is None else n
    if 0 <= n <= frozen.SYNTHETIC_CASES and (seed, law_seed) == (frozen.SYNTHETIC_SEED, None):
        return frozen.synthetic_items(n, edited=edited)

    from sara_abstain.cases.synthetic import generate_cases
    from sara_abstain.defects.build import fresh_items

    if not edited:
        return generate_cases(n, seed, law_seed)
    return (item for items in fresh_items(n, seed, law_seed) for item in items)
