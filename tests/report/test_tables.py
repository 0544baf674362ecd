"""Every table, against figures worked by hand from the decisions in logbook.py."""

import pytest
from inspect_ai.model import ContentReasoning, ModelOutput
from report.logbook import (
    ALL_METHODS,
    CLEAN,
    FAILED,
    GATED,
    MIXED,
    baseline,
    case,
    draws,
    gated,
    log_of,
    measured,
    report_of,
)
from scipy import stats

from sara_abstain.core.combine import self_consistency
from sara_abstain.core.decision import failed


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return report_of(tmp_path_factory.mktemp("first"), log_of(MIXED, GATED))


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    at_random = draws(1000, 20500, FAILED, 5100, pipeline="few_shot[random]")
    return report_of(tmp_path_factory.mktemp("second"), log_of(CLEAN, ALL_METHODS), log_of(CLEAN, at_random))


def test_ranking_prices_a_defect_as_the_mean_over_its_readings(first):
    # direct: 50 + 270 + (10,000 + 0) / 2 + 270 over ten items. The gate defers three more.
    keys = ("method", "silent_errors", "price", "exact", "abstained", "right", "deferred")
    assert measured(first, "ranking", *keys) == [
        ("direct", 0.4, 559, 0.5714, 0.3333, 0.5, 0.2),
        ("gated", 0.2, 640, 0.4286, 0.6667, 0.5, 0.5),
    ]


def test_accuracy_by_tolerance(first):
    assert measured(first, "accuracy", "method", "items", "exact", "within_1", "within_5", "absent") == [
        ("direct", 4, 0.25, 0.25, 0.5, 0.25),
        ("gated", 4, 0.25, 0.25, 0.25, 0.5),
    ]


def test_a_rate_has_its_wilson_interval(first):
    assert measured(first, "accuracy", "within_10_low", "within_10_high")[0] == (0.15, 0.85)


def test_abstention_and_preservation(first):
    keys = ("method", "items", "abstained", "preserved", "wrong_different")
    assert measured(first, "contradictions", *keys) == [("direct", 2, 0, 0.5, 0.5), ("gated", 2, 0.5, 0, 0.5)]
    assert measured(first, "redactions", *keys) == [("direct", 1, 1, 0, 0), ("gated", 1, 1, 0, 0)]


def test_detection_false_flags_and_the_gates_cost(first):
    keys = ("detected", "flags_clean", "flags_control", "flags_redacted", "cost", "missing_clean")
    assert measured(first, "detection", *keys) == [(0.5, 0.25, 0.3333, 0, 0.25, 0.25)]


def test_detection_by_kind(first):
    assert measured(first, "kinds", "method", "kind", "detected", "abstained", "deferred_control") == [
        ("direct", "dependents", None, 0, 0),
        ("gated", "dependents", 0, 0, 0),
        ("direct", "filing_status", None, 0, 0),
        ("direct", "income", None, 1, 0),
        ("gated", "filing_status", 1, 1, 0),
        ("gated", "income", None, 1, 1),
    ]
    assert measured(first, "kinds", "missed") == [(1,)] * 3 + [(0,)] * 3


def test_each_wrong_decision_has_one_cause(first):
    keys = ("original_reading", "inserted_reading", "wrong_amount", "needless_abstention")
    assert measured(first, "causes", "method", *keys, "failed_invalid_reply") == [
        ("direct", 1, 1, 2, 0, 1),
        ("gated", 0, 1, 1, 2, 1),
    ]


def test_an_answer_to_a_redaction_goes_by_its_reading_too(tmp_path):
    report = report_of(tmp_path, log_of(MIXED[8:9], *map(draws, [5000, 9000, 9000, 7])))
    assert measured(report, "causes", "original_reading", "one_reading", "no_reading")[-1] == (
        0.25,
        0.5,
        0.25,
    )


def test_the_median_error_on_contradictions(first):
    # 1,000 for 1,000 and 30,000 for 20,000. The gate withdraws the first.
    assert measured(first, "contradictions", "median_error") == [(0.25,), (0.5,)]


