"""Finds a browser for the tests and the benchmark. Run as a module, it gets one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
CLASSROOM = "classroom.test"
"""A name for loopback that the browser does not trust, as it does not trust a teacher's laptop."""
QUIET = (
    *("--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


def installed():
    """The browser that CARD_TUTOR_BROWSER names, or one on PATH. None leaves the choice to Playwright."""
    return os.environ.get("CARD_TUTOR_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright, *arguments):
    return playwright.chromium.launch(executable_path=installed(), args=[*QUIET, *arguments])


def works():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


def ways_to_get_one():
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Debian's package brings the system libraries that Playwright's download lacks.
        yield [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-qq", "-y", "--no-install-recommends", "chromium", "fonts-dejavu-core"],
        ]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main():
    if works():
        return
    print("The tests need a browser, so one is being installed.", flush=True)
    for commands in ways_to_get_one():
        for command in commands:
            subprocess.call(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        if works():
            return
    sys.exit(
        "No browser would start. Install Chromium, Chrome or Edge, and set CARD_TUTOR_BROWSER to its path."
    )


if __name__ == "__main__":
    main()
