"""Lists a text of facts as the engine reads it, with its rules run."""

import json
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from sara_abstain.core.event import UNKNOWN, Event
from sara_abstain.errors import UserError
from sara_abstain.law.engine import workers

_LINKS = {"same", "part_of", "replaces", "either", "maybe", "maybe_same", "different", "withdrawn", "age"}


class Listing(NamedTuple):
    """A term is a number, a text, or a list of its name and its arguments."""

    facts: list[list[Any]] | None
    """Each is its form, event and predicate, and a role's value. None if the engine cannot read them."""
    notes: list[list[Any]]
    rest: str
    """The text without its notes."""


def listed(text: str, notes: Sequence[str] = ()) -> Listing | None:
    """`notes` are the shapes of clauses to keep apart, such as `seen_(_)`. None if a limit was passed."""
    request = f"[{', '.join(notes)}].\n{unicodedata.normalize('NFC', text)}"
    execution = workers().call("sara_listing:write_facts", request).result()
    return Listing(**json.loads(execution.stdout)) if execution.exit_code == 0 else None


def events_of(facts: str) -> list[Event] | None:
    """None unless they are plain: no ranges, arithmetic or links. An event's second type counts as a mark."""
    if not (listing := listed(facts)) or listing.facts is None:
        raise UserError("Could not list a case's facts. Check them with `sara-abstain solve`.")
    events: dict[str, Event] = {}
    for form, name, predicate, *given in listing.facts:
        value = given[0] if given else True
        if isinstance(value, list) or predicate in _LINKS or (value == UNKNOWN and predicate != "amount"):
            return None
        event = events.setdefault(str(name), Event("", str(name)))
        if predicate == "amount" and isinstance(value, str) and value != UNKNOWN:
            value = float(value.lstrip("$").replace(",", ""))
        if form == "event" and event.kind in ("", predicate):
            event.kind = predicate
        elif value not in (known := event.roles.setdefault(predicate, [])):
            known.append(int(value) if isinstance(value, float) and value.is_integer() else value)
    return list(events.values())
