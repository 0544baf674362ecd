"""The engine's speed: against the second paper's runner, and as a case grows."""

import subprocess
from collections.abc import Callable
from datetime import date, timedelta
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


def engine(queries: list[Query], doubts: int = 0) -> None:
    for assessment in assess_all(queries):
        if assessment.errors or len(assessment.doubts) != doubts:
            raise RuntimeError(f"The engine found {len(assessment.doubts)} doubts, and {assessment.errors}")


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


def journal(payments: int) -> Query:
    """Fifty payments for each worker, as plain facts, under a complete total that they match."""
    facts = []
    for worker in range(payments // 50):
        facts += [_job(worker, 50 * 120), f'complete_("pay{worker}").']
        for week in range(50):
            row, day = f'"row{worker}_{week}"', date(2017, 1, 6) + timedelta(weeks=week)
            facts.append(
                f'payment_({row}). part_of_({row},"pay{worker}"). agent_({row},"Ravi"). '
                f'patient_({row},"Worker {worker}"). purpose_({row},"work{worker}"). amount_({row},120). '
                f'start_({row},"{day}"). sentence_({row},{50 * worker + week + 1}).'
            )
    return Query("\n".join(facts), "Ravi", 2017)


def doubtful(doubts: int, pay: int) -> Query:
    """Each worker's pay is by turns a range, two reports, or a total that a part exceeds."""
    facts = []
    for worker in range(doubts):
        other = f'payment_("x{worker}"). amount_("x{worker}",{pay + 300}). '
        facts += [
            [_job(worker, f"between({pay},{pay + 300})")],
            [_job(worker, pay), other, f'same_("x{worker}","pay{worker}").'],
            [_job(worker, pay), other, f'part_of_("x{worker}","pay{worker}").'],
        ][worker % 3]
    return Query("\n".join(facts), "Ravi", 2017)


def _job(worker: int, pay: int | str) -> str:
    work, paid = f'"work{worker}"', f'"pay{worker}"'
    return (
        f'service_({work}). agent_({work},"Worker {worker}"). patient_({work},"Ravi"). '
        f'start_({work},"2017-01-01"). end_({work},"2017-12-31"). '
        f'payment_({paid}). agent_({paid},"Ravi"). patient_({paid},"Worker {worker}"). '
        f'purpose_({paid},{work}). amount_({paid},{pay}). start_({paid},"2017-12-31").'
    )


def cost(work: Callable[[], None]) -> float:
    before = cpu_seconds()
    work()
    return cpu_seconds() - before


def growth(work: str, small: Query, large: Query, *, doubts: int = 0, runs: int = 10) -> Ratio:
    """The small query has this many material doubts. The clock is coarse, so each size runs several times."""
    top = cost(lambda: engine([large] * runs, 10 * doubts))
    bottom = cost(lambda: engine([small] * runs, doubts))
    return Ratio(work, top, bottom, "CPU s", at_most=12)


def measure() -> list[Ratio]:
    gold = list(gold_queries().values())
    ours = cost(lambda: engine(gold))  # includes starting the workers
    return [
        Ratio("100 gold cases: paper's runner / engine", cost(paper_runner), ours, "CPU s", at_least=30),
        growth("1,000 employees / 100", payroll(100, 1), payroll(1_000, 1)),
        growth("100 years / 10, with 10 employees", payroll(10, 10), payroll(10, 100)),
        growth("20,000 payments / 2,000", journal(2_000), journal(20_000), runs=2),
        growth("300 harmless doubts / 30", doubtful(30, 8_000), doubtful(300, 8_000)),
        growth("300 material doubts / 30", doubtful(30, 4_000), doubtful(300, 4_000), doubts=30),
    ]


if __name__ == "__main__":
    show(measure())
