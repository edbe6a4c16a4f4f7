from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browsers import CLASSROOM
from tests.driver import button, click, clicks, expect_stars, settled, solve
from tests.hosts.site.visits import ADDRESS, FIRST, LESSON, hint_button, hints, table_of
from tutor.teaching.attempt import hint_ladder


def test_a_lesson_is_finished_and_its_stars_outlast_a_reload(page, site):
    page.goto(site + ADDRESS)
    for exercise in LESSON.exercises:
        solve(table_of(page, exercise), exercise)
    page.reload()
    for exercise in LESSON.exercises:
        expect_stars(table_of(page, exercise), 3)


def test_a_wrong_answer_is_explained_then_a_hint_leads_to_the_right_one(page, site):
    page.goto(site + ADDRESS)
    click(table := table_of(page, FIRST), "move draw")
    expect(table.locator(".ct-note.ct-wrong")).to_contain_text(FIRST.check("draw").reason)
    click(table, "hint 1")
    expect(hints(page)).to_contain_text(hint_ladder(FIRST)[0])
    if button(table, "back").count():
        click(table, "back")
    solve(table, FIRST)


@pytest.mark.parametrize("slow", ["card-table.js", "python.wasm"])
def test_a_click_made_while_loading_is_kept_and_answered(page, host, slow):
    arrives = Event()
    host.faults[slow] = lambda request: arrives.wait(120) and request.send_file()
    page.goto(host.url + ADDRESS, wait_until="commit")
    hint_button(page).click()
    expect(table_of(page, FIRST)).to_have_attribute("aria-busy", "true")
    expect(page.get_by_text("Got your click")).to_be_visible()
    expect(hints(page)).to_have_count(0)
    arrives.set()
    expect(hints(page)).to_have_count(1)
    settled(table_of(page, FIRST))
    expect(page.get_by_text("Got your click")).to_be_hidden()


def test_a_double_click_asks_for_one_hint(page, site):
    page.goto(site + ADDRESS)
    solve(table := table_of(page, FIRST), FIRST)
    click(table, "again")
    hint_button(page).dblclick(delay=80)  # long enough for the first answer to arrive
    settled(table)
    expect(hints(page)).to_have_count(1)


def test_a_double_click_picks_a_card(page, site):
    page.goto(site + ADDRESS)
    card = button(table := table_of(page, FIRST), clicks(FIRST)[0])
    card.dblclick()
    settled(table)
    expect(card).to_have_attribute("aria-pressed", "true")


def test_rapid_clicks_are_answered_in_order(page, site):
    page.goto(site + ADDRESS)
    *picks, last = clicks(FIRST)
    burst = "(table, actions) => actions.forEach((act) => table.querySelector(`[data-act='${act}']`).click())"
    (table := table_of(page, FIRST)).evaluate(burst, [*picks * 21, last, last])
    settled(table)
    expect(table.locator(".ct-note.ct-right")).to_be_visible()
    expect_stars(table, 3)


def test_a_lesson_works_where_the_page_is_not_a_secure_context(new_page, site):
    page = new_page(service_workers="allow")
    page.goto(site.replace("127.0.0.1", CLASSROOM) + ADDRESS)
    assert page.evaluate("!isSecureContext && !navigator.serviceWorker && !crypto.subtle")
    solve(table := table_of(page, FIRST), FIRST)
    table.get_by_role("button", name="Share").click()
    expect(table.get_by_role("img", name="QR code")).to_be_visible()
    page.reload()
    expect_stars(table, 3)
