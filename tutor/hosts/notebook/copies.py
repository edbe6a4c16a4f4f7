"""The learner's own copy of the notebooks."""

import json
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from tutor.hosts.notebook.store import write_whole

STAMP, VERSION = "card-tutor", 1
WIDGET = "application/vnd.jupyter.widget-view+json"

type Notebook = dict[str, Any]


def renew(course: Path, folder: Path) -> dict[str, list[str]]:
    """Brings `folder` up to date without touching an edited notebook.

    Returns the course's own code, by the name of each file that may hold it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    own = {}
    for original in sorted(course.glob("*.ipynb")):
        notebook = _without_outputs(json.loads(original.read_bytes()))
        code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
        for number in count():
            suffix = ("", " (new)")[number] if number < 2 else f" (new {number})"
            path = folder / f"{original.stem}{suffix}.ipynb"
            own[path.name] = code
            if _settled(notebook, path):
                break
    return own


def _settled(notebook: Notebook, path: Path) -> bool:
    """Puts `notebook` at `path`, unless that would lose an edit to an older version."""
    stamp = _stamp(notebook)
    try:
        held = json.loads(path.read_bytes())
        if held["metadata"][STAMP] == stamp:
            return True
        if held["metadata"][STAMP] != _stamp(held):
            return False
    except FileNotFoundError:
        pass
    except ValueError, LookupError, TypeError:
        return False  # damaged, or not ours
    write_whole(path, json.dumps(notebook | {"metadata": notebook["metadata"] | {STAMP: stamp}}, indent=1))
    return True


def _stamp(notebook: Notebook) -> dict[str, object]:
    """Only the words and code count: running a notebook changes its outputs and may add an empty cell."""
    sources = [source for cell in notebook["cells"] if (source := "".join(cell["source"]))]
    return {"version": VERSION, "sources": sha256(json.dumps(sources).encode()).hexdigest()}


def _without_outputs(notebook: Notebook) -> Notebook:
    """Saved outputs give the solutions away."""
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return notebook


def drop_widgets(model: dict[str, Any], **_: object) -> None:
    """Runs before JupyterLab saves. A saved table would reopen as an error, or as its solution."""
    if model["type"] == "notebook" and model.get("content"):
        for cell in model["content"]["cells"]:
            if cell["cell_type"] == "code":
                cell["outputs"] = [shown for shown in cell["outputs"] if WIDGET not in shown.get("data", ())]
