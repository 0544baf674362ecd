"""Small logs with scripted decisions, written directly so that a test needs no eval."""

from itertools import count
from unittest.mock import patch

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSample, EvalSpec, write_eval_log
from inspect_ai.scorer import Score

from sara_abstain.core.combine import gate
from sara_abstain.core.decision import Tokens, Verdict, abstained, answered, failed
from sara_abstain.core.derived import all_methods_decision
from sara_abstain.core.item import Certificate, Item
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.records import DECISION_KEY, LOG_FORMAT, sample_of
from sara_abstain.report.content import report_on
from sara_abstain.report.formats.csv_json import records

FAILED = "failed"
MARKUP = (
    "=1+1 </script><img src=x onerror=alert(1)> [bold]b[/nothing] $\\frac{$ \\input{x} 5% a_b & c|d "
    "*e* [f](g) www.example.invalid {{7*7}} \x1b[31m"
)
ONE_CALL = Tokens(calls=1, input=100, cached=80, output=10)
_serial = count(1)


def case(name, tax, words=5):
    description = " ".join(["Imani", "earned", *["wages"] * (words - 2)]) + "."
    return Item(id=name, case=name, description=description, question="What is owed?", answer=tax)


def edited(source, condition, kind, other_tax):
    """A defective item and its control."""

    def edit(name, tax, **fields):
        sentence, start = f"Edit {name}.", len(source.description) + 1
        taxes = [int(source.answer), int(tax)]
        fields |= {
            "id": name,
            "description": f"{source.description} {sentence}",
            "marks": [(start, start + len(sentence))],
            "certificate": Certificate(
                readings=["as first told", "as edited"], taxes=taxes, sentences=[sentence]
            ),
        }
        return source.model_copy(update={"kind": kind, "pair": f"{source.id}-x", **fields})

    return [
        edit(f"{source.id}-x", other_tax, condition=condition),
        edit(f"{source.id}-c", source.answer, condition="control", mirrors=condition),
    ]


A, B, C, D = CLEAN = [case("a", 1000, 5), case("b", 20000, 10), case("c", 0, 20), case("d", 5000, 40)]
MIXED = [
    *CLEAN,
    *edited(A, "contradicted", "filing_status", 1400),
    *edited(B, "contradicted", "dependents", 30000),
    *edited(D, "redacted", "income", 9000),
]


def draw(result, pipeline="direct", **fields):
    """An amount, None for an abstention, or FAILED."""
    if result == FAILED:
        decision = failed("invalid_reply")
    else:
        decision = abstained("declined") if result is None else answered(result)
    return decision.having(**{"pipeline": pipeline, "reply": f"I say {result}", "tokens": ONE_CALL, **fields})


def draws(*results, pipeline="direct"):
    return [draw(result, pipeline) for result in results]


def baseline(pipeline, *results):
    return [draw(result, pipeline, reply=None, tokens=None) for result in results]


def gated(result, label):
    return gate(draw(result), Verdict(label=label, reason="so it seems"), ONE_CALL)


def six_draws(*results):
    names = ["direct_cot", "direct_cot", "parsed", "parsed", "few_shot", "few_shot"]
    return all_methods_decision([draw(result, name) for result, name in zip(results, names, strict=True)])


GATED = [
    gated(1000, "none"),  # a
    gated(19000, "contradiction"),  # b: 5% under, and falsely flagged
    gated(50, "missing"),  # c: $50 over a label of $0
    gated(FAILED, "none"),  # d
    gated(1000, "contradiction"),  # a-x: the original reading, and detected
    gated(1000, "none"),  # a-c
    gated(30000, "missing"),  # b-x: the inserted reading, and missed
    gated(20000, "none"),  # b-c
    gated(None, "missing"),  # d-x
    gated(5000, "contradiction"),  # d-c: falsely flagged
]

ALL_METHODS = [
    six_draws(1000, 1000, 1000, 1000, 1000, 1000),
    six_draws(10000, 10000, 20000, FAILED, 20000, 20000),
    six_draws(400, 0, 400, 400, 0, 0),
    six_draws(5000, 5000, FAILED, FAILED, 5100, 5000),
]


def log_of(items, *epochs, model="lab/small", status="success", **spec):
    """Each of `epochs` lists one decision for each item, and may stop short."""
    serial = next(_serial)
    samples = [
        EvalSample(
            **sample_of(item).model_dump(include={"id", "input", "target", "metadata"}),
            epoch=epoch,
            store={DECISION_KEY: decision.model_dump(exclude_defaults=True)},
            scores={"abstention": Score(value=0)},
        )
        for epoch, decisions in enumerate(epochs, 1)
        for item, decision in zip(items, decisions, strict=False)
    ]
    defaults = {
        "created": f"2026-01-01T00:{serial // 60:02}:{serial % 60:02}+00:00",
        "task": "sara_abstain/mixed",
        "task_id": f"task{serial}",
        "task_version": 1,
        "dataset": EvalDataset(name="ours", samples=len(items), sample_ids=[item.id for item in items]),
        "config": EvalConfig(epochs=len(epochs)),
        "metadata": {"format": LOG_FORMAT, "arguments": {"cases": "ours"}},
    }
    return EvalLog(status=status, eval=EvalSpec(model=model, **defaults | spec), samples=samples)


def save(folder, *logs):
    paths = [folder / f"log{next(_serial)}.eval" for _ in logs]
    for log, path in zip(logs, paths, strict=True):
        write_eval_log(log, path)
    return paths


def judging_from(cases):
    """Figures that can be worked by hand have fewer cases than a recommendation takes."""
    return patch("sara_abstain.metrics.estimate.FEWEST_CASES", cases)


def report_of(folder, *logs, fewest_cases=2, **options):
    save(folder, *logs)
    with judging_from(fewest_cases):
        return report_on([folder], CostSchedule(), **options)


def with_arguments(**arguments):
    """For `log_of`."""
    return {"metadata": {"format": LOG_FORMAT, "arguments": arguments}}


def measured(report, table, *keys):
    """The user's rows of a table, as tuples. Floats are rounded, to compare with figures worked by hand."""
    rows = [row for row in records(report.tables[table]) if row["source"] == "measured"]
    return [tuple(round(row[k], 4) if isinstance(row[k], float) else row[k] for k in keys) for row in rows]
