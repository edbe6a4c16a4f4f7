"""A teacher's tools in a real browser: on the site, in JupyterLab, on a projector and on paper."""

import re

import pytest
from playwright.sync_api import expect

import tutor
from tests.browsers import CLASSROOM
from tests.driver import PATIENCE, click
from tests.lab import lab, live
from tests.tables import opened
from tutor import Demo, Table
from tutor.teaching.games import GAMES
from tutor.teaching.learner import Learner
from tutor.teaching.short_deals import SHORT_DEALS
from tutor.view import paper
from tutor.view.session import stylesheet

PHONE, PROJECTOR = {"width": 360, "height": 740}, {"width": 1280, "height": 720}
PAGES = {"worksheet": 2, "pack": 6}
DEMO, FIRST, SECOND, *_ = tutor.lesson("bezique-tricks").tables
MARKUP = "<b>Who</b> wins? <img src=x>"
# What is scrolled out of sight, in pixels.
HIDDEN = """(html) => {
    document.querySelector(".ct-host").innerHTML = html;
    const panes = [...document.querySelectorAll(".ct, .ct-felt, .ct-talk, .ct-notes")];
    return Math.max(...panes.filter((pane) => getComputedStyle(pane).overflowY === "auto")
        .map((pane) => Math.max(pane.scrollHeight - pane.clientHeight, pane.scrollWidth - pane.clientWidth)));
}"""


def pages(page, size):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))


def test_a_ruling_on_a_phone_becomes_a_link_that_a_pupil_solves(new_page, site):
    teacher = new_page(viewport=PHONE)
    teacher.goto(site.replace("127.0.0.1", CLASSROOM) + "learn/referee/")
    click(table := teacher.locator("#referee"), "set trump hearts")
    (box := table.get_by_label("The card led, then the reply")).fill("oops")
    click(table, "clear")
    expect(box).to_have_value("")
    box.fill("King of Spades")
    table.get_by_role("button", name="ten of spades").click()
    expect(table.locator(".ct-right")).to_contain_text("the ten of spades, takes the trick")
    click(table, "write")
    table.get_by_label("The question in your own words").fill(MARKUP)
    click(table, "link")
    expect(table.get_by_role("img", name="QR code")).to_be_visible()
    assert teacher.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    pupil = new_page(viewport=PHONE)
    pupil.goto(address := table.locator(".ct-address a").get_attribute("href"))
    expect(pupil.locator(".ct-question")).to_have_text(MARKUP)
    pupil.get_by_role("button", name="Your opponent").click()
    expect(pupil.locator(".ct-note.ct-right")).to_contain_text("Right!")
    pupil.goto(address[:-15])
    expect(pupil.locator(".ct-note.ct-wrong")).to_contain_text("cut short")


def test_every_shared_address_leads_to_its_table(built):
    places = [(f"learn/{lesson.id}", table.id) for lesson in tutor.course() for table in lesson.tables]
    places += [("teachers/short-deals", name) for game in GAMES for name in SHORT_DEALS[game]]
    for page, anchor in places:
        assert f' id="{anchor}"' in (built / page / "index.html").read_text(encoding="utf-8")


def run_a_lesson_by_clicker(page, table):
    def key(name):
        page.keyboard.press(name)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        expect(shown).to_have_count(1)

    shown = page.locator(".ct-projector")
    click(table, "projector on")
    assert shown.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    assert page.evaluate("!!document.fullscreenElement")
    for name, step in (("PageDown", 2), ("ArrowRight", 3), ("PageUp", 2), ("ArrowLeft", 1)):
        key(name)
        expect(shown).to_contain_text(f"Step {step} of")
    theirs = shown.locator(".ct-side .ct-row [data-card]")
    expect(theirs).to_have_count(0)
    click(table, "open 1")
    expect(theirs).to_have_count(len(DEMO.positions[0].hand(1)))
    for _ in DEMO.steps:
        key("PageDown")
    expect(shown.locator(".ct-question")).to_have_text(FIRST.question)
    expect(shown).not_to_contain_text("The answer.")
    key("PageDown")
    expect(shown).to_contain_text("The answer.")
    key("PageDown")
    expect(shown.locator(".ct-question")).to_have_text(SECOND.question)
    assert shown.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    page.keyboard.press("Escape")
    expect(shown).to_have_count(0)
    page.wait_for_function("!document.fullscreenElement")
    expect(page.locator(":focus")).to_have_text("Projector")


