"""The notebooks as files, and as nbval and the build run them."""

import re
import subprocess
import sys

import nbformat
import pytest
from nbformat import v4

from tutor import Refused
from tutor.hosts import running
from tutor.hosts.places import course_files

FOLDER = course_files() / "notebooks"
each = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in running.read(path).cells if cell.cell_type == kind]


def prose(path):
    return "\n".join(cell.source for cell in cells(path, "markdown"))


def written(path, *sources):
    nbformat.write(v4.new_notebook(cells=list(map(v4.new_code_cell, sources))), path)
    return path


@each
def test_only_text_is_stored(path):
    assert "widgets" not in running.read(path).metadata
    for cell in cells(path, "code"):
        for output in cell.outputs:
            assert output.get("name") == "stdout" or list(output.data) == ["text/plain"]


@each
def test_code_is_folded_except_for_programmers(path):
    for cell in cells(path, "code"):
        assert cell.metadata.get("jupyter", {}).get("source_hidden", False) == (path.stem != "programmers")


@each
def test_every_link_leads_to_a_notebook_and_its_heading(path):
    for name, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(path)):
        assert not name or name in {other.name for other in FOLDER.glob("*.ipynb")}
        headings = re.findall(r"(?m)^#+ (.*)", prose(FOLDER / (name or path.name)))
        assert not heading or heading in [title.replace(" ", "-") for title in headings]


def test_nbval_fails_when_a_rule_changes(tmp_path):
    notebook = running.read(FOLDER / "programmers.ipynb")
    notebook.cells[1].source = notebook.cells[1].source.replace(
        "\n\n", "\naluette.pack.STRENGTH[aluette.hand('Monsieur')[0]] = 0\n"
    )
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    (tmp_path / "conftest.py").write_bytes((FOLDER / "conftest.py").read_bytes())
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env"]
    said = subprocess.run(
        command, cwd=tmp_path, capture_output=True, encoding="utf-8", errors="replace"
    ).stdout
    assert "3-coins: 0" in said
    assert " 1 failed" in said


def test_cards_draw_themselves_and_each_notebook_starts_afresh(tmp_path):
    drawn = [
        "bezique.Deal.numbered(1)",
        "aluette.Deal.numbered(1).view(2)",
        "aluette.hand('Madame, la Vache')",
    ]
    first = written(tmp_path / "un é.ipynb", "from tutor import aluette, bezique", *drawn, "bezique.PACK[0]")
    second = written(tmp_path / "deux.ipynb", "'bezique' in dir()")
    ran = running.run([first, second])
    for cell in ran[first].cells[1:]:
        [shown] = (output.data for output in cell.outputs)
        used = set(re.findall(r'href="#([^"]+)"', shown["text/html"]))
        assert used and used <= set(re.findall(r' id="([^"]+)"', shown["text/html"]))
        assert "<button" not in shown["text/html"]
        assert "object at" not in shown["text/plain"]
    assert ran[second].cells[0].outputs[0].data["text/plain"] == "False"


def test_a_failing_cell_is_named(tmp_path):
    path = written(tmp_path / "mine.ipynb", "import tutor", "tutor.exercise('count-the-queen')")
    with pytest.raises(Refused, match=r"mine\.ipynb, cell 2 .* Did you mean 'count-the-queens'"):
        running.run([path])


@pytest.mark.parametrize("held", [b"", b"[]", b'{"nbformat": 4}', b"\xff\xfe"])
def test_a_file_that_is_no_notebook_is_named(tmp_path, held):
    (path := tmp_path / "mine.ipynb").write_bytes(held)
    with pytest.raises(Refused, match=r"mine\.ipynb is not a notebook"):
        running.read(path)
