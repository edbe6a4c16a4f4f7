import re
from dataclasses import replace
from html import unescape

import pytest

import tutor
from tests.tables import ROOT, text
from tutor import Refused, Table
from tutor.teaching import links
from tutor.teaching.learner import Learner
from tutor.view import share
from tutor.view.screen import Host
from tutor.view.session import Session

SITE = "http://192.168.1.20:8000/"


@pytest.fixture
def notebook():
    """A notebook's host, once the teacher has said where the site is."""
    host = Host(Learner())
    host.learner.change(lambda progress: progress.with_setting(share.SETTING, SITE))
    return host


def address(frame):
    """The address that a frame offers, which its QR code must hold too."""
    found = unescape(re.search(r'<a[^>]* href="([^"]+)" target', frame.html)[1])
    code = str(share.qr_code(found))
    assert "<svg" in code
    assert code in frame.html
    return found


@pytest.mark.parametrize("lesson", tutor.course(), ids=lambda lesson: lesson.id)
def test_every_lesson_and_table_has_an_address_and_a_code(lesson, notebook):
    page = f"{SITE}learn/{lesson.id}/"
    assert (ROOT / "notebooks" / f"{lesson.id}.ipynb").is_file()
    for table in lesson.tables:
        assert address(Session(table, notebook).act("share 0")) == f"{page}#{table.id}"
    assert address(Session(table, Host(Learner(), site=SITE, page=f"{page}#x")).act("share 1")) == page


@pytest.mark.parametrize("game", ["bezique", "aluette"])
def test_a_numbered_deals_address_gives_a_pupil_the_same_cards(game, notebook):
    teacher = Session(Table("play", game=game), notebook)
    teacher.act("start", {"deal": "4711", "level": "club"})
    page = address(teacher.act("share 0"))
    assert page.startswith(f"{SITE}learn/{game}-play/?")
    pupil = Session(Table("play", game=game), Host(Learner(), site=SITE, page=page))
    pupil.act("start")
    assert pupil.screen.match.setup.number == 4711
    assert pupil.screen.match.deal == teacher.screen.match.deal


@pytest.mark.parametrize("kind", ["whole-deal", "drills", "test", "crib", "referee", "paper"])
def test_other_tables_in_a_notebook_point_to_a_page_that_holds_them(kind, notebook):
    name = address(Session(Table(kind, game="aluette"), notebook).act("share 0")).split("/")[-2]
    assert f'Table(\\"{kind}\\"' in (ROOT / "notebooks" / f"{name}.ipynb").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "game"), [("melds", "bezique"), ("signals", "aluette")])
def test_a_chart_in_a_notebook_points_to_its_rules_page(name, game, notebook):
    assert address(Session(Table("chart", name=name), notebook).act("share 0")) == f"{SITE}rules/{game}/"


def test_a_teachers_exercise_is_shared_whole(notebook):
    own = replace(tutor.exercise("twin-aces"), lesson="", question="Well?")
    assert repr(links.opened(address(Session(own, notebook).act("share 0")))) == repr(own)


@pytest.mark.parametrize("site", ["", "http://localhost:8000/", "http://127.0.0.1:8000/"])
def test_an_address_that_pupils_cannot_use_is_asked_for_once(site):
    host = Host(Learner(), site=site, page=site and f"{site}learn/bezique-tricks/")
    table = Session(tutor.exercise("twin-aces"), host)
    assert "ct-qr" not in table.act("share 0").html
    assert "works only on this computer. Pupils" in text(table.act("site site", {"site": "localhost:8000"}))
    table.act("site site", {"site": " 192.168.1.20:8000 "})
    assert address(Session(tutor.exercise("beat-the-jack"), host).act("share 0")).startswith(SITE)


@pytest.mark.parametrize(
    "typed",
    ["example.org/cards", "HTTPS://Example.org/cards/index.html", "https://example.org/cards/learn/print/#x"],
)
def test_a_site_is_read_as_people_type_it(typed):
    assert share.read_site(typed) == "https://example.org/cards/"


@pytest.mark.parametrize("typed", ["", "our site", "javascript:alert(1)", "ftp://example.org", "a" * 201])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refused, match="address"):
        share.read_site(typed)


def test_an_address_too_long_for_a_code_says_so():
    assert "too long for a QR code" in str(share.qr_code("x" * 3000))
