import os
import shutil
from contextlib import ExitStack

import pytest

from benchmarks.served import ServedGame

FADED_IN = """() => Promise.allSettled(
    document.getAnimations()
        .filter((one) => one.animationName === "appear")
        .map((one) => one.finished)
).then(() => {})"""


@pytest.fixture
def serve():
    """Starts `cuetalk serve` with some arguments, and stops it after the test."""
    with ExitStack() as running:
        yield lambda *arguments: running.enter_context(ServedGame(*map(str, arguments)))


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright's event loop would stand in the app's tests' way."""
    named = os.environ.get("CUETALK_TEST_BROWSER")
    if not (path := named or shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("There is no Chromium. CUETALK_TEST_BROWSER can name one.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(browser):
    """Opens an address on a new device. A script's error or a blocked load fails the test."""
    contexts, problems = [], []

    def note_blocked_load(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_one(url, width=1280, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", note_blocked_load)
        page.goto(url)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def violations():
    """What axe finds on a page."""
    from axe_playwright_python.sync_playwright import Axe

    def found(page):
        page.evaluate(FADED_IN)  # A line has no contrast to measure until it has appeared.
        results = Axe().run(page).response["violations"]
        return [(one["id"], [node["html"] for node in one["nodes"]]) for one in results]

    return found
