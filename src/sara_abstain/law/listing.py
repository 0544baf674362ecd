"""Lists the events of a text of facts as the engine reads them, with its rules run."""

import json
import unicodedata
from pathlib import Path

from sara_abstain.core.event import UNKNOWN, Event
from sara_abstain.errors import UserError
from sara_abstain.law.engine import RULES
from sara_abstain.prolog import pool


def events_of(facts: str) -> list[Event]:
    """The facts must be ones that the engine accepts. An event's second type counts as a mark."""
    workers = pool((RULES / "engine.pl", Path(__file__).with_suffix(".pl")))
    execution = workers.call("sara_listing:write_facts", unicodedata.normalize("NFC", facts)).result()
    if execution.exit_code != 0:
        raise UserError(f"Could not list a case's facts ({execution.status}). Try `sara-abstain solve`.")
    events: dict[str, Event] = {}
    for form, name, predicate, *given in json.loads(execution.stdout):
        value = given[0] if given else True
        event = events.setdefault(str(name), Event("", str(name)))
        if predicate == "amount" and isinstance(value, str) and value != UNKNOWN:
            value = float(value.lstrip("$").replace(",", ""))
        if form == "event" and event.kind in ("", predicate):
            event.kind = predicate
        elif value not in (known := event.roles.setdefault(predicate, [])):
            known.append(int(value) if isinstance(value, float) and value.is_integer() else value)
    return list(events.values())
