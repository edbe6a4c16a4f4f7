"""The site with a keyboard, a screen reader and a small screen."""

import pytest
from playwright.sync_api import expect

from tests.driver import button, click, clicks, settled, solve
from tests.hosts.site.visits import ADDRESS, FIRST, LESSON, addresses, follow, refreshed, table_of
from tutor.hosts.site import node

LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 700}
VIOLATIONS = """async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id} x${nodes.length}: ${nodes[0].html.slice(0, 200)}`);
}"""
# Material hides what overflows the page, so its width alone would not show a table that is cut off.
TOO_WIDE = """() => [...document.querySelectorAll("html, article, .ct, .ct *, .md-typeset__scrollwrap")]
    .filter((box) => box.matches("html, article, .ct") || /auto|scroll/.test(getComputedStyle(box).overflowX))
    .filter((box) => box.scrollWidth > (box.matches("article") ? 360 - box.offsetLeft : box.clientWidth) + 1)
    .map((box) => `${box.closest("card-table")?.id ?? box.className}: ${box.scrollWidth} px`)"""


@pytest.fixture
def audited(new_page, site):
    """Opens a lesson with axe-core loaded."""

    def opened(scheme, size, **options):
        page = new_page(color_scheme=scheme, viewport=size, reduced_motion="reduce", **options)
        page.add_init_script(path=node.package("axe-core", "4.14.2") / "axe.min.js")
        page.goto(site + ADDRESS)
        return page

    return opened


@pytest.mark.parametrize(("scheme", "size"), [("light", LAPTOP), ("dark", PHONE)], ids=["laptop", "phone"])
def test_every_page_passes_axe_and_fits(audited, site, built, subtests, scheme, size):
    page = audited(scheme, size)
    for address in addresses(built):
        with subtests.test(page=address):
            follow(page, site + address)
            refreshed(page)
            assert page.evaluate(VIOLATIONS) + (page.evaluate(TOO_WIDE) if size is PHONE else []) == []


@pytest.mark.parametrize(("scheme", "size"), [("dark", LAPTOP), ("light", PHONE)], ids=["laptop", "phone"])
def test_verdicts_menus_and_notices_pass_axe(audited, site, subtests, scheme, size):
    page = audited(scheme, size, console=False)

    def audit(state):
        with subtests.test(state=state):
            assert page.evaluate(VIOLATIONS) == []

    for action in ("hint 1", "move draw", "share 0"):
        click(table_of(page, FIRST), action)
    solve(table_of(page, last := LESSON.exercises[-1]), last)
    refreshed(page)
    audit("answered")
    page.context.route("**/python.bin", lambda route: route.fulfill(body=""))
    page.reload()
    expect(page.get_by_role("alert")).to_be_visible()
    audit("stopped")
    page.get_by_role("button", name="Read on").click()
    if size is PHONE:
        page.get_by_title("Menu").click()
        audit("menu")
        page.mouse.click(350, 300)
        page.locator(".md-header__button[for=__search]").click()
    page.get_by_role("textbox", name="Search").press_sequentially("marriage")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    audit("search")
    page.goto(f"{site}404.html")
    audit("no such page")


def test_a_lesson_is_finished_with_tab_and_enter(page, site):
    page.goto(site + ADDRESS)
    for exercise in LESSON.exercises:
        table = table_of(page, exercise)
        for action in clicks(exercise):
            tab_to(page, button(table, action))
            page.keyboard.press("Enter")
            settled(table)
            expect(table.locator(":focus")).to_have_count(1)
        expect(table.get_by_role("status")).to_contain_text("Right!")


def tab_to(page, target):
    key = """(target) => target.matches(":focus") ? null
        : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab" : "Tab\""""
    for _ in range(100):
        if not (pressed := target.evaluate(key)):
            return
        page.keyboard.press(pressed)
    pytest.fail(f"Tab never reaches {target}")
