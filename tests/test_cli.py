"""The `card-tutor` command and start.py."""

import shutil
import socket
import subprocess
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from tutor.cli import main

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("typed", ["0", "65536", "eighty", "8000.5", "9" * 5000])
def test_a_port_that_cannot_exist_is_explained(typed, capsys):
    with pytest.raises(SystemExit):
        main(["--port", typed])
    assert "a port is a number from 1 to 65535" in capsys.readouterr().err


def test_a_mistyped_command_gets_a_suggestion(capsys):
    with pytest.raises(SystemExit):
        main(["biuld"])
    assert "maybe you meant 'build'" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["--no-browser"], ["serve"]])
def test_a_busy_port_is_named(command, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main([*command, "--port", str(port)]) == 1
    assert f"card-tutor: Port {port} " in capsys.readouterr().err


def test_build_leaves_a_folder_of_other_files_alone(tmp_path, capsys):
    (tmp_path / "essay.txt").write_bytes(b"mine")
    assert main(["build", str(tmp_path)]) == 1
    assert str(tmp_path) in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


class Clone:
    """start.py in a folder of its own. It notes the commands that it would run."""

    def __init__(self, folder):
        self.folder, self.commands, self.failing = folder, [], None
        for name in ("start.py", "pyproject.toml"):
            shutil.copy(ROOT / name, folder)
        spec = spec_from_file_location("start", folder / "start.py")
        spec.loader.exec_module(start := module_from_spec(spec))
        self.start = start

    def call(self, command, **_):
        self.commands.append(" ".join([Path(command[0]).stem, *map(str, command[1:])]))
        self.start.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        self.start.PYTHON.touch()
        return int(self.failing in command)

    def run(self, *arguments):
        self.commands = []
        return self.start.main(list(arguments))

    def installs(self, *arguments):
        assert self.run(*arguments) == 0
        return next((command for command in self.commands if "pip install" in command), None)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = Clone(tmp_path)
    monkeypatch.setattr(subprocess, "call", clone.call)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    return clone


def test_start_installs_only_what_is_missing(clone):
    assert "--group" not in clone.installs()
    assert not clone.installs("build", "my site")
    assert clone.commands == ["python -P -m tutor.cli build my site"]
    assert "--group dev" in clone.installs("test", "-x")
    assert clone.commands[-1] == "python -m pytest -x"
    assert not clone.installs("lint")
    (clone.folder / "pyproject.toml").write_bytes(b"# a new version")
    assert clone.installs()


def test_start_tries_again_after_a_failed_download(clone):
    clone.failing = "pip"
    with pytest.raises(SystemExit, match="Check your connection"):
        clone.run()
    clone.failing = None
    assert clone.installs()


def test_start_stops_at_the_first_check_that_fails(clone):
    clone.failing = "format"
    assert clone.run("lint") == 1
    assert clone.commands[-1] == "ruff format --check"


def test_start_says_when_python_is_too_old(clone, monkeypatch):
    monkeypatch.setattr(clone.start, "NEEDED", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 99\.0 or newer"):
        clone.run()
    assert not clone.commands
