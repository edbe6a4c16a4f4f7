import json

import pytest
from playwright.sync_api import expect

from tests.driver import click, expect_stars, solve
from tests.hosts.site.visits import ADDRESS, FIRST, SECOND, table_of

KEY = "card-tutor progress"
REFUSE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
FILL = """() => {
    for (let size = 1 << 23, key = 0; size; key++) {
        try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def stored_stars(page):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))["stars"]


def course_map(page):
    page.get_by_role("link", name="Start here").first.click()
    return page.locator("card-table#map")


def export(page, path):
    expect((table := course_map(page)).locator(".ct-steps")).to_contain_text("★ 3 of")
    with page.expect_download() as download:
        table.get_by_role("link", name="Export").click()
    download.value.save_as(path)
    return table


def test_with_storage_refused_stars_last_the_visit_and_can_be_exported(page, site, tmp_path):
    page.add_init_script(REFUSE)
    page.goto(site + ADDRESS)
    solve(table := table_of(page, FIRST), FIRST)
    expect(table).to_contain_text("Progress cannot be saved here (the browser does not allow it)")
    export(page, saved := tmp_path / "saved.json")
    assert json.loads(saved.read_bytes())["stars"] == {FIRST.id: 3}


def test_with_storage_full_stars_are_saved_once_there_is_room(page, site):
    page.goto(site + ADDRESS)
    page.evaluate(FILL)
    solve(table := table_of(page, FIRST), FIRST)
    expect(table).to_contain_text("storage is full")
    expect_stars(table, 3)
    page.evaluate("localStorage.clear()")
    solve(table_of(page, SECOND), SECOND)
    assert stored_stars(page) == {FIRST.id: 3, SECOND.id: 3}
    expect(table).not_to_contain_text("storage is full")


def test_damaged_progress_is_reported_and_left_alone(page, site):
    page.goto(site + ADDRESS)
    page.evaluate("(key) => localStorage.setItem(key, '{cut sh')", KEY)
    solve(table := table_of(page, FIRST), FIRST)
    expect(table).to_contain_text("damaged")
    click(table := course_map(page), "ask yes")
    click(table, "restart")
    assert stored_stars(page) == {}
    assert "{cut sh" in page.evaluate("Object.values(localStorage)")


def test_two_tabs_share_their_stars(page, site):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(site + ADDRESS)
    solve(table_of(page, FIRST), FIRST)
    solve(table_of(other, SECOND), SECOND)
    expect_stars(table_of(page, SECOND), 3)
    expect_stars(table_of(other, FIRST), 3)
    assert stored_stars(page) == {FIRST.id: 3, SECOND.id: 3}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_exported_progress_is_imported_for_a_new_learner(page, site, tmp_path, encoding):
    page.goto(site + ADDRESS)
    solve(table_of(page, FIRST), FIRST)
    table = export(page, saved := tmp_path / "saved.json")
    click(table, "ask yes")
    click(table, "restart")
    assert stored_stars(page) == {}
    table.get_by_label("Import").set_input_files({"name": "a.png", "mimeType": "", "buffer": b"\x89PNG"})
    expect(table.locator(".ct-wrong")).to_contain_text("damaged")
    saved.write_text(saved.read_text(encoding="utf-8") + "\r\n", encoding=encoding)
    table.get_by_label("Import").set_input_files(saved)
    expect(table).to_contain_text("Imported stars")
    assert stored_stars(page) == {FIRST.id: 3}
