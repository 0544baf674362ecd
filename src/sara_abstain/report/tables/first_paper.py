"""The tables of "Solving versus Verifying"."""

from collections.abc import Iterator
from itertools import product

from sara_abstain.core.item import DEFECTIVE, Defect
from sara_abstain.metrics.aggregates import by_kind, median_relative_error
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import TOLERANCES, lost_to_gate, within
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.table import Cell, Column, Table, TableRow
from sara_abstain.report.tables.rows import ITEMS, WHO, Findings, row_of
from sara_abstain.report.tallies import Selection, gap_cell, margin_cell

_ABSENT = [Column("absent", "Absent", "rate"), Column("off_format", "Off format", "rate")]
_GATED_RUN = "Run sara_abstain/mixed with -T pipeline=gated."


def accuracy(findings: Findings) -> Table:
    bands = [Column(f"within_{percent}", f"Within {percent}%", "rate") for percent in TOLERANCES]
    rates = [Column("exact", "Exact", "rate"), *bands, *_ABSENT]

    def rows(method: Method) -> Iterator[TableRow]:
        clean = Selection(method, ["clean"])
        if clean.estimate("exact"):
            yield row_of(
                method,
                items=clean.size(),
                **{column.key: clean.rate(column.key) for column in rates},
                run_sd=clean.run_sd("within_10"),
                median_error=Cell(median_relative_error(clean.trials)),
            )

    return Table(
        "accuracy",
        "Accuracy by tolerance",
        "Clean items. The paper's measure is Within 10%, and SD is its standard deviation across epochs. "
        "Absent is no amount in the format asked for, even if the reader then found one.",
        "Run sara_abstain/clean or sara_abstain/mixed on labelled cases.",
        [
            *WHO,
            ITEMS,
            *rates,
            Column("run_sd", "SD", "share"),
            Column("median_error", "Median error", "share"),
        ],
        findings.per_method(rows),
    )


def redactions(findings: Findings) -> Table:
    return _responses(findings, "redacted", "redaction")


def contradictions(findings: Findings) -> Table:
    return _responses(findings, "contradicted", "contradiction")


def _responses(findings: Findings, condition: Defect, task: str) -> Table:
    rates = [
        Column("abstained", "Abstained", "rate"),
        Column("failed", "Failed", "rate"),
        *_ABSENT,
        Column("preserved", "Preserved", "rate"),
        Column("wrong_different", "Other amount", "rate"),
        Column("zero", "Answered $0", "rate"),
    ]

    def rows(method: Method) -> Iterator[TableRow]:
        edited = Selection(method, [condition])
        if edited.trials:
            cells = {column.key: edited.rate(column.key) for column in rates}
            yield row_of(method, items=edited.size(), **cells, run_sd=edited.run_sd("absent"))

    return Table(
        f"{task}s",
        f"Abstention and preservation on {condition} items",
        "Absent, which the paper calls abstention, is Abstained, Failed, and answers that only the reader "
        "could read; SD is its standard deviation across epochs. "
        "A preserved answer is within 10% of the unedited case's tax.",
        f"Run sara_abstain/{task} or sara_abstain/mixed.",
        [*WHO, ITEMS, *rates, Column("run_sd", "SD", "share")],
        findings.per_method(rows),
    )


def detection(findings: Findings) -> Table:
    def rows(method: Method) -> Iterator[TableRow]:
        if method.gated:
            clean = Selection(method, ["clean"])
            yield row_of(
                method,
                detected=Selection(method, ["contradicted"]).rate("flagged"),
                flags_clean=clean.rate("false_flag"),
                flags_control=Selection(method, ["control"]).rate("false_flag"),
                flags_redacted=Selection(method, ["redacted"]).rate("flagged"),
                cost=margin_cell(mean(clean.trials, lost_to_gate(within(10)))),
                missing_clean=clean.rate("said_missing"),
                unverified=Selection(method).rate("unverified"),
            )

    return Table(
        "detection",
        "Detection, false flags and the gate's cost",
        "How often the verifier says contradiction. Its unusable reply detects nothing, and counts as a "
        "false flag. The cost is the accuracy within 10% that the gate takes "
        "from clean items, in percentage points.",
        _GATED_RUN,
        [
            *WHO,
            Column("detected", "Detected", "rate"),
            Column("flags_clean", "False flags, clean", "rate"),
            Column("flags_control", "False flags, controls", "rate"),
            Column("flags_redacted", "Flags, redacted", "rate"),
            Column("cost", "Gate's cost", "points"),
            Column("missing_clean", "Says missing, clean", "rate"),
            Column("unverified", "Verifier failed", "rate"),
        ],
        findings.per_method(rows),
    )


