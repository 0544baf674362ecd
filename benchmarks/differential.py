"""The engine against SARA's reference program, on edited gold facts.

Each disagreement must show the mark of a known kind, which docs/law.md explains from the statute and
tests/law/test_reference_faults.py reproduces. This takes a few minutes.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from benchmarks.edits import edited
from benchmarks.engine import gold_queries, reference_folder
from benchmarks.harness import Ratio, show
from sara_abstain.law import Assessment, Query, Step, assess_all
from sara_abstain.prolog import Limits, Pool

FACT_SETS = 2_200
SEED = 0


def _own_steps(step: Step) -> Iterator[Step]:
    """Without the proof of someone else's claim, which bars a dependent here."""
    yield step
    if step.section not in ("152(b)(1)", "152(d)(1)(D)"):
        for below in step.steps:
            yield from _own_steps(below)


@dataclass(frozen=True)
class Disagreement:
    query: Query
    ours: Assessment
    reference: int

    @property
    def steps(self) -> list[Step]:
        return list(_own_steps(self.ours.proof)) if self.ours.proof else []

    @property
    def lower(self) -> bool:
        return self.ours.tax is not None and self.ours.tax < self.reference

    def cites(self, *sections: str, saying: str = "") -> bool:
        return any(step.section in sections and re.search(saying, step.text) for step in self.steps)

    def asks(self, kind: str) -> bool:
        return [doubt.kind for doubt in self.ours.doubts] == [kind]

    def states(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.query.facts, re.MULTILINE))


def _part_year_joint_return(case: Disagreement) -> bool:
    names = "|".join(
        map(re.escape, re.findall(r'^joint_return_\((".*")\)\.', case.query.facts, re.MULTILINE))
    )
    return bool(names) and case.states(
        rf'^start_\((?:{names}),"\d{{4}}-(?!01-01)|^end_\((?:{names}),"\d{{4}}-(?!12-31)'
    )


def _other_spouse_counts(case: Disagreement) -> bool:
    amounts = [step for step in case.steps if re.match(r"Deduction of|.* (is blind|has reached)", step.text)]
    return case.cites("1(a)") and any(case.query.taxpayer not in step.text for step in amounts)


def _equal_shares(case: Disagreement) -> bool:
    shares = re.findall(r"^amount_\(.*,(\d\d)\)", case.query.facts, re.MULTILINE)
    return len(shares) == 2 and shares[0] == shares[1] and not case.lower


def _retirement_fund_taxed(case: Disagreement) -> bool:
    return any(step.section == "3306(c)(A)" and "retirement fund" in str(step.facts) for step in case.steps)


def _part_year_home(case: Disagreement) -> bool:
    year = case.query.year
    return case.cites("1(b)") and case.states(
        rf'^start_\(.*"{year}-(?!01-01|12-31)|^end_\(.*"{year}-(?!12-31)'
    )


# The first kind whose mark a disagreement shows is the one counted.
KINDS: dict[str, Callable[[Disagreement], bool]] = {
    "two principal abodes": lambda case: case.asks("residence"),
    "child too young to earn": lambda case: case.asks("birth_date"),
    "income equal to a payment": lambda case: case.asks("two_names"),
    "joint return not dated 1 January to 31 December": _part_year_joint_return,
    "joint return with a nonresident alien": lambda case: case.cites("2(a)(2)(B)", saying="disregarded"),
    "nonresident alien as head of household": lambda case: case.cites("2(b)(3)(A)") and not case.lower,
    "alien status after the year of death": lambda case: (
        case.cites("2(a)(1)") and case.states("^nonresident")
    ),
    "other spouse's age, blindness or deductions": _other_spouse_counts,
    "blind spouse on a separate return": lambda case: case.cites("63(f)(2)(B)") and not case.lower,
    "exactly half of a home's cost": _equal_shares,
    "termination pay without a plan": lambda case: case.states("^termination_") and not case.lower,
    "payment into a retirement fund": lambda case: _retirement_fund_taxed(case) and not case.lower,
    "ten weeks of continuous work": lambda case: case.cites("3306(a)(1)(B)") and not case.lower,
    "rounding along the way": lambda case: (
        case.cites("68(a)(1)") and abs(case.ours.tax - case.reference) == 1
    ),
    "dependent of both joint filers": lambda case: (
        case.cites("1(a)") and case.cites("151(c)") and not case.lower
    ),
    "qualifying child of someone else": lambda case: case.cites("152(d)(1)(D)") and not case.lower,
    "sibling as a qualifying child": lambda case: case.cites("152(c)(2)(B)") and case.lower,
    "exemption for a spouse with no income": lambda case: (
        case.cites("151(b)", saying="spouse") and case.lower
    ),
    "parent-in-law": lambda case: case.cites("152(d)(2)(G)") and case.lower,
    "unrelated member of the household": lambda case: case.cites("152(d)(2)(H)") and case.lower,
    "home shared for part of the year": lambda case: _part_year_home(case) and case.lower,
    "misspelt role": lambda case: case.cites("", saying="is read as") and case.lower,
}


def reference_taxes(queries: list[Query]) -> list[int | None]:
    """None where the program gives no answer within a second of CPU."""
    folder = reference_folder()
    with Pool((folder / "statutes/prolog/init.pl",), folder, limits=Limits(cpu_seconds=1)) as pool:
        jobs = [pool.submit(f'{q.facts}\n:- tax("{q.taxpayer}",{q.year},T), write(T).\n') for q in queries]
        outputs = [job.result().stdout.strip() for job in jobs]
    return [int(output) if output.isdigit() else None for output in outputs]


def outcome(query: Query, ours: Assessment, reference: int | None) -> str:
    if reference is None:
        return "no answer from the reference program" if ours.tax is not None else "unexplained"
    if ours.tax == reference:
        return "agree"
    case = Disagreement(query, ours, reference)
    return next((kind for kind, shows in KINDS.items() if shows(case)), "unexplained")


def measure() -> list[Ratio]:
    queries = [query for _, query in islice(edited(gold_queries(), SEED), FACT_SETS)]
    outcomes = Counter(map(outcome, queries, assess_all(queries), reference_taxes(queries)))
    for kind, count in outcomes.most_common():
        print(f"{count:5}  {kind}")
    explained = FACT_SETS - outcomes["unexplained"]
    return [Ratio("Edited fact sets that agree or are explained", explained, FACT_SETS, "sets", at_least=1)]


if __name__ == "__main__":
    show(measure())
