"""The page in a real browser."""

import re

import pytest
from browser import browser, page  # noqa: F401
from playwright.sync_api import expect
from report.logbook import CLEAN, GATED, MARKUP, MIXED, case, draw, log_of, report_of

from sara_abstain.core.markup import escape
from sara_abstain.report.formats import explorer
from sara_abstain.report.formats.page import render

UNFOLD = "document.querySelectorAll('details').forEach((one) => (one.open = true))"
OFF_SCREEN = """(within) => [...document.querySelectorAll(within)]
    .filter((one) => one.getBoundingClientRect().right > innerWidth || one.scrollWidth > one.clientWidth + 1)
    .map((one) => one.outerHTML.slice(0, 200))"""


@pytest.fixture
def opened(written, page):  # noqa: F811
    page.goto((written[0] / "report.html").as_uri())
    yield page
    assert page.problems == []


def page_of(folder, *logs):
    folder.mkdir(exist_ok=True)
    (folder / "page.html").write_text(render(report_of(folder, *logs), []), encoding="utf-8")
    return (folder / "page.html").as_uri()


def test_the_page_has_one_answer_and_folds_the_papers_tables(opened):
    expect(opened.locator("h1")).to_have_text("No method keeps silent errors within 5%, so no recommendation")
    expect(opened.locator(".answer:visible")).to_have_count(1)
    expect(opened.locator(".best:visible")).to_have_count(0)
    expect(opened.locator(".notices")).to_contain_text("Set B: ours (4 clean) differs from set A in items")
    assert [one.get_attribute("id") for one in opened.locator("article:visible").all()] == [
        "ranking",
        "causes",
        "kinds",
    ]
    assert opened.evaluate("document.images.length > 10 && [...document.images].every(i => i.naturalWidth)")

    opened.get_by_role("heading", name="Tables of Solving versus Verifying").click()
    expect(opened.locator('#gate [data-label="Gain, points"]')).to_contain_text("not significant")
    opened.evaluate(UNFOLD)
    expect(opened.locator("#precedents")).to_contain_text("no data")
    hidden = opened.locator("#methods .published tbody tr").nth(20)
    expect(hidden).to_be_hidden()
    opened.locator("#methods .published .unfold").first.click()
    expect(hidden).to_be_visible()


def test_the_kinds_are_sorted_and_lead_to_the_misses(opened):
    kinds = opened.locator("#kinds div.measured")
    first = kinds.locator("tbody tr").first
    expect(first.locator(".kind")).to_have_text("dependents")
    kinds.get_by_role("button", name="Deferred on its controls").click()
    expect(first.locator(".text")).to_have_text(["lab/small", "gated", "redacted", "income"])
    kinds.get_by_role("button", name="Missed").click()
    first.locator('[data-label="Missed"] a').click()
    expect(opened.locator("#list small")).to_have_text([re.compile("wrong$")] * 3)


def test_a_count_opens_its_items_and_the_address_keeps_the_one_chosen(opened):
    count = opened.locator('#causes [data-label="Wrong amount"] a').first
    expect(count).to_have_text("2")
    count.click()
    expect(opened.locator("#tally")).to_have_text("2 of 10 items: 2 an epoch, over 3 epochs")
    expect(opened.locator("#list li")).to_have_count(2)
    opened.locator("#list li").last.get_by_text("epoch 2").click()
    opened.reload()
    expect(opened.locator(".chosen h3")).to_have_text("c")
    expect(opened.locator("[aria-current]")).to_have_text("epoch 2 · $50 · wrong")
    expect(opened.locator("#list li")).to_have_count(2)

    opened.locator(".others a").last.click()
    expect(opened.locator(".chosen .part")).to_have_count(3)
    opened.keyboard.press("Escape")
    opened.wait_for_url("**/report.html")
    count.click()
    expect(opened.locator(".chosen h3")).to_have_text("b")


def test_search_and_the_pair_view(opened):
    opened.get_by_text("Browse items").click()
    opened.select_option("[name=method]", "gated:gated")
    for words, found in {"IMANI edit": 6, "nothing": 0, "A-X": 1}.items():
        opened.fill("[name=search]", words)
        expect(opened.locator("#list li")).to_have_count(found)
    expect(opened.locator("#detail h3")).to_have_text(["a-x", "a-c"])
    expect(opened.locator("#detail mark")).to_have_text(["Edit a-x.", "Edit a-c."])
    expect(opened.locator(".chosen .certificate td")).to_have_text(
        ["as first told", "$1,000", "as edited", "$1,400"]
    )
    expect(opened.locator(".chosen .said")).to_have_text(["contradiction: so it seems", "I say 1000"])
    expect(opened.locator(".twin .right")).to_contain_text("it answered $1,000")
    defect, control = (opened.locator(side).bounding_box() for side in (".chosen", ".twin"))
    assert (control["y"], control["x"] > defect["x"]) == (defect["y"], True)


