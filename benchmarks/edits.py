"""Seeded edits of SARA's gold facts: amounts, years, people and dates."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle

from sara_abstain.law import Query

_AMOUNT = re.compile(r"(?<=,)\d+(?=\)(?:\.| :-))")
_YEAR = re.compile(r"(?<!\d)(?:19|20|21)\d\d(?!\d)")
_DATE = re.compile(r'^(start|end)_\((".*"),"(\d{4}-\d\d-\d\d)"\)\.', re.MULTILINE)
_PERSON = re.compile(r'"(Alice|Bob|Charlie|Dan|Dorothy|her spouse|Her husband)"\)')
_HOME = re.compile(r'^residence_\((".*")\)\.(?s:.*?)^patient_\(\1,"(.*)"\)\.', re.MULTILINE)
_THRESHOLDS = [1_000, 1_500, 7_000, 20_000, 150_000, 250_000, 275_000, 300_000]


def amounts(query: Query, dice: random.Random) -> Query:
    def redraw(match: re.Match[str]) -> str:
        if int(match[0]) <= 100:  # a share of a home's cost
            return str(dice.choice([match[0], match[0], 25, 50, 75]))
        if dice.random() < 0.3:
            return str(dice.choice(_THRESHOLDS) + dice.choice([-1, 0, 1]))
        return str(round(int(match[0]) * 4 ** dice.uniform(-1, 1)))

    lines = [
        _AMOUNT.sub(redraw, line) if line.startswith("amount_") else line for line in query.facts.splitlines()
    ]
    return replace(query, facts="\n".join(lines))


def years(query: Query, dice: random.Random) -> Query:
    shift = dice.choice([-12, -5, -3, -2, -1, 1, 2, 3, 5, 9])
    facts = _YEAR.sub(lambda year: str(int(year[0]) + shift), query.facts.replace("-02-29", "-02-28"))
    return replace(query, facts=facts, year=query.year + shift)


def dates(query: Query, dice: random.Random) -> Query:
    """Moves one date, if that leaves its event's start no later than its end."""
    found = list(_DATE.finditer(query.facts))
    if not found:
        return query
    chosen = dice.choice(found)
    moved = str(date.fromisoformat(chosen[3]) + timedelta(dice.randint(-500, 500)))
    for other in found:
        if other[2] == chosen[2] and other[1] != chosen[1] and (moved > other[3]) == (chosen[1] == "start"):
            return query
    return replace(query, facts=query.facts[: chosen.start(3)] + moved + query.facts[chosen.end(3) :])


def people(query: Query, dice: random.Random) -> Query:
    """Asks about someone else, changes someone's circumstances, or adds a relative."""
    person = dice.choice(sorted(set(_PERSON.findall(query.facts))))
    if dice.random() < 0.25:
        return replace(query, taxpayer=person)
    year, home = query.year, _HOME.search(query.facts)
    if dice.random() < 0.4:
        added = dice.choice(
            [
                _event("blindness", agent=person, start=f"{year - 1}-05-05"),
                _event("nonresident_alien", agent=person, start=f"{year}-03-01", end=f"{year}-06-01"),
                _event("income", agent=person, amount=dice.randint(1, 30_000), start=f"{year}-12-31"),
                _event("deduction", agent=person, amount=dice.randint(1, 30_000), start=f"{year}-12-31"),
            ]
        )
    else:
        tie = dice.choice(["son", "daughter", "father", "mother", "brother", "sister"])
        age = dice.randint(60, 85) if tie in ("father", "mother") else dice.randint(1, 30)
        added = _event(tie, agent="Zoe", patient=person)
        added += _event("birth", agent="Zoe", start=f"{year - age}-04-04")
        if home and dice.random() < 0.6:
            added += _event("residence", agent="Zoe", patient=home[2], start=f"{year - 1}-06-01")
    return replace(query, facts=f"{query.facts}\n{added}")


def _event(kind: str, **roles: str | int) -> str:
    name = f'"added {kind}"'
    values = {role: value if isinstance(value, int) else f'"{value}"' for role, value in roles.items()}
    return f"{kind}_({name}).\n" + "".join(f"{role}_({name},{value}).\n" for role, value in values.items())


EDITS: list[Callable[[Query, random.Random], Query]] = [amounts, years, dates, people]


def edited(originals: dict[str, Query], seed: int) -> Iterator[tuple[str, Query]]:
    """Endless distinct fact sets, each a case after one to three kinds of edit."""
    dice, seen = random.Random(seed), set(originals.values())
    for name, query in cycle(originals.items()):
        for edit in dice.sample(EDITS, dice.randint(1, 3)):
            query = edit(query, dice)
        if query not in seen:
            seen.add(query)
            yield name, query
