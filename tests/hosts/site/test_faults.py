"""When the tables cannot run, the lesson still reads, a notice says why, and progress is kept."""

from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.driver import expect_stars, solve
from tests.hosts.site.visits import ADDRESS, FIRST, LESSON, hint_button, hints, table_of


def blocked(request):
    request.send_error(403)


def blank(request):
    request.send_response(200)
    request.send_header("Content-Type", request.guess_type(request.path))
    request.send_header("Cache-Control", "no-store")
    request.end_headers()


def cut_off(request):
    content = Path(request.translate_path(request.path)).read_bytes()
    request.send_response(200)
    request.send_header("Content-Type", request.guess_type(request.path))
    request.send_header("Content-Length", len(content))
    request.end_headers()
    request.wfile.write(content[: len(content) // 2])


def notice(page):
    return page.get_by_role("alert")


def expect_readable(page, exercise):
    table = table_of(page, exercise)
    expect(table.locator(".ct-card").first).to_be_visible()
    table.locator("summary", has_text="Solution").click()
    expect(table.locator("details[open]")).to_contain_text(exercise.check(exercise.solution).reason)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        *((file, fault) for file in ("python.wasm", "python.bin") for fault in (blocked, blank, cut_off)),
        *((file, blocked) for file in ("module.js", "worker.js", "card-table.js")),
        *((file, blank) for file in ("loader.js", "module.js", "card-table.js")),
    ],
)
def test_a_broken_download_is_reported(new_page, host, file, fault):
    page = new_page(console=False)
    host.faults[file] = fault
    page.goto(host.url + ADDRESS)
    expect(notice(page)).to_contain_text("blocked or broken")
    page.get_by_role("button", name="Read on").click()
    expect(notice(page)).to_be_hidden()
    expect_readable(page, FIRST)


def test_progress_outlasts_a_visit_that_fails(new_page, host):
    page = new_page(console=False)
    page.goto(host.url + ADDRESS)
    solve(table_of(page, FIRST), FIRST)
    host.faults["python.bin"] = blank
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(notice(page)).to_contain_text("Your progress is safe")
    host.faults.clear()
    page.reload()
    expect_stars(table_of(page, FIRST), 3)


def test_a_download_that_hangs_times_out_and_may_yet_recover(page, host):
    arrives = Event()
    host.faults["python.wasm"] = host.faults["python.bin"] = lambda got: arrives.wait(120) and got.send_file()
    page.clock.install()
    page.goto(host.url + ADDRESS)
    hint_button(page).click()
    page.clock.fast_forward(31_000)
    expect(notice(page)).to_contain_text("nothing happened for 30 seconds")
    expect(table_of(page, FIRST)).not_to_have_attribute("aria-busy", "true")
    arrives.set()
    expect(notice(page)).to_be_hidden()
    expect(hints(page)).to_have_count(1)
    expect(page.locator(".ct-error")).to_have_count(0)


def test_without_webassembly_a_notice_says_so(new_page, site):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site + ADDRESS)
    expect(notice(page)).to_contain_text("this browser cannot run them")


def test_without_javascript_the_whole_lesson_reads(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site + ADDRESS)
    expect(page.locator(".site-unscripted")).to_be_visible()
    for exercise in LESSON.exercises:
        expect_readable(page, exercise)
    expect(hint_button(page)).to_be_hidden()


def test_a_site_opened_as_files_says_that_it_needs_a_server(new_page, built):
    page = new_page(console=False)
    page.goto((built / ADDRESS / "index.html").as_uri())
    expect(notice(page)).to_contain_text("web server")
