import re

import pytest
from playwright.sync_api import expect

from tests.driver import click
from tests.hosting import hosted
from tests.hosts.site.visits import ADDRESS, FIRST
from tutor.errors import Refused
from tutor.hosts.places import CACHE_SETTING, DATA_SETTING
from tutor.hosts.site import files, node
from tutor.hosts.site.build import build
from tutor.teaching.progress import Progress

OWN = """\
from tutor import Exercise, bezique, goals

Exercise(
    "my-trick",
    "Win it <b>now</b> & cheer.",
    bezique.position(trump="H", hand="7H 8S 9C 7C 8D 9D JD KC", led="AS"),
    goal=goals.take_the_trick(),
)"""


def test_a_teachers_notebook_is_published_and_live(page, small_course, notebook, tmp_path):
    prose = "# Année 7\n\nAfter [melds](bezique-melds.ipynb#Bigger-melds), try this."
    own = notebook("Année 7 (copy).ipynb", prose, OWN, "import ipywidgets; ipywidgets.IntSlider()")
    before = own.read_bytes()
    build(folder := tmp_path / "site", [own])
    assert own.read_bytes() == before
    with hosted(folder) as host:
        page.goto(host.url)
        page.locator("label.md-nav__link", has_text="Extra").click()
        page.get_by_role("link", name="Année 7").click()
        expect((table := page.locator("#my-trick")).locator(".ct-question")).to_contain_text("<b>now</b> &")
        click(table, "move 7H")
        expect(table.locator(".ct-note.ct-right")).to_be_visible()
        expect(page.locator("article input")).to_have_count(0)
        page.locator("article").get_by_role("link", name="melds").click()
        expect(page.locator("#bigger-melds")).to_be_in_viewport()


def test_a_failing_cell_fails_the_build_and_leaves_the_earlier_one(small_course, notebook, tmp_path):
    build(folder := tmp_path / "site")
    before = files.read(folder)
    with pytest.raises(Refused, match=re.escape("mine.ipynb, cell 2 (1 / 0) failed. ZeroDivisionError")):
        build(folder, [notebook("mine.ipynb", "# Mine", "1 / 0")])
    assert files.read(folder) == before


def test_a_failing_table_in_a_page_fails_the_build(small_course, tmp_path):
    (small_course / "docs/index.md").write_text("```table\ntutor.exercise('none')\n```", encoding="utf-8")
    with pytest.raises(Refused, match="no exercise called 'none'"):
        build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_page_is_never_stale_and_never_shows_the_builders_stars(
    small_course, notebook, tmp_path, monkeypatch
):
    monkeypatch.setenv(DATA_SETTING, str(tmp_path))
    files.write(tmp_path, {"progress.json": Progress({FIRST.id: 3}).to_json().encode()})
    own = notebook("mine.ipynb", "# Mine", "import helper; print(helper.WORD)")
    for word in ("marmalade", "porridge"):
        (tmp_path / "helper.py").write_text(f"WORD = {word!r}", encoding="utf-8")
        build(folder := tmp_path / "site", [own])
        assert word.encode() in files.read(folder)["learn/mine/index.html"]
    assert b'"3 of 3 stars"' not in files.read(folder)[f"{ADDRESS}index.html"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.ipynb", None, "There is no notebook at"),
        ("notes.ipynb", b"Dear class", "not a notebook"),
        ("Bezique melds.ipynb", b"{}", "already has a page called “bezique-melds”"),
    ],
)
def test_a_notebook_that_cannot_be_published_is_named(tmp_path, name, content, cause):
    files.write(tmp_path, {name: content} if content else {})
    with pytest.raises(Refused, match=cause):
        build(tmp_path / "site", [tmp_path / name])


def test_a_folder_of_the_users_is_refused_untouched(tmp_path):
    files.write(tmp_path, theirs := {"index.html": b"mine", "essays/one.txt": b"also mine"})
    with pytest.raises(Refused, match="left alone"):
        build(tmp_path)
    assert files.read(tmp_path) == theirs


def test_without_node_the_build_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_SETTING, str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Refused, match=r"Install Node\.js"):
        build(tmp_path / "site")


def test_a_second_build_fetches_nothing(built, small_course, tmp_path, monkeypatch):
    run, programs = node.run, []
    monkeypatch.setattr(node, "run", lambda *words, **more: programs.append(words[0]) or run(*words, **more))
    build(tmp_path / "site")
    assert "npm" not in programs
