"""The engine's speed: against the second paper's runner, and as a case grows."""

import subprocess
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import Ratio, cpu_seconds, show
from sara_abstain.cases.sara.archive import DATA_VARIABLE, sara_cases, sara_folder
from sara_abstain.errors import UserError
from sara_abstain.law import Query, assess_all

PAPER_TIME_LIMIT = 10


def gold_queries() -> dict[str, Query]:
    return {case.id: Query(case.facts or "", *case.subject()) for case in sara_cases()}


def reference_folder() -> Path:
    if not (sara_folder() / "statutes/prolog/init.pl").is_file():
        raise UserError(f"This benchmark runs SARA's program. Point {DATA_VARIABLE} at the whole archive.")
    return sara_folder()


def paper_runner() -> None:
    """One swipl for each case. Its limit is in CPU time, which a busy machine cannot shorten."""
    for name in gold_queries():
        command = f"ulimit -t {PAPER_TIME_LIMIT}; exec swipl cases/{name}.pl"
        subprocess.run(
            ["sh", "-c", command], cwd=reference_folder(), stdin=subprocess.DEVNULL, capture_output=True
        )


def engine(queries: list[Query]) -> None:
    for assessment in assess_all(queries):
        if assessment.tax is None:
            raise RuntimeError(f"The engine gave no tax: {assessment.errors}")


def payroll(employees: int, years: int) -> Query:
    """An employer whose staff, pay and own income are generated for each year up to 2017."""
    rules = f"""
        job(W,S,P,Y) :- between({2018 - years},2017,Y), between(1,{employees},N), atom_concat(worker,N,W),
            atomic_list_concat([work,Y,N],'_',S), atomic_list_concat([pay,Y,N],'_',P).
        service_(S) :- job(_,S,_,_).
        payment_(P) :- job(_,_,P,_).
        agent_(S,W) :- job(W,S,_,_).
        agent_(P,"Ravi") :- job(_,_,P,_).
        patient_(S,"Ravi") :- job(_,S,_,_).
        patient_(P,W) :- job(W,_,P,_).
        purpose_(P,S) :- job(_,S,P,_).
        amount_(P,4100) :- job(_,_,P,_).
        start_(S,D) :- job(_,S,_,Y), first_day_year(Y,D).
        end_(S,D) :- job(_,S,_,Y), last_day_year(Y,D).
        start_(P,D) :- job(_,_,P,Y), last_day_year(Y,D).
    """
    return Query(rules, "Ravi", 2017)


def cost(work: Callable[[], None]) -> float:
    before = cpu_seconds()
    work()
    return cpu_seconds() - before


def growth(work: str, small: Query, large: Query) -> Ratio:
    # The clock ticks in hundredths of a second, so each size runs ten times.
    top, bottom = (cost(lambda query=query: engine([query] * 10)) for query in (large, small))
    return Ratio(work, top, bottom, "CPU s", at_most=11)


def measure() -> list[Ratio]:
    gold = list(gold_queries().values())
    ours = cost(lambda: engine(gold))  # includes starting the workers
    return [
        Ratio("100 gold cases: paper's runner / engine", cost(paper_runner), ours, "CPU s", at_least=20),
        growth("1,000 employees / 100", payroll(100, 1), payroll(1_000, 1)),
        growth("100 years / 10, with 10 employees", payroll(10, 10), payroll(10, 100)),
    ]


if __name__ == "__main__":
    show(measure())