def test_models_are_pooled_by_whether_they_reasoned(tmp_path):
    results = {"a": (1000, 1, 1, None), "b": (1000, 20000, 1, 1), "thinker": (1000, 20000, 0, None)}
    logs = [log_of(CLEAN, draws(*own), model=name) for name, own in results.items()]
    logs[2].samples[3].output = ModelOutput.from_content("thinker", [ContentReasoning(reasoning="Hm.")])
    report = report_of(tmp_path, *logs)
    assert measured(report, "model_types", "model", "logs", "correct", "incorrect", "deferred") == [
        ("Chat models", 2, 1.5, 2, 0.5),
        ("Reasoning models", 1, 3, 0, 1),
    ]
    each = [row for group in report.tables["methods"].groups[1:] for row in group.rows]
    families = {"Chat models": ("DeepSeek-V3", "GPT-4.1"), "Reasoning models": ("DeepSeek-R1", "o3")}
    published = report.tables["model_types"].groups[1].rows
    assert len(published) == 2 * 9
    for pooled in published:
        own = [r for r in each if r["model"].value in families[pooled["model"].value]]
        first, second = (r for r in own if r["method"] == pooled["method"])
        for count in ("correct", "incorrect", "deferred"):
            assert pooled[count].value == (first[count].value + second[count].value) / 2


def test_the_correlation_of_length_and_errors_and_both_ends_of_the_cases(tmp_path):
    words = [5 + number**2 for number in range(14)]
    wrong = [number % 3 == 0 or number > 9 for number in range(14)]
    items = [case(f"case{number:02}", 100, length) for number, length in enumerate(words)]
    report = report_of(tmp_path, log_of(items, draws(*(100 + miss for miss in wrong))))
    expected = round(stats.pearsonr(words, list(map(float, wrong))).statistic, 4)
    assert measured(report, "length", "correlation") == [(expected,), (None,), (None,), (None,)]
    ours, theirs = report.tables["hardest"].for_reading().groups
    assert ([row["errors"].value for row in ours.rows], ours.omitted) == ([1] * 5 + [0] * 5, 4)
    assert [row["errors"].value for row in theirs.rows] == [12] * 5 + [2, 1, 1, 1, 0]


def test_ungated_against_gated(first):
    keys = (
        "abstained_p0",
        "abstained_p1",
        "gain",
        "preserved_p0",
        "preserved_p1",
        "accuracy_p0",
        "accuracy_p1",
    )
    assert measured(first, "gate", *keys) == [(0, 0.5, 0.5, 0.5, 0, 0.5, 0.25)]


def test_discrimination_overall_and_for_each_sort_of_defect(first):
    assert measured(first, "discrimination", "discrimination", "redacted", "contradicted", "pairs_right") == [
        (0.3333, 1, 0, 0.3333),
        (0.3333, 0, 0.5, 0.3333),
    ]


def test_the_reading_followed(first):
    assert measured(first, "readings", "original", "inserted", "neither") == [(0.5, 0.5, 0), (0, 0.5, 0)]


def test_price_as_the_share_of_defects_and_the_fee_vary(first):
    # direct costs 320 over seven answerable items and 5,270 over three defective ones; gated 860 and 5,540.
    assert measured(first, "price_by_share", "share_0", "share_50") == [
        (round(320 / 7, 4), round(320 / 14 + 5270 / 6, 4)),
        (round(860 / 7, 4), round(860 / 14 + 5540 / 6, 4)),
    ]
    assert measured(first, "price_by_fee", "fee_50", "fee_270", "fee_1000") == [
        (515, 559, 705),
        (530, 640, 1005),
    ]


def test_the_cheapest_method_changes_with_the_share_of_defects(tmp_path):
    careless = draws(1000, 20000, 0, 5000, 2000, 1000, 21000, 20000, 9000, 5000)  # 800, 1,400, 2,000 a defect
    careful = draws(None, 20000, 0, 5000, None, 1000, None, 20000, None, 5000, pipeline="checked")
    report = report_of(tmp_path, log_of(MIXED, careless), log_of(MIXED, careful), max_silent_errors=100)
    at_270 = [
        row[1:] for row in measured(report, "choice", "fee", "share", "method", "price") if row[0] == 270
    ]
    assert at_270[0] == (0, "direct", 0)
    assert at_270[-1] == (0.5, "checked", round(270 / 14 + 270 / 2, 4))


def test_tokens_are_those_of_the_method_alone(first):
    assert measured(first, "tokens", "calls", "input", "cached", "output") == [
        (1, 100, 80, 10),
        (2, 200, 160, 20),
    ]


