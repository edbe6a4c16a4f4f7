"""A browser page with nothing cached, and timing.js in it."""

from contextlib import contextmanager
from pathlib import Path

from tests.driver import PATIENCE

LAPTOP = {"width": 1280, "height": 800}
LESSON = "learn/bezique-melds/"
SETTLING = 2000
"""A new window spends a second of processor time on Chromium's own toolbar. A learner's is already open."""


@contextmanager
def cold(browser, viewport=LAPTOP, **options):
    with browser.new_context(viewport=viewport, **options) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(path=Path(__file__).with_name("timing.js"))
        yield context.new_page()


def first_click(page, url, how="timing.firstTableClick()"):
    """Seconds from navigation to the first answered click."""
    page.wait_for_timeout(SETTLING)
    page.goto(url, wait_until="commit")
    return page.evaluate(how) / 1000


def loaded(page, url):
    """Waits until the runtime has arrived and has refreshed every table."""
    page.goto(url)
    page.locator("html:not([data-loading])").wait_for()
    page.wait_for_timeout(1000)


def processes(browser, kind):
    """The ids of the browser's processes of one kind."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in found if process["type"] == kind]
