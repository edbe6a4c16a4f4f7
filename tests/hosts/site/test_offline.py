from playwright.sync_api import expect

from tests.driver import expect_stars, solve
from tests.hosting import hosted
from tests.hosts.site.visits import ADDRESS, FIRST, SECOND, addresses, table_of
from tutor.hosts.site import runtime
from tutor.hosts.site.build import build


def wait_for_the_copy(page):
    page.wait_for_function("navigator.serviceWorker.controller")


def correct(course, monkeypatch):
    """Changes a page and the runtime, as a new release does."""
    (course / "docs/index.md").write_text("# Home\n\nThe second edition.", encoding="utf-8")
    styles = runtime.stylesheet()
    monkeypatch.setattr(runtime, "stylesheet", lambda: f"{styles}\n")


def test_after_one_visit_the_whole_site_works_offline(new_page, built, host):
    page = new_page(service_workers="allow")
    page.goto(host.url)
    wait_for_the_copy(page)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + ADDRESS)
    solve(table_of(page, FIRST), FIRST)
    fetched = "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status))"
    assert set(page.evaluate(fetched, [host.url + address for address in addresses(built)])) == {200}
    page.get_by_role("textbox", name="Search").press_sequentially("marriage")
    expect(page.locator(".md-search-result__link").first).to_be_visible()


def test_a_new_build_replaces_the_offline_copy(new_page, small_course, tmp_path, monkeypatch):
    build(folder := tmp_path / "site")
    page = new_page(service_workers="allow")
    with hosted(folder) as host:
        page.goto(host.url)
        wait_for_the_copy(page)
        [old] = page.evaluate("caches.keys()")
        correct(small_course, monkeypatch)
        build(folder)
        page.goto(host.url)
        expect(page.locator("article")).to_contain_text("second edition")
        page.evaluate("(old) => setInterval(async () => (window.gone = !(await caches.has(old))), 100)", old)
        page.wait_for_function("window.gone")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url)
    expect(page.locator("article")).to_contain_text("second edition")
    page.goto(host.url + ADDRESS)
    solve(table_of(page, FIRST), FIRST)


def test_a_tab_left_open_carries_on_and_moves_to_the_new_build(page, small_course, tmp_path, monkeypatch):
    build(folder := tmp_path / "site")
    with hosted(folder) as host:
        page.goto(host.url)
        page.get_by_role("link", name="Next").click()
        solve(table_of(page, FIRST), FIRST)
        old = page.locator("meta[name=card-tutor]").get_attribute("content")
        correct(small_course, monkeypatch)
        build(folder)
        solve(table_of(page, SECOND), SECOND)
        page.locator("header .md-logo").click()
        expect(page.locator("article")).to_contain_text("second edition")
        expect(page.locator("meta[name=card-tutor]")).not_to_have_attribute("content", old)
        page.get_by_role("link", name="Next").click()
        for exercise in (FIRST, SECOND):
            expect_stars(table_of(page, exercise), 3)
