"""Sets card-tutor up in .venv, the first time, and runs it.

python start.py [ARGS]     card-tutor ARGS; with none, the course opens
python start.py test       every test, or pytest with the arguments that follow
python start.py lint       style, types and the order of imports
python start.py refresh    stores the notebooks' outputs afresh
python start.py benchmark  measures speed and weight
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

NEEDED = (3, 14)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {
    "test": ("python -m tests.browsers", "python -m pytest"),
    "lint": ("ruff check", "ruff format --check", "mypy", "lint-imports"),
    "refresh": ("python -m tests.refresh",),
    "benchmark": ("python -m tests.browsers", "python -m tests.benchmark"),
}


def set_up(tools: bool) -> None:
    """Installs what is missing or out of date. A learner is spared the contributors' tools."""
    made_from = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + sys.version.encode()
    wanted = hashlib.sha256(made_from).hexdigest().encode()
    stamps = [VENV / name for name in ["course.stamp", "tools.stamp"][: 1 + tools]]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    print("Setting up card-tutor. This needs the internet, and takes a minute or two.", flush=True)
    # --upgrade points an existing .venv at this Python, and deletes nothing.
    if subprocess.call([sys.executable, "-m", "venv", *["--upgrade"] * PYTHON.exists(), VENV]):
        sys.exit(f"Could not make {VENV}. The lines above say why.")
    install = ["pip", "install", "--quiet", "--disable-pip-version-check", "--editable", "."]
    if subprocess.call([PYTHON, "-m", *install, *["--group", "dev"] * tools], cwd=ROOT):
        sys.exit("Could not install what card-tutor needs. Check your connection, then run this again.")
    for stamp in stamps:
        stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < NEEDED:
        sys.exit(
            f"card-tutor needs Python {NEEDED[0]}.{NEEDED[1]} or newer, not {sys.version.split()[0]}. "
            "Get it from https://www.python.org/downloads/ and run this again."
        )
    task = TASKS.get(arguments[0]) if arguments else None
    set_up(tools=bool(task))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the child too, which stops in its own time
    if not task:
        return subprocess.call([PYTHON, "-P", "-m", "tutor.cli", *arguments])
    commands = [command.split() for command in task]
    commands[-1] += arguments[1:]
    for program, *words in commands:
        status = subprocess.call([PYTHON.with_name(program + PYTHON.suffix), *words], cwd=ROOT)
        if status:
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to carry on setting up.")
    except OSError as error:
        sys.exit(f"card-tutor could not start: {error}")
