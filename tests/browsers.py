"""Finds a browser for the tests and the benchmark."""

import os
import shutil

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def installed():
    """The browser that CARD_TUTOR_BROWSER names, or one on PATH. None leaves the choice to Playwright."""
    return os.environ.get("CARD_TUTOR_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright, *arguments):
    return playwright.chromium.launch(executable_path=installed(), args=[*QUIET, *arguments])
