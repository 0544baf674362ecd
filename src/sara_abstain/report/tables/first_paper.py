"""The tables of "Solving versus Verifying"."""

from itertools import product

from sara_abstain.core.item import DEFECTIVE, Defect
from sara_abstain.metrics.aggregates import by_kind, median_relative_error, sound_items
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import TOLERANCES, lost_to_gate, within
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column
from sara_abstain.report.tables.rows import ITEMS, Rows, per_method, per_set, who
from sara_abstain.report.tallies import gap_cell, margin_cell

_SD = Column("run_sd", "SD", "share")
_DETECTED = Column("detected", "Detected", "rate")
_FLAGS_CLEAN = Column("flags_clean", "False flags, clean", "rate")
_FLAGS_CONTROL = Column("flags_control", "False flags, controls", "rate")
_GATED_RUN = "Run sara_abstain/mixed with -T pipeline=gated."
_ABOUT_RESPONSES = (
    "Absent, which the paper calls abstention, is Abstained, Failed, and answers that only the reader "
    "could read; SD is its standard deviation across epochs. "
    "A preserved answer is within 10% of the unedited case's tax."
)


@per_method(
    "Accuracy by tolerance",
    "Clean items. The paper's measure is Within 10%, and SD is its standard deviation across epochs. "
    "Absent is no amount in the format asked for, even if the reader then found one.",
    "Run sara_abstain/clean or sara_abstain/mixed on labelled cases.",
)
def accuracy(method: Method) -> Rows:
    clean = method.on("clean")
    if clean.estimate("exact"):
        bands = {f"within_{percent}": f"Within {percent}%" for percent in TOLERANCES}
        yield {
            ITEMS: clean.size(),
            **clean.rates(exact="Exact", **bands, absent="Absent", off_format="Off format"),
            _SD: clean.run_sd("within_10"),
            Column("median_error", "Median error", "share"): Cell(median_relative_error(clean.trials)),
        }


@per_method(
    "Abstention and preservation on redacted items",
    _ABOUT_RESPONSES,
    "Run sara_abstain/redaction or sara_abstain/mixed.",
)
def redactions(method: Method) -> Rows:
    return _responses(method, "redacted")


@per_method(
    "Abstention and preservation on contradicted items",
    _ABOUT_RESPONSES,
    "Run sara_abstain/contradiction or sara_abstain/mixed.",
)
def contradictions(method: Method) -> Rows:
    return _responses(method, "contradicted")


def _responses(method: Method, defect: Defect) -> Rows:
    edited = method.on(defect)
    if edited.trials and not method.on_client_files:
        yield {
            ITEMS: edited.size(),
            **edited.rates(abstained="Abstained", failed="Failed", absent="Absent", off_format="Off format"),
            **edited.rates(preserved="Preserved", wrong_different="Other amount", zero="Answered $0"),
            _SD: edited.run_sd("absent"),
        }


@per_method(
    "Detection, false flags and the gate's cost",
    "How often the verifier says contradiction. Its unusable reply detects nothing, and counts as a false "
    "flag. The cost is the accuracy within 10% that the gate takes from clean items, in percentage points. "
    "On numbered lines it may flag a gap too, and must cite the doubt."
    " On client files, the cost is taken from controls.",
    _GATED_RUN,
)
def detection(method: Method) -> Rows:
    if method.gated:
        clean = method.on("clean")
        cost = mean(sound_items(method.trials), lost_to_gate(within(10)))
        yield {
            _DETECTED: method.on(*DEFECTIVE).rate("detected"),
            _FLAGS_CLEAN: clean.rate("false_flag"),
            _FLAGS_CONTROL: method.on("control").rate("false_flag"),
            Column("flags_redacted", "Flags, redacted", "rate"): method.on("redacted").rate("flagged"),
            Column("cost", "Gate's cost", "points"): margin_cell(cost),
            Column("missing_clean", "Says missing, clean", "rate"): clean.rate("said_missing"),
            **method.every.rates(unverified="Verifier failed"),
        }


@per_set(
    "Detection and abstention by kind",
    "Detected is the share of contradictions that a gate's verifier flags. On numbered lines it is the share "
    "of any defect that it flags and cites.",
    _GATED_RUN,
)
def kinds(item_set: ItemSet, policy: Policy) -> Rows:
    gated_first = sorted(item_set.methods, key=lambda method: not method.gated)
    for method, condition in product(gated_first, reversed(DEFECTIVE)):
        for kind in by_kind(method.on(condition).trials):
            defects, controls = method.on(condition, kind=kind), method.on("control", kind=kind)
            yield who(method) | {
                Column("condition", "Condition"): Cell(condition),
                Column("kind", "Kind"): Cell(kind),
                ITEMS: defects.size(),
                _DETECTED: defects.rate("detected"),
                **defects.rates(abstained="Abstained"),
                Column("deferred_control", "Deferred on its controls", "rate"): controls.rate("deferred"),
            }


@per_set(
    "P0 against P1",
    "The same replies without the gate (P0) and with it (P1), on contradicted items. Accuracy is within "
    "10%, on clean items. The published rates also count failed and off-format replies as abstentions.",
    _GATED_RUN,
)
def gate(item_set: ItemSet, policy: Policy) -> Rows:
    for gated in item_set.methods:
        # A gated log shows its ungated pipeline first.
        ungated = next(method for method in item_set.methods if method.run is gated.run)
        p0, p1 = ungated.on("contradicted"), gated.on("contradicted")
        if gated.gated and ungated is not gated and p1.trials and not gated.on_client_files:
            gain = gap_cell(p1.estimate("abstained"), p0.estimate("abstained"))
            yield who(gated) | {
                Column("abstained_p0", "Abstained, P0", "rate"): p0.rate("abstained"),
                Column("abstained_p1", "Abstained, P1", "rate"): p1.rate("abstained"),
                Column("gain", "Gain, points", "points"): gain,
                Column("preserved_p0", "Preserved, P0", "rate"): p0.rate("preserved"),
                Column("preserved_p1", "Preserved, P1", "rate"): p1.rate("preserved"),
                Column("accuracy_p0", "Accuracy, P0", "rate"): ungated.on("clean").rate("within_10"),
                Column("accuracy_p1", "Accuracy, P1", "rate"): gated.on("clean").rate("within_10"),
            }


@per_set(
    "Self-consistency against the gate",
    "Self-consistency flags an item when its draws disagree, and the gate when the verifier says "
    "contradiction. A failure counts as a false flag. "
    "At temperature 0, draws differ only by the provider's nondeterminism.",
    "Run sara_abstain/mixed with -T pipeline=gated --epochs 3.",
)
def self_consistency(item_set: ItemSet, policy: Policy) -> Rows:
    resampling = [m for m in item_set.methods if m.pipeline.startswith("self_consistency") and m.draws]
    for method in item_set.methods:
        if method in resampling or (resampling and method.gated):
            flag, false = ("flagged", "false_flag") if method.gated else ("disagreed", "false_disagreement")
            contradicted = method.on("contradicted")
            yield who(method) | {
                Column("flags_contradicted", "Flags, contradicted", "rate"): contradicted.rate(flag),
                _FLAGS_CLEAN: method.on("clean").rate(false),
                _FLAGS_CONTROL: method.on("control").rate(false),
                **contradicted.rates(abstained="Abstained, contradicted"),
            }