def test_nothing_is_off_to_the_side_on_a_phone_or_with_long_names(opened):
    opened.evaluate(UNFOLD)
    for width in (1280, 390):
        opened.set_viewport_size({"width": width, "height": 800})
        assert opened.evaluate(OFF_SCREEN, "html, .scroll, .answer, img, td") == []
    opened.goto(f"{opened.url}#items?method=gated:gated&item=a-x")
    expect(opened.locator(".twin h3")).to_have_text("a-c")
    assert opened.evaluate(OFF_SCREEN, "dialog, dialog label, #detail, #detail section") == []


def test_markup_stays_text(opened):
    opened.evaluate(UNFOLD)
    opened.locator("#readings a", has_text="onerror").click()
    opened.select_option("[name=condition]", "contradicted")
    expect(opened.locator(".chosen mark")).to_have_text(f"Edit {MARKUP}-x.")
    assert opened.locator(".chosen .reply").text_content() == MARKUP
    assert opened.locator(".chosen blockquote").text_content() == MARKUP.replace("\x1b", " ")
    assert opened.locator(".chosen .case").first.text_content().startswith(f"\N{BANK} {MARKUP}")
    assert opened.locator("img:not(.figure img)").count() == 0


def test_a_link_outlasts_other_logs_or_says_that_it_did_not(tmp_path, request):
    first, second = log_of(MIXED, GATED, model="lab/first"), log_of(MIXED, GATED, model="lab/second")
    both, one = page_of(tmp_path / "both", first, second), page_of(tmp_path / "one", second)
    opened = request.getfixturevalue("page")
    opened.goto(both)
    links = opened.locator("#ranking a", has_text="direct")
    gone, kept = (link.get_attribute("href") for link in links.all())
    opened.goto(f"{one}{kept}&item=b-x")
    expect(opened.locator(".chosen h3")).to_have_text("b-x")
    expect(opened.locator("[name=method] :checked")).to_have_text("lab/second · direct")
    for link, notice in {
        f"{gone}&item=b-x": "a log that is not in this report",
        f"{kept}&item=z": "a decision that is not in this report",
        f"{kept}&kind=z": "a filter that matches nothing",
    }.items():
        opened.goto(one + link)
        expect(opened.locator("#detail")).to_contain_text(notice)
    assert opened.problems == []


def test_proofs_and_programs_are_set_out(tmp_path, request):
    name = "**Al** > `x` \\"
    evidence = (
        f"**Tax: $5**\n\n- §1 {escape(name)}: **$5**\n  - Wages\n\n> (1) Paid.\n\n````text\n```\n**5**\n````"
    )
    decision = draw(5, reply="So:\n```prolog\ntax(5).\n```", evidence=evidence)
    address = page_of(tmp_path, log_of(CLEAN[:1], [decision]))
    opened = request.getfixturevalue("page")
    opened.goto(f"{address}#items")
    expect(opened.locator(".reply > *")).to_have_text(["So:", "tax(5)."])
    expect(opened.locator(".evidence b")).to_have_text(["Tax: $5", "$5"])
    expect(opened.locator(".evidence .step")).to_have_text([f"§1 {name}: $5", "Wages"])
    expect(opened.locator(".evidence blockquote")).to_have_text("(1) Paid.")
    assert opened.locator(".evidence pre").text_content() == "```\n**5**"
    outer, inner = (step.bounding_box()["x"] for step in opened.locator(".step").all())
    assert inner > outer
    assert opened.problems == []


@pytest.fixture
def long_page(tmp_path, monkeypatch):
    monkeypatch.setattr(explorer, "TEXT_BUDGET", 100_000)
    items = [case(f"case{number:03}", None) for number in range(250)]
    decisions = [draw(number, reply=f"start {'x' * 1000} end {number}") for number in range(250)]
    return page_of(tmp_path, log_of(items, decisions))


def test_many_items_are_listed_in_pages_and_long_replies_keep_their_ends(long_page, page):  # noqa: F811
    page.goto(f"{long_page}#items")
    expect(page.locator("#list button")).to_have_count(200)
    page.click("#more")
    page.locator("#list button").last.click()
    page.reload()
    expect(page.locator("[aria-current]")).to_contain_text("case249")
    expect(page.locator("#detail h3")).to_have_text("case249")
    reply = page.locator(".reply").text_content()
    assert (reply[:5], reply[-7:]) == ("start", "end 249")
    assert "characters are left out" in reply
    page.fill("[name=search]", "case12")
    expect(page.locator("#tally")).to_have_text("10 of 250 items")
    assert page.problems == []