def test_self_consistency_is_derived_across_epochs_and_set_against_the_gate(tmp_path):
    other = [gated(999, "none"), *GATED[1:6], gated(20000, "missing"), *GATED[7:]]
    report = report_of(tmp_path, log_of(MIXED, GATED, GATED, other))
    assert measured(
        report, "self_consistency", "method", "flags_contradicted", "flags_clean", "flags_control"
    ) == [
        ("gated", 0.5, 0.25, 0.3333),
        ("self_consistency", 0.5, 0.5, 0),  # a disagrees, and d fails
    ]
    assert measured(report, "tokens", "calls") == [(1,), (2,), (3,)]
    # Preserved in 1, 1 and 2 of two contradictions; counts are for one epoch.
    assert measured(report, "contradictions", "items", "preserved")[0] == (2, 0.6667)
    assert measured(report, "methods", "correct", "incorrect", "deferred")[0] == (0.6667, 2.3333, 1)


def test_a_live_self_consistency_log_fills_the_same_table(tmp_path):
    live = [self_consistency(draws(1000, 1000, last)) for last in (1000, 7, 7, 7)]
    report = report_of(tmp_path, log_of(CLEAN, live))
    assert measured(report, "self_consistency", "method", "flags_clean") == [("self_consistency", 0.75)]


def test_six_draws_give_the_nine_methods(second):
    assert measured(second, "methods", "method", "correct", "incorrect", "deferred", "price", "mark") == [
        ("direct_cot", 2, 2, 0, 600, None),
        ("parsed", 2, 1, 1, 167.5, None),
        ("few_shot", 3, 1, 0, 25, None),
        ("direct_cot+parsed", 1, 1, 2, 235, None),
        ("direct_cot+few_shot", 1, 0, 3, 202.5, None),
        ("parsed+few_shot", 2, 0, 2, 135, None),
        ("direct_cot+direct_cot", 2, 1, 1, 567.5, None),
        ("parsed+parsed", 1, 1, 2, 235, None),
        ("few_shot+few_shot", 3, 0, 1, 67.5, "best"),
        ("few_shot[random]", 1, 2, 1, 217.5, None),
    ]


def test_a_price_has_its_90_percent_margin(second):
    # Costs 0, 0, 0 and 100 have a standard error of 25, and t(0.95, 3) is 2.35336.
    assert measured(second, "methods", "price_margin")[2] == (58.8341,)


def test_ranked_against_random_precedents(second):
    assert measured(second, "precedents", "precedents", "correct", "exact_gap", "price_gap") == [
        ("ranked", 3, 0.5, -192.5),
        ("random", 1, None, None),
    ]


def test_the_matrix_of_pairs(second):
    assert measured(
        second, "pairs", "method", "count", "with_direct_cot", "with_parsed", "with_few_shot"
    ) == [
        ("direct_cot", "correct", 2, 1, 1),
        ("parsed", "correct", 1, 1, 2),
        ("few_shot", "correct", 1, 2, 3),
        ("direct_cot", "incorrect", 1, 1, 0),
        ("parsed", "incorrect", 1, 1, 0),
        ("few_shot", "incorrect", 0, 0, 0),
    ]


def test_errors_by_case_count_each_draw_once(second):
    assert measured(second, "hardest", "case", "attempts", "errors", "deferred") == [
        ("c", 4, 2, 1),
        ("d", 4, 2, 1),
        ("b", 4, 2, 0),
        ("a", 4, 0, 0),
    ]
    assert measured(second, "length", "words", "error_rate") == [
        ("5 to 5", 0),
        ("10 to 10", 0.5),
        ("20 to 20", 0.5),
        ("40 to 40", 0.5),
    ]


def test_a_paired_difference_has_the_margin_of_its_differences(tmp_path):
    large = log_of(CLEAN, draws(1000, 20000, 0, 5100), model="lab/large")
    report = report_of(tmp_path, log_of(CLEAN, draws(1010, 20020, 30, 5140)), large, max_silent_errors=100)
    # Differences of 10, 20, 30 and 40 have a standard error of 6.455, and t(0.975, 3) is 3.18245.
    assert measured(report, "differences", "model", "against", "price", "price_margin", "exact") == [
        ("lab/small", "lab/large · direct", 25, 20.5426, -0.75)
    ]
    (answer,) = report.answers
    assert answer.headline == "Deploy direct on lab/large"
    assert [figure.value for figure in answer.figures.values()] == ["$25.00", "25.0%", "75.0%"]
    assert answer.caveats[0].endswith("costs more, beyond the 95% margin.")


