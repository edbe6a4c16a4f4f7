import nbformat
import pytest
from nbformat import v4

from tutor.hosts.notebook.copies import WIDGET, drop_widgets, renew


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "mes leçons"


@pytest.fixture
def release(tmp_path, mine):
    """Installs a version of a course of one lesson, and starts it."""

    def release(code):
        cell = v4.new_code_cell(code, outputs=[v4.new_output("stream", text="the solution")])
        nbformat.write(
            v4.new_notebook(cells=[v4.new_markdown_cell("# Bézique ♠"), cell]), tmp_path / "a.ipynb"
        )
        return renew(tmp_path, mine)

    return release


def code_in(folder):
    return {path.name: nbformat.read(path, 4).cells[1].source for path in folder.iterdir()}


def edit(path, code):
    notebook = nbformat.read(path, 4)
    notebook.cells[1].source = code
    nbformat.write(notebook, path)


def test_a_first_copy_gives_no_solution_away(release, mine):
    assert release("one") == {"a.ipynb": ["one"]}
    prose, cell = nbformat.read(mine / "a.ipynb", 4).cells
    assert (prose.source, cell.outputs) == ("# Bézique ♠", [])


def test_an_upgrade_renews_a_notebook_that_was_only_run(release, mine):
    release("one")
    notebook = nbformat.read(mine / "a.ipynb", 4)
    notebook.cells[1].outputs = [v4.new_output("stream", text="ran")]
    notebook.cells.append(v4.new_code_cell())
    nbformat.write(notebook, mine / "a.ipynb")
    release("two")
    assert code_in(mine) == {"a.ipynb": "two"}


def test_an_edit_is_left_alone_until_there_is_something_new(release, mine):
    release("one")
    edit(mine / "a.ipynb", "mine")
    assert release("one") == {"a.ipynb": ["one"]}
    assert code_in(mine) == {"a.ipynb": "mine"}


def test_upgrades_go_beside_every_edit(release, mine):
    release("one")
    edit(mine / "a.ipynb", "mine")
    release("two")
    release("three")
    assert code_in(mine) == {"a.ipynb": "mine", "a (new).ipynb": "three"}
    edit(mine / "a (new).ipynb", "mine too")
    assert release("four")["a (new 2).ipynb"] == ["four"]
    assert code_in(mine) == {"a.ipynb": "mine", "a (new).ipynb": "mine too", "a (new 2).ipynb": "four"}


def test_a_deleted_notebook_comes_back(release, mine):
    release("one")
    (mine / "a.ipynb").unlink()
    release("one")
    assert code_in(mine) == {"a.ipynb": "one"}


@pytest.mark.parametrize(
    "held", [b"", b'{"cells": [', b"[]", b"\xff\xfe\x00", b'{"metadata": {}, "cells": []}']
)
def test_a_file_that_is_damaged_or_not_ours_is_kept(release, mine, held):
    mine.mkdir()
    (mine / "a.ipynb").write_bytes(held)
    release("one")
    assert (mine / "a.ipynb").read_bytes() == held
    assert nbformat.read(mine / "a (new).ipynb", 4).cells[1].source == "one"


def test_saving_drops_widgets_and_keeps_other_outputs():
    printed = v4.new_output("stream", text="kept")
    cell = v4.new_code_cell(outputs=[printed, v4.new_output("display_data", {WIDGET: {"model_id": "1"}})])
    drop_widgets({"type": "notebook", "content": v4.new_notebook(cells=[v4.new_markdown_cell(), cell])})
    assert cell.outputs == [printed]
