"""The prose around the tables."""

import re
from pathlib import Path

import nbformat
import pytest

import tutor
from tests import glossary

FOLDER = Path(__file__).parents[2] / "notebooks"
NOTEBOOKS = {path.stem: nbformat.read(path, as_version=4) for path in sorted(FOLDER.glob("*.ipynb"))}
lessons = pytest.mark.parametrize("lesson", tutor.course(), ids=lambda lesson: lesson.id)
notebooks = pytest.mark.parametrize("name", NOTEBOOKS)


def sources(name, kind):
    return [cell.source for cell in NOTEBOOKS[name].cells if cell.cell_type == kind]


@lessons
def test_a_lesson_shows_each_of_its_tables_once_in_order(lesson):
    shown = re.findall(r'tutor\.(?:exercise|demo)\("(.+)"\)', "\n".join(sources(lesson.id, "code")))
    assert shown == [table.id for table in lesson.tables]
    assert sources(lesson.id, "markdown")[0].startswith(f"# {lesson.title}\n")


@lessons
def test_there_is_always_something_to_do_soon(lesson):
    assert max(len(text.split()) for text in sources(lesson.id, "markdown")) <= 120


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name != "bezique-house"])
def test_prose_holds_under_either_rule_set(name):
    one_sided = r"\b250\b|\b120\b|jack of diamonds|king of hearts|must win|exchang|trick 32"
    assert re.findall(one_sided, " ".join(sources(name, "markdown"))) == []


@notebooks
def test_links_between_notebooks_lead_somewhere(name):
    for target, heading in re.findall(r"\]\(([\w-]+)\.ipynb#?([^)]*)\)", " ".join(sources(name, "markdown"))):
        headings = re.findall(r"(?m)^#+ (.+)$", "\n".join(sources(target, "markdown")))
        assert heading in {"", *(text.replace(" ", "-") for text in headings)}


@notebooks
def test_only_text_is_stored_and_learners_see_no_code(name):
    notebook = NOTEBOOKS[name]
    assert "widgets" not in notebook.metadata
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        assert all(set(output.get("data", ())) <= {"text/plain"} for output in cell.outputs)
        assert name in {"programmers", "classroom"} or cell.metadata.jupyter.source_hidden


def test_the_glossary_page_says_what_the_tables_say():
    assert sources("glossary", "markdown") == list(glossary.texts()), "Run python -m tests.glossary"
