"""Whether cited lines point at an item's doubt."""

from collections.abc import Iterable

from sara_abstain.core.item import Item, outside_sheets


def cites_rightly(item: Item, lines: Iterable[int]) -> bool | None:
    """At least half of the lines must be the doubt's, so that citing everything earns nothing.

    None unless the item is defective, its lines are numbered, and its certificate names some.
    """
    if not (item.defective and item.numbered and item.certificate and item.certificate.lines):
        return None
    cited = set(lines)
    if cited.isdisjoint(outside_sheets(item.certificate.lines)):
        return False
    return 2 * len(cited.intersection(item.certificate.lines)) >= len(cited)
