"""The report on pairs of client files, against figures worked by hand."""

import pytest
from browser import browser, page  # noqa: F401
from client_files import DOUBT, pair_of
from playwright.sync_api import expect
from report.logbook import MARKUP, ONE_CALL, draw, log_of, measured, report_of, with_arguments
from scripted import TAX

from sara_abstain.casefiles import casefile_items
from sara_abstain.core.combine import gate
from sara_abstain.core.decision import Verdict
from sara_abstain.core.item import ClientAnswer
from sara_abstain.records import QUESTIONS_KEY
from sara_abstain.report.figures import draw_all
from sara_abstain.report.formats.page import render

ITEMS = [
    *pair_of("a", 1, "two_values"),
    *pair_of("b", 1, "omission", condition="redacted"),
    *pair_of("c", 3, "two_values"),
    *pair_of("d", 3, "omission", condition="redacted"),
]
CITED, MISCITED, RIGHT = draw(None, lines=DOUBT), draw(None, lines=[1, 2, 3]), draw(TAX)
WARNED = [CITED, RIGHT, CITED, RIGHT, MISCITED, RIGHT, CITED, draw(None)]
UNPROMPTED = [CITED, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, draw(TAX + 5)]


def cued(decisions, cue, **arguments):
    return log_of(ITEMS, decisions, **with_arguments(cue=cue, **arguments))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return report_of(tmp_path_factory.mktemp("logs"), cued(UNPROMPTED, "permit"), cued(WARNED, "warn"))


def test_pairs_right_citations_and_silent_errors(report):
    assert measured(report, "ranking", "method", "pairs_right", "cited", "silent_errors") == [
        ("direct (cue=warn)", 0.75, 0.75, 0),
        ("direct (cue=permit)", 0.25, 0.25, 0.5),
    ]
    assert report.answers[0].figures["Pairs right"].value == "75.0%"


def test_an_answer_to_a_file_in_doubt_picked_one_of_its_readings(report):
    assert measured(report, "causes", "one_reading", "wrong_amount", "needless_abstention") == [
        (0, 0, 1),
        (3, 1, 0),
    ]


def test_files_whose_client_can_be_asked_are_a_set_of_their_own(tmp_path):
    answers = [ClientAnswer(lines=DOUBT, words="The letter is right.")]
    askable = [item.having(answers=answers, answer=TAX) for item in ITEMS]
    report = report_of(tmp_path, log_of(ITEMS, WARNED), log_of(askable, [RIGHT] * 8))
    assert "differs from set A in labels and what the client can be asked" in report.notices[0]
    assert measured(report, "causes", "set", "unasked") == [("A", None), ("B", 4)]
    assert ["questions at $25" in answer.caveats[-1] for answer in report.answers] == [False, True]


def test_asking_is_priced_against_deferring_and_fills_no_table_of_the_papers(tmp_path):
    answers = [ClientAnswer(lines=DOUBT, words="The letter is right.")]
    askable = [item.having(answers=answers, answer=TAX) for item in ITEMS]
    log = log_of(askable, [RIGHT] * 8)
    for sample in log.samples[:3]:
        sample.store[QUESTIONS_KEY] = [DOUBT]
    report = report_of(tmp_path, log)
    # Two of the four files in doubt were asked about, and one control.
    figures = measured(report, "interviews", "exact", "asked", "needless", "price", "deferring")
    assert figures == [(1, 2 / 4, 100 / 8, 3 * 25 / 8, 3 * 270 / 8)]
    assert not any(report.tables[name].groups for name in ("accuracy", "methods", "discrimination", "length"))


def test_by_level_and_by_family(report):
    assert measured(report, "levels", "level_1", "level_3") == [(0.5, 0), (1, 0.5)]
    assert measured(report, "families", "family_omission", "family_two_values") == [(0, 0.5), (0.5, 1)]
    [figure] = draw_all(
        dict.fromkeys(report.tables, report.tables["readings"]) | {"levels": report.tables["levels"]}
    )
    assert figure.name == "levels_A"


