"""A correction that settles a point, as a client's answer does, and so ends its other reports and parts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sara_abstain.transcription.terms import Fact, TranscriptionError, written


def settled(facts: list[Fact], answers: Iterable[str]) -> list[Fact]:
    """The facts, less whatever disagrees with these events by being another account of what they correct."""
    corrects, reports, parts = (_links(facts, name) for name in ("replaces", "same", "part_of"))
    for answer in answers:
        if answer not in corrects:
            raise TranscriptionError(f"settles_({written(answer)}) needs a correction. Give it replaces_.")
        kept = _reached({answer}, corrects)
        accounts = _reached(kept, _both_ways(corrects, reports))
        below = _reached(accounts, _reversed(parts)) - accounts
        dropped = _reached(below, _both_ways(corrects, reports))
        facts = [
            fact
            for fact in facts
            if fact.event not in dropped and not (fact.event in accounts and fact.name == "complete")
        ]
        facts += [Fact(other, "withdrawn") for other in sorted(accounts - kept)]
    return facts


Links = Mapping[str, set[str]]


def _links(facts: list[Fact], name: str) -> Links:
    links = defaultdict(set)
    for fact in facts:
        if fact.name == name:
            links[fact.event].add(str(fact.value))
    return dict(links)


def _reversed(links: Links) -> Links:
    back = defaultdict(set)
    for one, others in links.items():
        for other in others:
            back[other].add(one)
    return back


def _both_ways(*all_links: Links) -> Links:
    joined: dict[str, set[str]] = defaultdict(set)
    for links in [*all_links, *map(_reversed, all_links)]:
        for one, others in links.items():
            joined[one] |= others
    return joined


def _reached(starts: set[str], links: Links) -> set[str]:
    reached, new = set(starts), starts
    while new := {other for one in new for other in links.get(one, ())} - reached:
        reached |= new
    return reached