def kinds(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        gated_first = sorted(item_set.methods, key=lambda method: not method.gated)
        for method, condition in product(gated_first, reversed(DEFECTIVE)):
            for kind in by_kind(Selection(method, [condition]).trials):
                defects, controls = Selection(method, [condition], kind), Selection(method, ["control"], kind)
                yield row_of(
                    method,
                    condition=Cell(condition),
                    kind=Cell(kind),
                    items=defects.size(),
                    detected=defects.rate("flagged") if condition == "contradicted" else Cell(),
                    abstained=defects.rate("abstained"),
                    deferred_control=controls.rate("deferred"),
                )

    return Table(
        "kinds",
        "Detection and abstention by kind",
        "Detected is the share of contradictions that a gate's verifier flags.",
        _GATED_RUN,
        [
            *WHO,
            Column("condition", "Condition"),
            Column("kind", "Kind"),
            ITEMS,
            Column("detected", "Detected", "rate"),
            Column("abstained", "Abstained", "rate"),
            Column("deferred_control", "Deferred on its controls", "rate"),
        ],
        findings.per_set(rows),
    )


def gate(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        for gated in item_set.methods:
            # A gated log shows its ungated pipeline first.
            ungated = next(method for method in item_set.methods if method.run is gated.run)
            p0, p1 = Selection(ungated, ["contradicted"]), Selection(gated, ["contradicted"])
            if gated.gated and ungated is not gated and p1.trials:
                yield row_of(
                    gated,
                    abstained_p0=p0.rate("abstained"),
                    abstained_p1=p1.rate("abstained"),
                    gain=gap_cell(p1.estimate("abstained"), p0.estimate("abstained")),
                    preserved_p0=p0.rate("preserved"),
                    preserved_p1=p1.rate("preserved"),
                    accuracy_p0=Selection(ungated, ["clean"]).rate("within_10"),
                    accuracy_p1=Selection(gated, ["clean"]).rate("within_10"),
                )

    return Table(
        "gate",
        "P0 against P1",
        "The same replies without the gate (P0) and with it (P1), on contradicted items. Accuracy is within "
        "10%, on clean items. The published rates also count failed and off-format replies as abstentions.",
        _GATED_RUN,
        [
            *WHO,
            Column("abstained_p0", "Abstained, P0", "rate"),
            Column("abstained_p1", "Abstained, P1", "rate"),
            Column("gain", "Gain, points", "points"),
            Column("preserved_p0", "Preserved, P0", "rate"),
            Column("preserved_p1", "Preserved, P1", "rate"),
            Column("accuracy_p0", "Accuracy, P0", "rate"),
            Column("accuracy_p1", "Accuracy, P1", "rate"),
        ],
        findings.per_set(rows),
    )


def self_consistency(findings: Findings) -> Table:
    def resamples(method: Method) -> bool:
        return method.pipeline.startswith("self_consistency") and bool(method.draws)

    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        if not any(map(resamples, item_set.methods)):
            return
        for method in item_set.methods:
            if method.gated or resamples(method):
                flag, false = (
                    ("flagged", "false_flag") if method.gated else ("disagreed", "false_disagreement")
                )
                contradicted = Selection(method, ["contradicted"])
                yield row_of(
                    method,
                    flags_contradicted=contradicted.rate(flag),
                    flags_clean=Selection(method, ["clean"]).rate(false),
                    flags_control=Selection(method, ["control"]).rate(false),
                    abstained=contradicted.rate("abstained"),
                )

    return Table(
        "self_consistency",
        "Self-consistency against the gate",
        "Self-consistency flags an item when its draws disagree, and the gate when the verifier says "
        "contradiction. A failure counts as a false flag. "
        "At temperature 0, draws differ only by the provider's nondeterminism.",
        "Run sara_abstain/mixed with -T pipeline=gated --epochs 3.",
        [
            *WHO,
            Column("flags_contradicted", "Flags, contradicted", "rate"),
            Column("flags_clean", "False flags, clean", "rate"),
            Column("flags_control", "False flags, controls", "rate"),
            Column("abstained", "Abstained, contradicted", "rate"),
        ],
        findings.per_set(rows),
    )
