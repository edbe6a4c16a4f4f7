import re

import pytest
from playwright.sync_api import expect

from tests.driver import click, expect_stars, solve
from tests.hosting import hosted
from tests.hosts.site.visits import ADDRESS, FIRST, LESSON, SECOND, pythons, table_of
from tutor.lessons import TRACKS, lesson

NEXT = lesson(TRACKS["bezique"][TRACKS["bezique"].index(LESSON.id) + 1])


def heading(page):
    return page.locator("main h1")


@pytest.mark.parametrize("prefix", ["/", "/class%207/cards/"])
def test_link_back_and_forward_keep_one_python_at_any_address(page, built, prefix):
    started = pythons(page)
    with hosted(built, prefix) as host:
        page.goto(host.url + ADDRESS)
        solve(table_of(page, FIRST), FIRST)
        page.locator(".md-footer__link--next").click()
        expect(heading(page)).to_be_focused()
        expect(page).to_have_url(f"{host.url}learn/{NEXT.id}/")
        expect(page).to_have_title(re.compile(NEXT.title))
        solve(table_of(page, NEXT.exercises[0]), NEXT.exercises[0])
        page.go_back()
        expect(page.locator(".md-footer__link--next")).to_be_in_viewport()
        expect_stars(table_of(page, FIRST), 3)
        solve(table_of(page, SECOND), SECOND)
        page.go_forward()
        expect_stars(table_of(page, NEXT.exercises[0]), 3)
        page.locator("header .md-logo").click()
        expect(page).to_have_url(host.url)
        expect(page.locator("card-table").first.get_by_role("status")).to_be_attached()
    assert len(started) == 1


def test_going_to_a_heading_loses_no_work(page, site):
    page.goto(site + ADDRESS)
    click(table := table_of(page, FIRST), "hint 1")
    page.locator(".md-nav--secondary a:visible").first.click()
    click(table, "hint 2")
    expect(table.locator(".ct-notes .ct-hint")).to_have_count(2)


def test_search_on_a_lesson_page_leads_to_a_live_lesson(page, site):
    started = pythons(page)
    page.goto(site)
    for wanted in (LESSON, NEXT):  # the second search starts on a page that was swapped in
        search = page.get_by_role("textbox", name="Search")
        search.click()
        search.press("ControlOrMeta+a")
        search.press_sequentially(" ".join(re.findall(r"\w{4,}", wanted.title)))
        page.locator(f".md-search-result a[href$='/{wanted.id}/']").click()
        expect(heading(page)).to_contain_text(wanted.title)
        expect(heading(page)).to_be_focused()
        solve(table_of(page, wanted.exercises[0]), wanted.exercises[0])
    assert len(started) == 1


def test_the_menu_on_a_phone_works_by_keyboard(new_page, site):
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto(site + ADDRESS)
    link = page.locator(".md-sidebar--primary").get_by_role("link", name=NEXT.title)
    expect(link).to_be_hidden()
    page.get_by_title("Menu").focus()
    page.wait_for_function("window.document$")  # the focus fetches Material's script
    page.keyboard.press("Enter")
    expect(link).to_be_in_viewport()
    link.press("Enter")
    expect(heading(page)).to_contain_text(NEXT.title)
    expect(page.locator("#__drawer")).not_to_be_checked()
