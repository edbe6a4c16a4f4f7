"""Starts the real `card-tutor` for a new learner. The tests and the benchmark share it."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

from tests.driver import PATIENCE
from tutor.hosts.places import DATA_SETTING, course_files
from tutor.hosts.running import read

COMMAND = (sys.executable, "-m", "tutor.cli")
DIRECT = build_opener(ProxyHandler({}))


class Lab(NamedTuple):
    url: str
    """The address that the command prints: the first page, with the token."""
    data: Path
    """The learner's folder, with progress.json and notebooks/."""
    said: str
    process: int

    def page(self, notebook):
        return self.url.replace("start-here", notebook)

    def api(self, path, method="GET"):
        address = self.url.replace("doc/tree/start-here.ipynb", f"api/{path}")
        with DIRECT.open(Request(address, method=method)) as reply:
            return json.loads(reply.read() or "null")

    def close_notebooks(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")
        for workspace in self.data.glob("jupyter/workspaces/*"):
            workspace.unlink()


def front(page):
    """The notebook that the learner sees."""
    return page.locator('.jp-NotebookPanel:visible:not([style*="content-visibility: hidden"])')


def live(page, title=""):
    """Waits until the notebook in front has this title, and all its cells have run."""
    expect(front(page).locator("h1").first).to_contain_text(title, timeout=PATIENCE)
    front(page).locator(".ct-widget, .ct-still").first.wait_for(timeout=PATIENCE)
    expect(front(page)).not_to_contain_class("ct-dealing", timeout=PATIENCE)
    return front(page)


def table(page, code):
    """The table that `code` makes, in one of the course's notebooks."""
    name = unquote(urlsplit(page.url).path.rpartition("/")[2])
    cells = read(course_files() / "notebooks" / name).cells
    place = next(at for at, cell in enumerate(cells) if cell.cell_type == "code" and code in cell.source)
    return front(page).locator(".jp-Cell").nth(place).locator(".ct-host")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


@contextmanager
def started(arguments, **options):
    """Runs a server until the block ends. Gives what it said as it started, and its process id."""
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            said = ""
            while "Ctrl+C" not in said:
                line = server.stdout.readline()
                assert line, f"card-tutor stopped after saying: {said}"
                said += line
            yield said, server.pid
        finally:
            server.terminate()


@contextmanager
def lab(data=None, command=COMMAND, **settings):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        data = data or Path(home, "Zoé's data")
        environment = os.environ | {"HOME": home, DATA_SETTING: str(data), "PYTHONUTF8": "1"} | settings
        arguments = [*command, "--no-browser", "--port", str(free_port())]
        with started(arguments, env=environment, cwd=home) as (said, process):
            yield Lab(re.search(r"http://\S+", said)[0], data, said, process)
