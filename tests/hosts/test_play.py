"""Whole games in a real browser."""

import pytest
from playwright.sync_api import expect

from tests import lab
from tests.driver import settled
from tests.playing import Seen, next_button
from tutor.hosts.site import node

HURRY = """{
    const usual = setTimeout;
    // Only a table's own pauses come as text, from data-after.
    window.setTimeout = (task, delay, ...rest) => usual(task, typeof delay === "string" ? 0 : delay, ...rest);
}"""
WAITING = """(table) => !table.matches("[aria-busy=true]") && !table.querySelector("[data-after]")"""
VIOLATIONS = """async (table) => (await axe.run(table, { resultTypes: ["violations"], preload: false }))
    .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
PHONE = {"width": 360, "height": 740}


def waiting(table):
    """The frame, once the table is waiting for the learner."""
    table.page.wait_for_function(WAITING, arg=table.element_handle())
    return table.locator("> .ct").inner_html()


def reach(table, selector):
    """Moves the focus there with Tab or Shift+Tab. It must already be in the table."""
    steps = table.evaluate(
        """(table, selector) => {
            const stops = [...table.querySelectorAll("button:enabled, a, summary, select, [type=text]")];
            const open = stops.filter((stop) => stop.checkVisibility());
            if (!table.contains(document.activeElement)) throw new Error("The table has lost the focus.");
            return open.indexOf(table.querySelector(selector)) - open.indexOf(document.activeElement);
        }""",
        selector,
    )
    for _ in range(abs(steps)):
        table.page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")


def by_keyboard(table, until):
    while not until(Seen(html := waiting(table))):
        button = next_button(html)
        assert button, f"A dead end: {Seen(html).text}"
        reach(table, f'button[data-act="{button.action}"]')
        table.page.keyboard.press("Enter")
    return Seen(html)


def type_in(table, name, text):
    reach(table, f"[name={name}]")
    table.page.keyboard.type(text)


def opened(page, address, kind="play"):
    page.goto(address)
    table = page.locator(f"#{kind}")
    table.get_by_role("button", name="Share").press("Enter")  # its answer shows that Python has started
    table.get_by_role("button", name="Close").press("Enter")
    waiting(table)
    return table


def mid_deal(number):
    return lambda seen: f"Deal {number} " in seen.text and seen.button("↶ Undo") and seen.button("Suggest")


@pytest.mark.parametrize("game", ["bezique", "aluette"])
def test_a_whole_game_by_keyboard_alone_with_a_reload_on_the_way(new_page, site, game):
    page = new_page(reduced_motion="reduce", viewport=PHONE)
    page.add_init_script(HURRY)
    table = opened(page, address := f"{site}learn/{game}-play/")
    type_in(table, "deal", "2")
    before = by_keyboard(table, mid_deal(2))
    assert "play a card" in table.get_by_role("status").text_content() or "Pick" in before.text

    table = opened(page, address)
    assert Seen(waiting(table)).text == before.text

    def finished(seen):
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        return seen.finished

    by_keyboard(table, finished)
    expect(table.get_by_role("status")).to_contain_text("the game,")


def test_a_timed_signal_comes_and_goes_in_sight_and_one_can_be_sent_unseen(new_page, site):
    page = new_page(viewport=PHONE)
    table = opened(page, f"{site}learn/aluette-play/?deal=5&chant=none")
    for label in ("Start the game", "Deal the cards"):
        table.get_by_role("button", name=label).click()
    signalling = table.get_by_role("img", name="Partner signals:")
    expect(signalling).to_be_in_viewport(ratio=1)
    waiting(table)
    expect(signalling).to_have_count(0)

    table.get_by_role("button", name="Signal", exact=True).click()
    # The click is made in the page, in the frame that shows them looking away, however slow the machine.
    wink = """(table) =>
        table.querySelector(".ct-unwatched") && !table.querySelector("[aria-label$=wink]").click()"""
    page.wait_for_function(wink, arg=table.element_handle())
    expect(table).to_contain_text("Only your partner saw it.")


def test_fifteen_cards_are_easy_to_tap_on_a_phone(new_page, site):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    page.add_init_script(HURRY)
    table = opened(page, f"{site}learn/aluette-play/?deal=681&level=club&relaxed=on")
    by_keyboard(table, lambda seen: len(seen.cards) == 15)
    for card in table.locator("button.ct-card").all():
        box = card.bounding_box()
        assert box["width"] >= 44
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]
        card.click(trial=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_warning_is_in_sight_even_when_the_cards_fill_the_screen(new_page, site):
    page = new_page(viewport=PHONE | {"height": 500}, reduced_motion="reduce")
    page.add_init_script(HURRY)
    table = opened(page, f"{site}learn/bezique-play/?deal=887")
    by_keyboard(table, lambda seen: seen.button("Do it anyway"))
    table.evaluate("(table) => table.scrollIntoView()")
    expect(table.get_by_role("button", name="Choose again")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", ["bezique", "aluette"])
def test_each_part_of_a_game_passes_axe(new_page, site, game):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.add_init_script(path=node.package("axe-core", "4.14.2") / "axe.min.js")
    table = opened(page, f"{site}learn/{game}-play/?deal=2&relaxed=on")

    def audit(*labels):
        for label in labels:
            table.get_by_role("button", name=label, exact=True).first.press("Enter")
            waiting(table)
            assert not table.evaluate(VIOLATIONS), label

    audit("Start the game", "Deal the cards", "Suggest", "Score sheet", "Cards gone")
    audit(*["Signal"] * (game == "aluette"))
    by_keyboard(table, lambda seen: seen.button("Do it anyway"))
    assert not table.evaluate(VIOLATIONS)
    by_keyboard(table, lambda seen: seen.button("Review the deal"))
    audit("Review the deal", "Try again")


def test_the_narrated_deal_keeps_its_place_over_a_reload(page, site):
    table = opened(page, address := f"{site}learn/aluette-whole-deal/", "whole-deal")
    by_keyboard(table, lambda seen: seen.button("Next →"))
    felt = table.locator(".ct-felt").text_content()
    table = opened(page, address, "whole-deal")
    expect(table.locator(".ct-felt")).to_have_text(felt)
    assert "You have played a whole deal" in by_keyboard(table, lambda seen: seen.finished).text


def test_a_second_tab_follows_the_first(page, site):
    page.context.add_init_script(HURRY)
    first = opened(page, address := f"{site}learn/bezique-play/?deal=2")
    by_keyboard(first, lambda seen: seen.button("Suggest"))
    second = opened(page.context.new_page(), address)
    page.bring_to_front()
    by_keyboard(first, lambda seen: "Trick 3 of 32" in seen.text and seen.button("Suggest"))
    expect(second.locator(".ct-felt")).to_have_text(first.locator(".ct-felt").text_content())


def test_a_deal_in_jupyterlab_survives_a_restart(browser, tmp_path):
    def table_in(course, page):
        page.goto(course.page("aluette-play"))
        lab.live(page, "Play Aluette")
        return lab.table(page, '"play"')

    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(HURRY)
        with lab.lab(tmp_path) as course, context.new_page() as page:
            table = table_in(course, page)
            table.get_by_label("Deal number").fill("2")
            before = by_keyboard(table, mid_deal(2))
        with lab.lab(tmp_path) as course, context.new_page() as page:
            table = table_in(course, page)
            assert Seen(waiting(table)).text == before.text
            table.get_by_role("button", name="Suggest").click()
            settled(table)
            expect(table.get_by_role("link", name="See the lesson")).to_be_visible()