def print_the_pack(page, table, folder):
    click(table, "game aluette")
    click(table, "sheet pack")
    preview = table.frame_locator("iframe")
    expect(preview.locator(".ct-card")).to_have_count(48)
    preview.locator("html").evaluate("(root) => { window.print = () => { root.dataset.printed = 'yes' } }")
    preview.get_by_role("button", name="Print").click()
    expect(preview.locator("html")).to_have_attribute("data-printed", "yes")
    with page.expect_download() as download:
        table.get_by_role("link", name="Save as a file").click()
    download.value.save_as(saved := folder / download.value.suggested_filename)
    assert saved.name == "aluette-pack.html"
    with page.context.new_page() as sheet:
        sheet.set_content(saved.read_text(encoding="utf-8"))
        assert pages(sheet, "A4") == PAGES["pack"]


def test_a_clicker_runs_a_lesson_on_the_site(new_page, site):
    page = new_page(viewport=PROJECTOR)
    page.goto(f"{site}learn/bezique-tricks/")
    run_a_lesson_by_clicker(page, page.locator(f"#{DEMO.id}"))


def test_a_sheet_prints_from_the_site(page, site, tmp_path):
    page.goto(f"{site}learn/print/")
    print_the_pack(page, page.locator("#paper"), tmp_path)


def test_projecting_and_printing_work_in_jupyterlab(browser, tmp_path):
    with lab() as course, browser.new_context(viewport=PROJECTOR) as context:
        context.set_default_timeout(PATIENCE)
        (page := context.new_page()).goto(course.page("bezique-tricks"))
        run_a_lesson_by_clicker(page, live(page).locator(".ct-host").first)
        page.goto(course.page("print"))
        print_the_pack(page, live(page, "Things to print").locator(".ct-host").first, tmp_path)


@pytest.mark.parametrize("settings", [{}, {"bezique": "house", "pack": "ordinary"}], ids=["usual", "other"])
@pytest.mark.parametrize("game", GAMES)
def test_each_sheet_takes_its_number_of_pages_on_a4_and_letter(page, game, settings):
    learner = Learner()
    learner.change(lambda progress: progress._replace(settings=settings))
    for name, sheet in paper.sheets_for(game).items():
        for number in (1, 2, 3) if sheet.numbered else (1,):
            page.set_content(paper.document(game, name, learner, number))
            assert [pages(page, size) for size in ("A4", "Letter")] == [PAGES.get(name, 1)] * 2, name


def projected(table, actions):
    """Each frame of a table on the projector, and the last with every hand shown."""
    session = opened(table)
    yield from map(session.act, ["projector on", *actions])
    session.screen.opened = frozenset(range(len(session.screen.seats)))
    yield session.frame()


def test_nothing_runs_off_a_projector(new_page):
    tables = [
        (
            table,
            ["next"] * (len(table.steps) - 1) if isinstance(table, Demo) else ["hint 9", "reveal", "again"],
        )
        for lesson in tutor.course()
        for table in lesson.tables
    ]
    tables += [(Table("chart", name=name), []) for name in ("ranks", "melds", "house", "ranking", "signals")]
    for game in GAMES:
        tables += [(Table("referee", game=game), ["ask 1", "ask 2"])]
        tables += [
            (Table("short-deal", game=game, id=name), ["expert", "tick"] * 8) for name in SHORT_DEALS[game]
        ]
    page = new_page(viewport=PROJECTOR)
    page.set_content(f'<!doctype html><style>{stylesheet()}</style><div class="ct-host"></div>')
    cut_off = {
        getattr(table, "id", repr(table))
        for table, actions in tables
        for frame in projected(table, actions)
        if page.evaluate(HIDDEN, frame.html)
    }
    assert not cut_off


def test_typing_goes_on_where_it_left_off(page, site):
    page.goto(f"{site}learn/referee/")
    click(table := page.locator("#referee"), "set trump hearts")
    table.get_by_role("textbox").press_sequentially("KS\n")
    expect(table.locator(".ct-glow")).to_have_count(1)
    page.keyboard.type(" 10S")
    expect(table.get_by_role("textbox")).to_have_value("KS 10S")


def test_a_short_deals_layout_stays_open_during_play(page, site):
    page.goto(f"{site}teachers/short-deals/")
    table = page.locator("card-table").first
    table.locator("summary", has_text="Lay it out").click()
    cards = table.locator("button.ct-card")
    held = cards.count()
    cards.first.click()
    expect(cards).not_to_have_count(held)
    expect(table.locator("details[open]")).to_have_count(1)
