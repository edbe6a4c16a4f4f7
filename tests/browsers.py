"""Finds the browsers for the tests and the benchmark. Run as a module, it gets any that are missing."""

import os
import shutil
import subprocess
import sys
from typing import NamedTuple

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


class Other(NamedTuple):
    programs: tuple[str, ...]
    needs: tuple[str, ...]
    packages: str


OTHERS = {
    "Firefox": Other(("firefox-esr", "firefox"), (), "firefox-esr"),
    "WebKit": Other(("WebKitWebDriver",), ("Xvfb",), "webkit2gtk-driver xvfb"),
}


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


def found(name):
    """The program that starts one of OTHERS, if all that it needs is installed."""
    programs, needs, _ = OTHERS[name]
    return all(map(shutil.which, needs)) and next(filter(None, map(shutil.which, programs)), None)


def install(packages):
    """Debian's packages bring the system libraries that a download lacks. Only root can install them."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        print(f"Installing {packages} for the tests.", flush=True)
        for words in ("update", f"install -y {packages}"):
            settings = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            subprocess.call(["apt-get", "-qq", *words.split()], env=settings, stdout=subprocess.DEVNULL)


def main():
    if not works():
        # The tests of layout need fonts about as wide as those on a phone or a laptop.
        install("chromium fonts-dejavu-core fonts-liberation fonts-noto-core")
        if not works():
            subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
        if not works():
            sys.exit(
                "No browser would start. Install Chrome or Edge, and set CARD_TUTOR_BROWSER to its path."
            )
    for name, other in OTHERS.items():
        if not found(name):
            install(other.packages)
        if not found(name):
            print(f"{name} is not installed, so its one test will be skipped.")


if __name__ == "__main__":
    main()
