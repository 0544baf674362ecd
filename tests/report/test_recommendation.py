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
    log_of,
    measured,
    report_of,
    save,
)

from sara_abstain.cli import main

# Each contradiction's other reading is $100 higher, so ignoring it is free.
CONTRADICTED = [*CLEAN, *(item for c in CLEAN for item in edited(c, "contradicted", "year", c.answer + 100))]
PERFECT_GATE = [gated(item.answer, "contradiction" if item.defective else "none") for item in CONTRADICTED]


def test_a_perfect_gate_is_recommended_everywhere_over_a_free_direct_that_ignores_contradictions(tmp_path):
    report = report_of(tmp_path, log_of(CONTRADICTED, PERFECT_GATE))
    (answer,) = report.answers
    assert (answer.headline, answer.deploy.pipeline) == ("Deploy gated on lab/small", "gated")
    assert "direct costs only $0, but makes silent errors on 33.3% of items" in answer.caveats[-1]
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
    assert ("within 5%, but their 95% interval is not" in answer.caveats[-1]) == recommended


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
    assert report.answers[0].headline.startswith(f"{why}, so none is recommended")
    assert report.answers[0].deploy is None
    assert set(measured(report, "ranking", "mark") + measured(report, "methods", "mark")) == {(None,)}
    assert set(measured(report, "choice", "method", "note")) == {(None, why)}


@pytest.mark.usefixtures("no_figures")
def test_the_option_moves_the_bound(tmp_path):
    (log,) = save(tmp_path, log_of(CONTRADICTED, PERFECT_GATE))
    line = ["report", str(log), "-o", str(tmp_path / "out"), "--max-silent-errors"]
    assert "Deploy direct" in CliRunner().invoke(main, [*line, "40"]).output
    content = json.loads((tmp_path / "out/report.json").read_text(encoding="utf-8"))
    assert (content["max_silent_errors"], content["answers"][0]["deploy"]["method"]) == (0.4, "direct")
    for bad in ("-1", "101", "nan"):
        assert "from 0 to 100" in CliRunner().invoke(main, [*line, bad]).output
