"""The bound on silent errors, and that every place names the same method."""

import json

import pytest
from click.testing import CliRunner
from report.logbook import (
    CLEAN,
    MIXED,
    baseline,
    case,
    draws,
    edited,
    gated,
    judging_from,
    log_of,
    measured,
    report_of,
    save,
)
from scipy import stats

from sara_abstain.cli import main
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.content import report_on
from sara_abstain.solvers.catalog import build

# Each contradiction's other reading is $100 higher, so ignoring it is free.
CONTRADICTED = [*CLEAN, *(item for c in CLEAN for item in edited(c, "contradicted", "year", c.answer + 100))]
PERFECT_GATE = [gated(item.answer, "contradiction" if item.defective else "none") for item in CONTRADICTED]


def test_a_perfect_gate_is_recommended_everywhere_over_a_free_direct_that_ignores_contradictions(tmp_path):
    report = report_of(tmp_path, log_of(CONTRADICTED, PERFECT_GATE))
    (answer,) = report.answers
    assert (answer.headline, answer.deploy.pipeline) == ("Deploy gated on lab/small", "gated")
    assert "lab/small · direct costs only $0, but makes silent errors on 33.3% of items." in answer.caveats
    assert measured(report, "ranking", "method", "price", "silent_errors", "mark") == [
        ("gated", 4 * 270 / 12, 0, "best"),
        ("direct", 0, 0.3333, None),
    ]
    assert measured(report, "methods", "method", "mark") == [("direct", None), ("gated", "best")]
    assert measured(report, "differences", "against") == [("lab/small · gated",)]
    assert measured(report, "choice", "share", "method", "price", "silent_errors")[:5] == [
        (0, "gated", 0, 0),
        (0.05, "gated", 13.5, 0),
        (0.1, "gated", 27, 0),
        (0.25, "gated", 67.5, 0),
        (0.5, "gated", 135, 0),
    ]


def test_a_method_within_the_bound_as_run_is_not_chosen_where_more_defects_would_pass_it(tmp_path):
    # One defect in three is answered: 10% of the items run, and a sixth of input that is half defective.
    decisions = draws(1000, 20000, 0, 5000, 1000, 1000, None, 20000, None, 5000)
    report = report_of(tmp_path, log_of(MIXED, decisions), max_silent_errors=10)
    assert measured(report, "choice", "method", "silent_errors")[:5] == [*[("direct", 0.1)] * 4, (None, None)]


@pytest.mark.parametrize(("wrong", "recommended"), [(1, True), (2, False)])
def test_the_bound_is_one_item_in_twenty(tmp_path, wrong, recommended):
    items = [case(f"case{number}", 100) for number in range(20)]
    (answer,) = report_of(tmp_path, log_of(items, draws(*[99] * wrong, *[100] * (20 - wrong)))).answers
    assert (answer.deploy is not None) == recommended
    assert (
        "Its silent errors are within 5% here, but could be as high as 23.6%." in answer.caveats
    ) == recommended


@pytest.mark.parametrize(
    ("result", "why"),
    [
        (1, "No method keeps silent errors within 5%"),
        (None, "No method within 5% silent errors beats deferring every case"),
    ],
)
def test_when_no_method_will_do_nothing_is_marked_or_chosen(tmp_path, result, why):
    logs = [log_of(MIXED, draws(*[result] * 10)), log_of(MIXED, draws(*[2] * 10, pipeline="parsed"))]
    oracle = baseline("oracle", *(None if item.defective else item.answer for item in MIXED))
    report = report_of(tmp_path, *logs, log_of(MIXED, oracle))
    assert report.answers[0].headline == f"{why}, so no recommendation"
    assert report.answers[0].deploy is None
    assert set(measured(report, "ranking", "mark") + measured(report, "methods", "mark")) == {(None,)}
    assert set(measured(report, "choice", "method", "note")) == {(None, why)}


