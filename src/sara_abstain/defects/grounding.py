"""Reads the events of a case's facts, including those that rules generate."""

import json
import re
from pathlib import Path

from sara_abstain.defects.events import Event, Value
from sara_abstain.errors import UserError
from sara_abstain.law.engine import RULES
from sara_abstain.prolog import pool

_TERM = r'"[^"\\]*"|[a-z0-9]\w*'
_CLAUSE = re.compile(rf"(\w+)_\(\s*({_TERM})\s*(?:,\s*({_TERM})\s*)?\)\s*\.|%.*|(\S)")


def events_of(facts: str) -> list[Event]:
    events: dict[str, Event] = {}
    for predicate, name, *values in _plain_rows(facts) or _engine_rows(facts):
        event = events.setdefault(str(name), Event(id=str(name)))
        if values:
            known = event.roles.setdefault(str(predicate), [])
            known += [value for value in values if value not in known]
        else:
            event.kinds.append(str(predicate))
    return list(events.values())


def _plain_rows(facts: str) -> list[list[Value]]:
    """Each clause as its predicate and arguments, or nothing if it takes Prolog to read the facts."""
    rows: list[list[Value]] = []
    for predicate, name, value, other in _CLAUSE.findall(facts):
        if other:
            return []
        if predicate:
            terms = filter(None, [name, value])
            rows.append([predicate, *(int(term) if term.isdecimal() else term.strip('"') for term in terms)])
    return rows


def _engine_rows(facts: str) -> list[list[Value]]:
    workers = pool((RULES / "engine.pl", Path(__file__).with_suffix(".pl")))
    execution = workers.call("sara_grounding:write_facts", facts).result()
    if execution.exit_code != 0:
        raise UserError(
            f"Could not list a case's facts ({execution.status}). Check it with `sara-abstain solve`."
        )
    rows: list[list[Value]] = json.loads(execution.stdout)
    return rows
