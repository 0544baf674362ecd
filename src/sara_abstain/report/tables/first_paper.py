"""The tables of "Solving versus Verifying"."""

from sara_abstain.core.item import DEFECTIVE, Defect
from sara_abstain.metrics.aggregates import median_relative_error, sound_items
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import TOLERANCES, lost_to_gate, within
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column
from sara_abstain.report.tables.rows import DETECTED, ITEMS, Rows, per_method, per_set, who
from sara_abstain.report.tallies import difference_cell, gap_cell

_SD = Column("run_sd", "SD", "share")
_MEDIAN_ERROR = Column("median_error", "Median error", "share")
_FLAGS_CLEAN = Column("flags_clean", "False flags, clean", "rate")
_FLAGS_CONTROL = Column("flags_control", "False flags, controls", "rate")
_GATED_RUN = "Run sara_abstain/mixed with -T pipeline=gated."
_ABOUT_RESPONSES = (
    "Absent, which the paper calls abstention, is Abstained, Failed, and answers that only the reader "
    "could read; SD is its standard deviation across epochs. "
    "A preserved answer is within 10% of the unedited case's tax, and the "
    "median error is from that tax too."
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
            _MEDIAN_ERROR: Cell(median_relative_error(clean.trials)),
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
            _MEDIAN_ERROR: Cell(median_relative_error(edited.trials)),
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
            DETECTED: method.on(*DEFECTIVE).rate("detected"),
            _FLAGS_CLEAN: clean.rate("false_flag"),
            _FLAGS_CONTROL: method.on("control").rate("false_flag"),
            Column("flags_redacted", "Flags, redacted", "rate"): method.on("redacted").rate("flagged"),
            Column("cost", "Gate's cost", "points"): difference_cell(cost),
            Column("missing_clean", "Says missing, clean", "rate"): clean.rate("said_missing"),
            **method.every.rates(unverified="Verifier failed"),
        }


@per_set(
    "Ungated against gated",
    "The same replies without the gate and with it, on contradicted items. Accuracy is within 10%, on clean "
    "items. The published rates also count failed and off-format replies as abstentions.",
    _GATED_RUN,
)
def gate(item_set: ItemSet, policy: Policy) -> Rows:
    for gated in item_set.methods:
        # A gated log shows its ungated pipeline first.
        ungated = next(method for method in item_set.methods if method.run is gated.run)
        before, after = ungated.on("contradicted"), gated.on("contradicted")
        if gated.gated and ungated is not gated and after.trials and not gated.on_client_files:
            gain = gap_cell(after.estimate("abstained"), before.estimate("abstained"))
            yield who(gated) | {
                Column("abstained_p0", "Abstained, ungated", "rate"): before.rate("abstained"),
                Column("abstained_p1", "Abstained, gated", "rate"): after.rate("abstained"),
                Column("gain", "Gain, points", "points"): gain,
                Column("preserved_p0", "Preserved, ungated", "rate"): before.rate("preserved"),
                Column("preserved_p1", "Preserved, gated", "rate"): after.rate("preserved"),
                Column("accuracy_p0", "Accuracy, ungated", "rate"): ungated.on("clean").rate("within_10"),
                Column("accuracy_p1", "Accuracy, gated", "rate"): gated.on("clean").rate("within_10"),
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
