"""Short ways to write the facts of a test. The taxpayer is Ida, and the year is 2015."""

import json
from itertools import count

from sara_abstain.law import Query, assess

YEAR = {"start": "2015-01-01", "end": "2015-12-31"}
FARM, DOMESTIC = "agricultural labor", "domestic service"
_ids = count()


class Term(str):
    """A value that is written as it stands, without quotes."""


def between(low, high):
    return Term(f"between({json.dumps(low)},{json.dumps(high)})")


def link(kind, one, other):
    return f'{kind}_("{one}","{other}").\n'


def event(kind, name=None, *, marks=(), **roles):
    quoted = json.dumps(name or f"{kind} {next(_ids)}")
    lines = [f"{predicate}_({quoted})." for predicate in (kind, *marks)]
    for role, values in roles.items():
        for value in values if isinstance(values, list) else [values]:
            written = value if isinstance(value, Term) else json.dumps(value, ensure_ascii=False)
            lines.append(f"{role}_({quoted},{written}).")
    return "\n".join(lines) + "\n"


def denied(kind, **roles):
    return event(kind, marks=["denied"], **roles)


def income(amount=50_000, who="Ida", year=2015, **roles):
    return event("income", agent=who, amount=amount, start=f"{year}-12-31", **roles)


def total(amount, who="Ida", year=2015, **roles):
    return income(amount, who, year, marks=["total"], **roles)


def deduction(amount, who="Ida", year=2015, **roles):
    return event("deduction", agent=who, amount=amount, start=f"{year}-12-31", **roles)


def married(one="Ida", other="Omar", start="2000-06-01", **roles):
    return event("marriage", agent=[one, other], start=start, **roles)


def joint(one="Ida", other="Omar", year=2015, **roles):
    return event("joint_return", agent=[one, other], start=f"{year}-01-01", end=f"{year}-12-31", **roles)


def born(who, day, **roles):
    return event("birth", agent=who, start=day, **roles)


def died(who, day, **roles):
    return event("death", agent=who, start=day, **roles)


def kin(kind, who, of="Ida", **roles):
    return event(kind, agent=who, patient=of, **roles)


def lives(*people, home="house", **roles):
    return event("residence", agent=list(people), patient=home, **roles)


def maintains(who="Ida", home="house", **roles):
    return event("maintenance", agent=who, patient=home, **roles)


def home_cost(weight, who="Ida"):
    return event("payment", agent=who, purpose="house", amount=weight, start="2015-01-01")


def job(pay, worker="Lena", year=2015, *, boss="Ida", name=None, paid=None, **work):
    """Three days' work, unless other dates are given, and the pay for it."""
    name = name or f"work {next(_ids)}"
    work = {"start": f"{year}-03-02", "end": f"{year}-03-04", **work}
    paid = {"amount": pay, "start": f"{year}-12-31", "purpose": name, **(paid or {})}
    return event("service", name, agent=worker, patient=boss, **work) + event(
        "payment", agent=boss, patient=worker, **paid
    )


def crew(size, pay, **work):
    return "".join(job(pay, f"Picker {number}", **work) for number in range(size))


CHILD = kin("daughter", "Nell", start="2009-05-02")
CHILD_AT_HOME = CHILD + lives("Ida", "Nell") + maintains()
COUPLE = married() + joint()
SEPARATE = married() + income(who="Omar")
WIDOW = married() + died("Omar", "2014-04-09") + CHILD_AT_HOME


def solve(facts, who="Ida", year=2015, **options):
    return assess(Query(facts, who, year, **options))


def cited(assessment):
    assert assessment.proof, assessment
    return {step.section for step in assessment.proof.walk()}


def amount_of(assessment, *sections):
    """The amount of the first step under any of these sections, or 0 if there is none."""
    assert assessment.proof, assessment
    return next((step.amount for step in assessment.proof.walk() if step.section in sections), 0)
