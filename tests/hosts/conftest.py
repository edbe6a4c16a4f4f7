"""A browser, and the site to point it at: `page.goto(f"{site}learn/bezique-melds/")`."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browsers import launch
from tests.driver import PATIENCE
from tests.hosting import hosted
from tutor.hosts.site.build import build

expect.set_options(timeout=PATIENCE / 3)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The site's folder. CARD_TUTOR_SITE may name an earlier build, to save making one."""
    if earlier := os.environ.get("CARD_TUTOR_SITE"):
        return Path(earlier).resolve()
    build(folder := tmp_path_factory.mktemp("site") / "Zoé's site")
    return folder


@pytest.fixture(scope="session")
def site(built):
    """The home page's address, under a sub-path. It ends with a slash."""
    with hosted(built) as host:
        yield host.url


@pytest.fixture
def new_page(browser):
    """Opens a page for a new learner, given Playwright's options for a context.

    The test fails on an exception, a request to another origin, or a console error. One that breaks
    the network on purpose passes `console=False`, since the browser logs each failed download.
    """
    contexts, faults = [], []

    def logged(message):
        if message.type == "error":
            faults.append(f"{message.text} at {message.location['url']}")

    def opened(*, console=True, **options):
        context, origins = browser.new_context(**{"service_workers": "block"} | options), []

        def requested(request):
            scheme, origin, *_ = urlsplit(request.url)
            if scheme not in {"data", "blob"}:
                origins.append(origin)
                if origin != origins[0]:
                    faults.append(f"A request to another origin: {request.url}")

        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("request", requested)
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        if console:
            context.on("console", logged)
        return context.new_page()

    yield opened
    seen = list(faults)  # closing cuts downloads short
    for context in contexts:
        context.close()
    assert not seen


@pytest.fixture
def page(new_page):
    return new_page()
