"""Runs the notebooks, all or those named, and stores their text for nbval to compare."""

import sys
from pathlib import Path

import nbformat

from tutor.errors import Refused
from tutor.hosts.places import course_files
from tutor.hosts.running import run


def refresh(paths):
    """Returns the paths whose files changed."""
    changed = []
    for path, notebook in run(paths).items():
        for cell in notebook.cells:
            for output in cell.get("outputs", ()):
                if "data" in output:
                    output.update(data={"text/plain": output.data["text/plain"]}, metadata={})
        text = nbformat.writes(notebook) + "\n"
        if text != path.read_text(encoding="utf-8"):
            path.write_text(text, encoding="utf-8", newline="\n")
            changed.append(path)
    return changed


if __name__ == "__main__":
    paths = list(map(Path, sys.argv[1:])) or sorted((course_files() / "notebooks").glob("*.ipynb"))
    try:
        print("Changed:", ", ".join(path.name for path in refresh(paths)) or "nothing")
    except (Refused, OSError) as error:
        sys.exit(str(error))
