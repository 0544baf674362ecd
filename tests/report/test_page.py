"""The page in a real browser."""

import pytest
from browser import browser, page  # noqa: F401
from playwright.sync_api import expect
from report.logbook import MARKUP, case, draw, log_of, report_of

from sara_abstain.report.formats import explorer
from sara_abstain.report.formats.page import render


@pytest.fixture
def opened(written, page):  # noqa: F811
    page.goto((written[0] / "report.html").as_uri())
    yield page
    assert page.problems == []


def test_the_page_leads_with_the_answer_and_draws_its_figures(opened):
    expect(opened.locator(".answer").nth(1)).to_contain_text("Deploy few_shot+few_shot on lab/small")
    expect(opened.locator(".answer dd").nth(5)).to_contain_text("$67.50")
    expect(opened.locator("#accuracy .published .group")).to_contain_text(
        "Published, measured on other items"
    )
    expect(opened.locator("#precedents")).to_contain_text("no data")
    assert opened.evaluate("document.images.length > 10 && [...document.images].every(i => i.naturalWidth)")
    hidden = opened.locator("#methods .published .extra").first
    expect(hidden).to_be_hidden()
    opened.locator("#methods .unfold").first.click()
    expect(hidden).to_be_visible()


def test_a_number_opens_the_items_that_it_counts(opened):
    detected = opened.locator("#detection .measured td.rate a").first
    detected.click()
    expect(opened.locator("#list button")).to_have_text(
        [
            "a-xcontradicted · epoch 1 · abstained: contradiction · right",
            "a-xcontradicted · epoch 2 · abstained: contradiction · right",
        ]
    )
    expect(opened.locator("#detail mark")).to_have_text("Edit a-x.")
    expect(opened.locator("#detail .certificate td")).to_have_text(
        ["as first told", "$1,000", "as edited", "$1,400"]
    )
    expect(opened.locator("#detail pre")).to_have_text(["contradiction: so it seems", "I say 1000"])

    opened.select_option("[name=result]", "wrong")
    expect(opened.locator("#detail h3")).to_have_text("b-x")
    opened.locator("#detail .others a").last.click()
    expect(opened.locator("#detail .part")).to_have_count(2)

    opened.keyboard.press("Escape")
    opened.wait_for_url("**/report.html")
    detected.click()
    expect(opened.locator("#detail h3")).to_have_text("a-x")


def test_markup_stays_text(opened):
    opened.locator("#readings a", has_text="onerror").click()
    opened.select_option("[name=condition]", "contradicted")
    expect(opened.locator("#detail mark")).to_have_text(f"Edit {MARKUP}-x.")
    assert opened.locator("#detail pre").all_text_contents() == [MARKUP, f"Proof: {MARKUP}"]
    assert opened.locator("#detail .case").first.text_content().startswith(f"\N{BANK} {MARKUP}")
    assert opened.locator("img:not(details > img)").count() == 0


@pytest.fixture
def long_page(tmp_path, monkeypatch):
    monkeypatch.setattr(explorer, "TEXT_BUDGET", 100_000)
    items = [case(f"case{number:03}", None) for number in range(250)]
    decisions = [draw(number, reply=f"start {'x' * 1000} end {number}") for number in range(250)]
    path = tmp_path / "page.html"
    path.write_text(render(report_of(tmp_path, log_of(items, decisions)), []), encoding="utf-8")
    return path


def test_many_items_are_listed_in_pages_and_long_replies_keep_their_ends(long_page, page):  # noqa: F811
    page.goto(f"{long_page.as_uri()}#items")
    expect(page.locator("#list button")).to_have_count(200)
    page.click("#more")
    page.locator("#list button").last.click()
    expect(page.locator("#detail h3")).to_have_text("case249")
    reply = page.locator("#detail pre").text_content()
    assert (reply[:5], reply[-7:]) == ("start", "end 249")
    assert "characters are left out" in reply
    page.fill("[name=search]", "case12")
    expect(page.locator("#tally")).to_have_text("10 of 250 decisions")
    assert page.problems == []
