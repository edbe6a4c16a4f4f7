"""The rival: JupyterLite with one ipywidgets button, built once into the user's cache.

It normally fetches Pyodide and its wheels from other hosts. Here they are part of the site.
"""

import json
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from tutor.hosts.places import cache_folder
from tutor.hosts.site import files, node

VERSION, PYODIDE = "0.9.0", "314.0.8"
WIDGETS = ("ipywidgets==8.1.9", "jupyterlab-widgets==3.0.17", "comm==0.2.3")
KERNEL_NEEDS = ("micropip", "ipython", "jedi")
CODE = """\
%pip install -q ipywidgets
import ipywidgets
button = ipywidgets.Button(description="Ask")
button.on_click(lambda _: setattr(button, "description", "Answered"))
button"""
# The console is its lightest page, and the only one that runs code with no key pressed.
PAGE = f"repl/index.html?kernel=python&code={quote(CODE)}"


def site():
    folder = cache_folder() / f"jupyterlite-{VERSION}"
    if not folder.is_dir():
        print("Setting up JupyterLite to compare with. This needs the internet, once.", file=sys.stderr)
        pyodide = node.package("pyodide", PYODIDE)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            _build(Path(scratch), pyodide).rename(folder)
    return files.read(folder) | {"404.html": b""}


def _run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    if done.returncode:
        sys.exit(f"JupyterLite could not be set up.\n{done.stdout[-1500:]}{done.stderr[-1500:]}")


def _download(wheels, folder):
    _run(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "-d", folder, *wheels)


def _build(scratch, pyodide):
    tools, source, built = scratch / "tools", scratch / "source", scratch / "built"
    _run(sys.executable, "-m", "venv", tools)
    python = tools / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    lite = (f"jupyterlite-core=={VERSION}", f"jupyterlite-pyodide-kernel=={VERSION}")
    _run(python, "-m", "pip", "install", *lite, WIDGETS[1])
    _download(WIDGETS, source / "pypi")
    _add_wheels(shutil.copytree(pyodide, source / "static" / "pyodide"))
    options = "--apps", "repl", "--no-sourcemaps", "--output-dir", built
    _run(python, "-m", "jupyterlite_core", "build", *options, cwd=source)
    return built


def _add_wheels(pyodide):
    """npm's Pyodide lists its wheels but holds none, so the same versions come from PyPI."""
    path = pyodide / "pyodide-lock.json"
    lock = json.loads(path.read_bytes())
    needed, names = {}, list(KERNEL_NEEDS)
    while names:
        name = names.pop().replace("_", "-")
        needed[name] = lock["packages"][name]
        names += needed[name]["depends"]
    _download([f"{name}=={entry['version']}" for name, entry in needed.items()], pyodide)
    for entry in needed.values():
        entry["sha256"] = sha256((pyodide / entry["file_name"]).read_bytes()).hexdigest()
    path.write_text(json.dumps(lock), encoding="utf-8")