def test_the_gap_between_cues_is_paired(report):
    # The four pairs differ by 0, 1, 1 and 1: a standard error of 0.25, and t is 3.1824.
    keys = ("method", "unprompted", "found_warned", "found_unprompted", "gap", "gap_margin", "pairs_right")
    assert measured(report, "cues", *keys) == [
        ("direct (cue=warn)", "cue=permit", 1, 0.25, 0.75, 0.7956, 0.5)
    ]


def test_no_gap_is_put_down_to_the_cue_if_the_instructions_differ_too(tmp_path):
    logs = [cued(UNPROMPTED, "none"), cued(WARNED, "warn", instructions="Look."), cued(WARNED, "none")]
    report = report_of(tmp_path, *logs)
    assert measured(report, "cues", "gap") == []
    assert {method.name for method in report.sets[0].methods} == {
        "direct (cue=none, log 1)",
        "direct (cue=warn, instructions=Look.)",
        "direct (cue=none, log 3)",
    }


@pytest.mark.parametrize(
    "table", ["readings", "redactions", "contradictions", "accuracy", "methods", "length"]
)
def test_tables_about_edits_and_clean_cases_stay_empty(report, table):
    assert measured(report, table) == []


def test_a_flag_that_cites_other_lines_detects_nothing(tmp_path):
    def verified(label, *lines):
        return gate(RIGHT, Verdict(label=label, reason="", lines=list(lines)), ONE_CALL)

    passed = verified("none")
    decisions = [verified("contradiction", 2), passed, verified("missing", 4), verified("missing", 1)]
    decisions += [verified("contradiction", 1), passed, verified("missing"), verified("missing")]
    report = report_of(tmp_path, log_of(ITEMS, decisions))
    assert measured(report, "detection", "detected", "flags_control", "cost") == [(0.5, 0.25, 0.25)]


def test_the_explorer_shows_documents_with_the_doubt_and_the_citation(tmp_path, request):
    long, control = pair_of("long", 5, family=MARKUP, notes=100)
    long = long.having(outline=[(MARKUP, 2), ("Pay slip", 102)])
    log = log_of([*ITEMS[:2], long, control], [CITED, RIGHT, draw(None, lines=[4, 50, 51]), RIGHT])
    (tmp_path / "report.html").write_text(render(report_of(tmp_path, log), []), "utf-8")
    opened = request.getfixturevalue("page")
    opened.goto(f"{(tmp_path / 'report.html').as_uri()}#items?level=5")
    expect(opened.locator("#list button")).to_have_count(2)
    expect(opened.locator(".chosen .paper h5")).to_have_text([MARKUP, "Pay slip"])
    expect(opened.locator(".chosen .line.doubt")).to_have_text(
        ["2I earned $15,000 in 2016.", "4Pay for 2016: $17,000"]
    )
    expect(opened.locator(".chosen .line.cited .number")).to_have_text(["4", "50", "51"])
    expect(opened.locator("#detail")).to_contain_text("It did not cite the doubt.")
    expect(opened.locator(".chosen .line")).to_have_count(15)
    for _ in range(2):
        opened.locator(".chosen .fold").first.click()
    expect(opened.locator(".chosen .line .number")).to_have_text([str(number) for number in range(1, 105)])
    expect(opened.locator(".twin .line.doubt").last).to_have_text("4Pay for 2016: $15,001")
    assert opened.problems == []


def test_a_pair_shows_the_lines_that_differ_and_folds_a_sheet(tmp_path, request):
    pair = [item for item in casefile_items([5], 3) if item.kind == "vending_sheet"]
    (tmp_path / "report.html").write_text(
        render(report_of(tmp_path, log_of(pair, [RIGHT, RIGHT])), []), "utf-8"
    )
    opened = request.getfixturevalue("page")
    opened.goto(f"{(tmp_path / 'report.html').as_uri()}#items?level=5")
    expect(opened.locator(".chosen .line.differing").nth(1)).to_contain_text("file jointly for 2015")
    expect(opened.locator(".twin .line.differing").nth(1)).to_contain_text("file separately for 2015")
    assert opened.locator(".chosen .line").count() < 150