@pytest.mark.usefixtures("no_figures")
def test_the_option_moves_the_bound(tmp_path):
    (log,) = save(tmp_path, log_of(CONTRADICTED, PERFECT_GATE))
    line = ["report", str(log), "-o", str(tmp_path / "out"), "--max-silent-errors"]
    with judging_from(2):
        assert "Deploy direct" in CliRunner().invoke(main, [*line, "40"]).output
    content = json.loads((tmp_path / "out/report.json").read_text(encoding="utf-8"))
    assert (content["max_silent_errors"], content["answers"][0]["deploy"]["method"]) == (0.4, "direct")
    for bad in ("-1", "101", "nan"):
        assert "from 0 to 100" in CliRunner().invoke(main, [*line, bad]).output


@pytest.mark.parametrize("cases", [3, 19, 20])
def test_it_takes_twenty_cases_to_recommend_however_many_items_they_have(tmp_path, cases):
    sources = [case(f"case{number}", 100) for number in range(cases)]
    items = [item for one in sources for item in (one, *edited(one, "contradicted", "year", 200))]
    perfect = [gated(100, "contradiction" if item.defective else "none") for item in items]
    report = report_on(save(tmp_path, log_of(items, perfect)), CostSchedule())
    (answer,) = report.answers
    too_few = f"Too few cases to judge ({cases} cases, and it takes 20), so no recommendation"
    enough = cases == 20
    assert answer.headline == ("Deploy gated on lab/small" if enough else too_few)
    assert str(answer.figures["Break-even price a case"]) == "$90.00"
    assert measured(report, "ranking", "mark")[0] == ("best" if enough else None,)
    assert bool(answer.deploy) == bool(measured(report, "choice", "method")) == enough
    gain = report.tables["gate"].groups[0].rows[0]["gain"]
    assert gain.verdict == ("significant" if enough else "too few cases")


def test_every_rival_is_tested_against_the_cheapest_and_not_only_the_next(tmp_path):
    items = [case(f"case{number:02}", 100) for number in range(30)]
    # The runner-up is surely dearer, by a little on every case. Four dearer ones are so on a few cases.
    excess = {"cheapest": [0] * 30, "next": [1, 2] * 15}
    excess |= {f"erratic{n}": [90 * n] * 2 + [0] * 28 for n in range(1, 5)}
    logs = [log_of(items, draws(*(100 + x for x in own)), model=name) for name, own in excess.items()]
    report = report_of(tmp_path, *logs, fewest_cases=20, max_silent_errors=100)
    rivals = list(excess)[1:]
    sure = {name: stats.ttest_rel(excess[name], excess["cheapest"]).pvalue < 0.05 for name in rivals}
    assert list(sure.values()) == [True, False, False, False, False]
    (answer,) = report.answers
    assert answer.headline == "Deploy direct on cheapest, though 4 other methods may be as cheap"
    assert [name not in answer.caveats[0] for name in rivals] == list(sure.values())
    rows = report.tables["differences"].groups[0].rows[:5]
    assert {row["model"].value: row["price"].verdict == "significant" for row in rows} == sure


def test_the_answer_says_when_deferring_every_case_may_be_as_cheap(tmp_path):
    (answer,) = report_of(tmp_path, log_of(CLEAN, draws(1000, None, None, None))).answers
    assert answer.caveats[:2] == [
        "No other method was run.",
        "Deferring every case is within the 95% margin of its price.",
    ]


@pytest.mark.parametrize("epochs", [2, 3, 5])
def test_self_consistency_is_offered_only_as_its_pipeline_would_decide(tmp_path, epochs):
    right, wrong = draws(1000, 20000, 0, 5000), draws(1000, 20000, 0, 9000)
    log = log_of(CLEAN, *[right, wrong, right, draws(1, 1, 1, 1), right][:epochs])
    report = report_of(tmp_path, log)
    derived = [("self_consistency", 3, 1)] * (epochs >= 3)
    assert measured(report, "methods", "method", "correct", "deferred")[1:] == derived
    if derived:
        name = report.answers[0].headline.split()[1]
        assert build(name).name == name == "self_consistency"


def test_a_variant_is_recommended_by_the_arguments_that_run_it(tmp_path):
    log = log_of(CLEAN, draws(1000, 20000, 0, 5000, pipeline="few_shot[random,reference]"))
    headline = report_of(tmp_path, log).answers[0].headline
    assert headline == "Deploy few_shot (precedents=random, statutes=reference) on lab/small"
