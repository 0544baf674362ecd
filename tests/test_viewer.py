"""`inspect view`, in a real browser."""

import socket

import pytest
from browser import browser, page  # noqa: F401
from playwright.sync_api import expect
from running import launch, wait_until
from scripted import CASE

from sara_abstain.tasks import clean

MARKUP = '<img src=x onerror="alert(1)"> **bold** ![pixel](pixel.png) costs $5 or $6.'


@pytest.fixture
def address(run, server, case_file):
    server.script = lambda request: f'<script>alert(2)</script> {MARKUP} {{"tax": 7}}'
    # Two samples, since the viewer skips the list for a log of one.
    log = run(clean(cases=case_file(*(CASE | {"id": name, "description": MARKUP} for name in "ab"))))
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with launch("inspect", "view", "--port", str(port)) as viewer:
        wait_until(lambda: listening(port), viewer)
        yield f"http://127.0.0.1:{port}/#/logs/{log.location.rpartition('/')[2]}"
        viewer.kill()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_viewer_lists_the_case_and_the_decision_and_markup_stays_text(address, page):  # noqa: F811
    expect.set_options(timeout=60_000)
    page.goto(address)
    expect(page.get_by_text(MARKUP).first).to_be_visible()
    expect(page.get_by_text("$7", exact=True).first).to_be_visible()
    assert "This is the whole law" not in page.inner_text("body")

    page.get_by_text(MARKUP).first.click()
    page.get_by_role("tab", name="Messages").first.click()
    expect(page.get_by_text("<script>alert(2)</script>").first).to_be_visible()
    page.get_by_role("tab", name="Scoring").first.click()
    expect(page.get_by_text("Wrong: it answered $7, and the tax is $1,500.")).to_be_visible()
    assert not page.locator("img[src=x], img[src$='pixel.png'], .katex").count()
    assert not [problem for problem in page.problems if problem.startswith("dialog")]
