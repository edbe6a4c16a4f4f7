"""Prints a Markdown table of measurements: of every part, or of those named."""

import os
import platform
from argparse import ArgumentParser
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.benchmark import clicks, commands, loading
from tests.browsers import launch

PARTS = {
    "first-click": loading.first_click,
    "weight": loading.weight,
    "next-lesson": loading.next_lesson,
    "phone": loading.phone,
    "crowd": commands.crowd,
    "import": commands.importing,
    "build": commands.building,
    "python": clicks.in_python,
    "notebook": clicks.in_notebook,
    "site": clicks.on_site,
    "memory": clicks.memory,
}
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def main():
    parser = ArgumentParser(prog="python start.py benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS)
    names, began = parser.parse_args().parts or PARTS, perf_counter()
    with sync_playwright() as playwright, launch(playwright, ONLY_LOOPBACK) as browser:
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{machine}, Python {platform.python_version()}, Chromium {browser.version}\n")
        print("| Measure | Result | Target |\n|---|---|---|")
        for name in names:
            for measure, result, target in PARTS[name](browser):
                print(f"| {measure} | {result} | {target} |", flush=True)
    print(f"\nMeasured in {perf_counter() - began:.0f} s.")


if __name__ == "__main__":
    main()
