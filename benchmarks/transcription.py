"""How checking a transcription grows with a journal's rows: `python -m benchmarks.transcription`."""

import random
from datetime import date, timedelta

from benchmarks.harness import Ratio, cpu_seconds, show
from sara_abstain.core.item import Item
from sara_abstain.transcription import verify

ROWS_A_WORKER = 25
FACTS = """
service_("job {1}"). agent_("job {1}", "{1}"). patient_("job {1}", "Nora"). sentence_("job {1}", 1).
start_("job {1}", "2016-01-01"). end_("job {1}", "2016-12-31").
payment_("all {1}"). agent_("all {1}", "Nora"). patient_("all {1}", "{1}"). amount_("all {1}", "{2}").
start_("all {1}", "2016-12-31"). purpose_("all {1}", "job {1}"). complete_("all {1}").
sentence_("all {1}", 1).
payment_("p{line}"). agent_("p{line}", "Nora"). patient_("p{line}", "{2}"). amount_("p{line}", "{3}").
start_("p{line}", "{1}"). purpose_("p{line}", "job {2}"). part_of_("p{line}", "all {2}").
"""


def case(rows: int) -> tuple[Item, str]:
    """A summary and a journal, which differ harmlessly for every tenth worker."""
    dice, summary, journal = random.Random(rows), [], []
    for worker in range(rows // ROWS_A_WORKER):
        pay = [dice.randint(300, 900) for _ in range(ROWS_A_WORKER)]
        summary.append(f"| W{worker} | ${sum(pay) + 500 * (worker % 10 == 0):,} |")
        days = (date(2016, 1, 1) + timedelta(dice.randrange(366)) for _ in pay)
        journal += [f"{day:%d %b %Y},W{worker},{one}.00" for day, one in zip(days, pay, strict=True)]
    lines = ["Nora's payroll for 2016", *summary, *journal]
    totals, payments = f"between(2, {len(summary) + 1})", f"between({len(summary) + 2}, {len(lines)})"
    spans = [("job {1}", totals, "|"), ("all {1}", totals, "|"), ("p{line}", payments, ",")]
    item = Item(
        id="payroll",
        case="payroll",
        description="\n".join(lines),
        outline=[("", len(lines))],
        question="How much tax does Nora owe for 2016?",
    )
    return item, FACTS + "".join(f'rows_("{name}", {span}, "{gap}"). ' for name, span, gap in spans)


def cost(rows: int, repeats: int) -> float:
    item, facts = case(rows)
    start = cpu_seconds()
    for _ in range(repeats):
        result = verify(item, facts)
        assert result.assessment.tax == 420 * rows // ROWS_A_WORKER, result.errors
    return (cpu_seconds() - start) / repeats * 1000


def measure() -> list[Ratio]:
    cost(50, 1)  # Starts the workers.
    return [
        Ratio("Checking a journal: 5,000 rows against 500", cost(5000, 3), cost(500, 10), "ms", at_most=12)
    ]


if __name__ == "__main__":
    show(measure())