def test_of_equal_prices_the_more_accurate_is_recommended(tmp_path):
    understates = log_of(CLEAN, draws(0, 16000, 0, 0))
    report = report_of(
        tmp_path,
        understates,
        log_of(CLEAN, draws(1000, 20000, 0, 5000, pipeline="parsed")),
        max_silent_errors=100,
    )
    assert measured(report, "ranking", "method", "price", "mark") == [
        ("parsed", 0, "best"),
        ("direct", 0, None),
    ]
    assert report.answers[0].deploy.pipeline == "parsed"


def test_the_answer_names_a_dearer_method_that_is_right_more_often(tmp_path):
    understates = log_of(CLEAN, draws(0, 16000, 0, 0))
    report = report_of(
        tmp_path,
        understates,
        log_of(CLEAN, draws(1000, 20000, 0, None, pipeline="parsed")),
        max_silent_errors=100,
    )
    assert report.answers[0].caveats[1] == (
        "lab/small · parsed decides rightly more often (75.0% of items, against 25.0%), at $67.50."
    )


def test_a_baseline_is_named_so_and_never_recommended_over_a_model(tmp_path):
    oracle = log_of(CLEAN, baseline("oracle", 1000, 20000, 0, 5000), model="none/none")
    logs = [
        oracle,
        log_of(CLEAN, draws(1000, 20000, 0, None)),
        log_of(CLEAN, draws(*[None] * 4, pipeline="parsed")),
    ]
    report = report_of(tmp_path, *logs)
    assert measured(report, "ranking", "model", "method", "mark") == [
        ("baseline", "oracle", None),
        ("lab/small", "direct", "best"),
        ("lab/small", "parsed", None),
    ]
    assert report.answers[0].deploy.pipeline == "direct"


def test_unlabelled_items_give_no_accuracy_and_no_price(tmp_path):
    report = report_of(tmp_path, log_of([case("a", None), case("b", None)], draws(5, None)))
    assert measured(report, "ranking", "price", "exact", "right", "deferred", "unpriced") == [
        (None, None, None, 0.5, 2)
    ]
    assert not report.tables["accuracy"].groups
    assert not report.tables["methods"].groups
    assert report.answers[0].deploy is None


def test_a_price_says_how_many_items_it_leaves_out(tmp_path):
    uncertified = MIXED[4].model_copy(update={"certificate": None})
    items = [*CLEAN[:2], case("z", None), uncertified]
    report = report_of(tmp_path, log_of(items, draws(1000, None, None, None)))
    assert measured(report, "ranking", "price", "unpriced") == [(135, 2)]
    assert measured(report, "methods", "correct", "deferred", "unpriced") == [(1, 1, 1)]
    assert "leaves out 2 of 4 items" in report.answers[0].caveats[-1]


def test_a_sample_cut_short_by_a_limit_fails_every_method_of_its_log(tmp_path):
    unfinished = failed("unfinished").having(pipeline="all_methods")
    report = report_of(tmp_path, log_of(CLEAN[:2], [unfinished, ALL_METHODS[0]]))
    assert measured(report, "methods", "deferred") == [(1,)] * 9


def test_published_rows_are_marked_and_never_fill_a_table_alone(first):
    ours, theirs = first.tables["accuracy"].groups
    assert ours.citation is None
    assert theirs.heading.startswith("Published, measured on other items")
    assert "arXiv:2609.05928" in theirs.citation
    assert theirs.rows[0]["within_10"].value == 0.967
    assert first.tables["precedents"].groups == []


def test_published_figures_name_real_columns_and_their_counts_add_up(first, second, tmp_path):
    repeated = report_of(tmp_path, log_of(MIXED, GATED, GATED, GATED))
    tables = [table for report in (first, second, repeated) for table in report.tables.values()]
    published = [(t, row) for t in tables for group in t.groups if group.citation for row in group.rows]
    assert len({table.name for table, _ in published}) == 10
    for table, row in published:
        assert row.keys() <= {column.key for column in table.columns}
        if table.name == "methods":
            assert row["correct"].value + row["incorrect"].value + row["deferred"].value == 100
