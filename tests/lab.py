"""Starts the real `card-tutor` for a new learner. The tests and the benchmark share it."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tutor.hosts.places import DATA_SETTING

COMMAND = (sys.executable, "-m", "tutor.cli")


class Lab(NamedTuple):
    url: str
    """The address that the command prints: the first page, with the token."""
    data: Path
    """The learner's folder, with progress.json and notebooks/."""
    said: str

    def page(self, notebook):
        return self.url.replace("start-here", notebook)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


@contextmanager
def lab(data=None, command=COMMAND, **settings):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        data = data or Path(home, "Zoé's data")
        environment = os.environ | {"HOME": home, DATA_SETTING: str(data), "PYTHONUTF8": "1"} | settings
        arguments = [*command, "--no-browser", "--port", str(free_port())]
        server = subprocess.Popen(
            arguments, env=environment, cwd=home, stdout=subprocess.PIPE, encoding="utf-8"
        )
        with server:
            try:
                said = ""
                while "Ctrl+C" not in said:
                    line = server.stdout.readline()
                    assert line, f"card-tutor stopped after saying: {said}"
                    said += line
                yield Lab(re.search(r"http://\S+", said)[0], data, said)
            finally:
                server.terminate()
