import pytest
from playwright.sync_api import sync_playwright

from tests.browsers import launch


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched
