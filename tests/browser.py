"""A real browser for tests. Import both fixtures: `from browser import browser, page`."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


# Playwright keeps an event loop running while it is open, which would break Inspect's in later tests.
@pytest.fixture
def browser():
    """The system's Chromium. List it after any fixture that runs or reads an eval."""
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        pytest.skip(f"no browser: put one of {', '.join(NAMES)} on PATH")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=executable)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """A page that can reach only files and loopback.

    `page.problems` collects its errors, its dialogs and its attempts to reach anything else.
    """
    opened = browser.new_page(viewport={"width": 1360, "height": 900})
    opened.problems = []

    def refuse(route):
        opened.problems.append(f"request: {route.request.url}")
        route.abort()

    def dismiss(dialog):
        opened.problems.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    def note(message):
        if message.type == "error":
            opened.problems.append(f"console: {message.text}")

    opened.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1", "localhost"), refuse)
    opened.on("dialog", dismiss)
    opened.on("console", note)
    opened.on("pageerror", lambda error: opened.problems.append(f"error: {error}"))
    return opened
