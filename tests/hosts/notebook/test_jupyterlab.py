"""The real `card-tutor` in a real browser. The learner's folder has a space and an accent in its name."""

import re
from pathlib import Path

import nbformat
import psutil
import pytest
from nbformat import v4
from playwright.sync_api import expect

import tutor
from tests.driver import PATIENCE, button, click, clicks, expect_stars, press, settled, solve
from tests.lab import front, lab, live, table
from tutor.lessons.puzzles import puzzle
from tutor.teaching.progress import Progress

LESSON = tutor.lesson("bezique-ranking")
FIRST, SECOND, THIRD = LESSON.exercises[:3]
DEMO, MAP = "meet-the-pack", "course_map"


@pytest.fixture(scope="module")
def server():
    with lab() as started:
        yield started


@pytest.fixture
def course(server):
    yield server
    server.close_notebooks()
    (server.data / "progress.json").unlink(missing_ok=True)


@pytest.fixture
def page(course, new_page):
    return new_page(console=False)  # JupyterLab logs each optional service that it lacks


def visit(page, course, name):
    page.goto(course.page(name))
    return live(page)


def follow(page, link, title):
    front(page).locator(f'a[href*="{link}"]').first.click()
    return live(page, title)


def go_home(page):
    page.get_by_role("button", name="Course map").click()
    return live(page, "Start here")


def stars(course):
    return Progress.from_json((course.data / "progress.json").read_bytes()).stars


def test_a_newcomer_finishes_a_lesson_and_keeps_the_stars(page, course):
    page.goto(course.url)
    live(page, "Start here").get_by_role("link", name="Start Bezique").click()
    lesson = live(page, LESSON.title)
    expect(lesson.locator(".ct-widget")).to_have_count(len(LESSON.tables))
    expect(page.locator(".jp-CodeCell .cm-editor:visible, .jp-Dialog")).to_have_count(0)

    first = table(page, FIRST.id)
    wrong = next(choice for choice in FIRST.choices if choice != FIRST.solution)
    click(first, f"choose {FIRST.choices.index(wrong)}")
    expect(first.locator(".ct-note.ct-wrong")).to_contain_text(FIRST.check(wrong).reason)
    click(first, "hint 1")
    expect(first).to_contain_text(FIRST.hints[0])
    for exercise in LESSON.exercises:
        solve(table(page, exercise.id), exercise, by=press if exercise is THIRD else click)
    earned = stars(course)
    assert list(earned) == [exercise.id for exercise in LESSON.exercises]

    expect(go_home(page).get_by_role("link", name="Continue:")).to_have_attribute(
        "href", re.compile("dealing")
    )
    page.get_by_role("button", name="← Back").first.click()
    live(page, LESSON.title)
    page.reload()
    expect(live(page).locator(".ct-widget")).to_have_count(len(LESSON.tables))
    expect_stars(first, earned[FIRST.id])
    expect(page.get_by_text("model not found")).to_have_count(0)
    solve(first, FIRST)


def test_a_glossary_link_lands_on_its_heading(page, course):
    visit(page, course, "bezique-melds")
    for word in ("Trick", "Hand"):
        front(page).locator(f'a[href$="#{word}"]').first.click()
        heading = front(page).get_by_role("heading", name=re.compile(f"^{word}$"))
        expect(heading).to_be_in_viewport()
        page.locator("#ct-bar").get_by_role("button", name="Back").click()
        live(page, "Marriages")


