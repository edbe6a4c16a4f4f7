import nbformat
import pytest
from nbformat import v4

from tests.hosting import hosted
from tutor.hosts.places import course_files
from tutor.hosts.site import build, files

SETTINGS = b"""
site_name: small
nav: [index.md, Bezique: ["@bezique"], Extra: ["@extra"]]
markdown_extensions: [pymdownx.superfences]
"""


@pytest.fixture
def host(built):
    """A host of this test's own, to break or stop."""
    with hosted(built) as started:
        yield started


@pytest.fixture
def notebook(tmp_path):
    """Writes a notebook from a page of Markdown and some code cells."""

    def written(name, prose, *code):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        cells = [v4.new_markdown_cell(prose), *map(v4.new_code_cell, code)]
        path.write_text(nbformat.writes(v4.new_notebook(cells=cells)), encoding="utf-8")
        return path

    return written


@pytest.fixture
def small_course(tmp_path, monkeypatch):
    """Makes `build` use a home page and one real lesson, for tests that build again and again."""
    folder = tmp_path / "course"
    course = {
        "mkdocs.yml": SETTINGS,
        "docs/index.md": b"# Home\n\nThe first edition.",
        "notebooks/bezique-melds.ipynb": (course_files() / "notebooks/bezique-melds.ipynb").read_bytes(),
    }
    files.write(folder, course)
    monkeypatch.setattr(build, "course_files", lambda: folder)
    return folder
