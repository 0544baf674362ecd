"""Pairs of clients' files that only the law tells apart. See docs/casefile.md."""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from sara_abstain.casefiles.binding import pair_items
from sara_abstain.casefiles.certify import Proof, certified
from sara_abstain.casefiles.pairs import Place, kinds_in_order
from sara_abstain.core.ahead import in_threads
from sara_abstain.core.item import Item

LEVELS = range(1, 6)
PAIRS = 40
"""At each level of the default set, whose proofs ship with the package."""
PROOFS = Path(__file__).with_name("proofs.jsonl")


def casefile_items(
    levels: Sequence[int] = LEVELS,
    n: int = PAIRS,
    seed: int = 0,
    law_seed: int | None = None,
    interview: bool = False,
) -> list[Item]:
    """`n` pairs at each level, taking the levels in turn. Needs Prolog unless the default set holds them."""
    return list(each_item(levels, n, seed, law_seed, interview))


def each_item(
    levels: Sequence[int],
    n: int,
    seed: int,
    law_seed: int | None,
    interview: bool = False,
    kinds: Container[str] | None = None,
) -> Iterator[Item]:
    every = (Place(seed, level, number, law_seed) for number in range(n) for level in levels)
    places = (place for place in every if kinds is None or place.kind.name in kinds)
    shipped = (seed, law_seed) == (0, None) and n <= PAIRS
    proofs = ((place, _shipped()[place.name]) for place in places) if shipped else proved(places, law_seed)
    return (item for place, proof in proofs for item in pair_items(place, proof, interview))


def kinds_among(levels: Sequence[int], n: int, seed: int) -> set[str]:
    """Known before any file is made."""
    return {kind.name for level in levels for kind in kinds_in_order(seed, level)[:n]}


def proof_lines(places: Iterable[Place]) -> Iterator[str]:
    """Made afresh, in the form of the shipped file."""
    return (json.dumps([place.name, *proof]) + "\n" for place, proof in proved(places, None))


def freeze() -> None:
    places = (Place(0, level, number, None) for level in LEVELS for number in range(PAIRS))
    PROOFS.write_text("".join(proof_lines(places)), "utf-8", newline="\n")


def proved(places: Iterable[Place], law_seed: int | None) -> Iterator[tuple[Place, Proof]]:
    from sara_abstain.defects.build import engine_tax
    from sara_abstain.prolog import require_prolog

    require_prolog()
    return in_threads(lambda place: (place, certified(place, partial(engine_tax, law_seed))), places)


@cache
def _shipped() -> dict[str, Proof]:
    lines = PROOFS.read_text("utf-8").splitlines()
    return {name: Proof(*proof) for name, *proof in map(json.loads, lines)}