def test_only_the_courses_own_code_runs_by_itself(page, course):
    folder = course.data / "notebooks"
    mark = v4.new_code_cell("open('ran', 'w').close()", metadata={"jupyter": {"source_hidden": True}})
    notebook = nbformat.read(folder / "aluette-chant.ipynb", 4)
    notebook.cells.insert(1, mark)
    notebook.cells[0].source += "\n\n[Stranger](stranger.ipynb)"
    nbformat.write(notebook, folder / "aluette-chant.ipynb")
    nbformat.write(notebook, folder / "stranger.ipynb")
    visit(page, course, "aluette-chant").get_by_role("link", name="Stranger").click()
    expect(page).to_have_url(re.compile("stranger"))
    expect(front(page).locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute("data-status", "idle")
    expect(front(page).locator(".ct-widget")).to_have_count(0)
    assert not (folder / "ran").exists()

    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    live(page)
    assert (folder / "ran").exists()


@pytest.mark.parametrize("how", ["restarted", "crashed"])
def test_a_lesson_outlives_its_kernel(page, course, how):
    visit(page, course, LESSON.id)
    first = table(page, FIRST.id)
    solve(first, FIRST)
    if how == "restarted":
        page.get_by_role("button", name="Show code").click()
        front(page).locator('[data-command="notebook:restart-kernel"]').click()
        page.get_by_role("button", name="Confirm Kernel Restart").click()
    else:
        for kernel in psutil.Process(course.process).children():
            kernel.kill()
        page.locator(".jp-Dialog").get_by_role("button", name="Ok").click()
    expect(button(first, "hint 1")).to_be_visible(timeout=PATIENCE)
    expect_stars(first, 3)
    solve(table(page, SECOND.id), SECOND)
    assert stars(course) == {FIRST.id: 3, SECOND.id: 3}


def test_two_tabs_share_progress(page, course):
    other, exercise = page.context.new_page(), tutor.lesson("aluette-pack").exercises[0]
    visit(page, course, LESSON.id)
    visit(other, course, "aluette-pack")
    solve(table(page, FIRST.id), FIRST)
    solve(table(other, exercise.id), exercise)
    go_home(other)
    solve(table(page, SECOND.id), SECOND)
    expect(table(other, MAP)).to_contain_text("★ 9 of")


def test_export_new_learner_and_import(page, course, tmp_path):
    (course.data / "progress.json").write_text(Progress({FIRST.id: 2}).to_json(), encoding="utf-8")
    visit(page, course, "start-here")
    course_map = table(page, MAP)
    with page.expect_download() as download:
        course_map.get_by_role("link", name="Export").click()
    exported = Path(download.value.path()).read_text(encoding="utf-8")
    click(course_map, "ask yes")
    click(course_map, "restart")
    assert stars(course) == {}
    saved = tmp_path / "mes étoiles.json"
    for text, said in ((exported[:-5], "damaged"), (exported, "★ 2 of")):
        saved.write_text(text, encoding="utf-16")
        course_map.locator("[type=file]").set_input_files(saved)
        expect(course_map).to_contain_text(said)
    assert stars(course) == {FIRST.id: 2}


def test_the_switch_of_rules_reaches_tables_here_and_in_an_open_lesson(page, course):
    house = tutor.exercise("declare-a-bezique", bezique=tutor.bezique.HOUSE)
    visit(page, course, "bezique-double")
    go_home(page)
    follow(page, "print.ipynb", "print")
    sheet = table(page, '"paper"').locator("iframe")
    standard = sheet.get_attribute("srcdoc")
    click(table(page, '"switch", game="bezique"'), "set 1")
    sheet.evaluate("sheet => sheet.scrollIntoView()")
    expect(sheet).not_to_have_attribute("srcdoc", standard)
    go_home(page)
    follow(page, "bezique-double", "double")
    changed = table(page, house.id)
    changed.evaluate("table => table.scrollIntoView()")
    expect(changed.get_by_role("button", name="king of hearts")).to_be_visible()
    solve(changed, house)


def test_projector_mode_fills_the_screen_and_follows_a_clicker(page, course):
    visit(page, course, LESSON.id)
    demo = table(page, DEMO)
    for full_screen in (True, False):
        click(demo, "projector on")
        page.wait_for_function(
            "[4, 716].every(y => document.elementFromPoint(4, y).closest('.ct-projector'))"
        )
        assert page.evaluate("Boolean(document.fullscreenElement)") == full_screen
        for key, step in (("PageDown", 2), ("ArrowRight", 3), ("PageUp", 2), ("ArrowLeft", 1)):
            page.keyboard.press(key)
            expect(demo).to_contain_text(f"Step {step} of")
        page.keyboard.press("Escape")
        expect(demo.locator(".ct-projector")).to_have_count(0)
        expect(demo).to_be_in_viewport()
        page.evaluate("delete Element.prototype.requestFullscreen")  # as on an iPhone


def test_rapid_clicks_are_each_answered_in_order(page, course):
    visit(page, course, LESSON.id)
    demo, first = table(page, DEMO), table(page, FIRST.id)
    button(demo, "next").evaluate("next => { next.click(); next.click(); }")
    settled(demo)
    expect(demo).to_contain_text("Step 3 of")
    button(first, clicks(FIRST)[0]).evaluate("right => { for (let n = 0; n < 30; n++) right.click(); }")
    settled(first)
    expect(first.locator(".ct-note")).to_contain_text("Right!")
    assert stars(course) == {FIRST.id: 3}


def test_a_phone_sized_window_never_scrolls_sideways(page, course):
    page.set_viewport_size({"width": 360, "height": 740})
    for name in ("start-here", "aluette-chant", "classroom"):
        scroller = visit(page, course, name).locator(".jp-WindowedPanel-outer")
        assert scroller.evaluate("node => node.scrollWidth - node.clientWidth") == 0, name


def test_the_classrooms_controls_drive_its_table_and_plots(page, course):
    classroom = visit(page, course, "classroom")
    deal, slider = (
        table(page, "CardTable"),
        classroom.locator(".widget-slider", has_text="Move").get_by_role("slider"),
    )
    slider.press("ArrowRight")
    expect(deal).to_contain_text("Step 2 of")
    click(deal, "next")
    expect(slider).to_have_attribute("aria-valuenow", "2.0")
    classroom.get_by_label("Game").select_option("Aluette")
    expect(deal).to_contain_text("A deal of Aluette")
    expect(deal).to_contain_text("Step 1 of")
    classroom.get_by_role("button", name="Deal", exact=True).click()
    expect(classroom.get_by_role("img", name="In 200 deals")).to_be_visible()
    expect(classroom.locator("img[alt*='deals']")).to_have_count(4)


def test_a_programmer_types_a_function_and_has_it_checked(page, course):
    notebook = visit(page, course, "programmers")
    assert notebook.locator(".ct-still .ct-card use").first.evaluate("drawn => drawn.getBBox().width") > 0
    cell = notebook.locator(".jp-CodeCell", has_text="def brisques")
    for code, said in (
        ("def brisques(pile): return 10", "should be"),
        (puzzle("brisques").solution, "Right."),
    ):
        cell.locator(".cm-content").click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(f'{code}\npuzzle("brisques").check(brisques)')
        page.keyboard.press("Shift+Enter")
        expect(cell.locator(".ct-note")).to_contain_text(said)


def test_a_home_that_cannot_be_written_to_still_gives_a_lesson(page, tmp_path):
    # Permissions do not stop an administrator, but nobody can make a folder inside a file.
    (home := tmp_path / "home").touch()
    with lab(home / "data", HOME=str(home)) as course:
        assert "Nothing can be saved" in course.said
        visit(page, course, LESSON.id)
        first = table(page, FIRST.id)
        solve(first, FIRST)
        expect_stars(first, 3)
        expect(page.locator(".jp-toast-message")).to_contain_text("Export them from the course map")
        expect(page.locator('[data-mime-type$="stderr"]')).to_have_count(0)
        expect(go_home(page).locator(".ct-steps")).to_contain_text("★ 3 of")
        page.close()
