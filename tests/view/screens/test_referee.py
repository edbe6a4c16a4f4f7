import re
from html import unescape

from tests.tables import opened, text
from tutor import Table
from tutor.teaching.learner import Learner
from tutor.view.screen import Host
from tutor.view.session import Session

TRICK = ("set trump hearts", "add K♠", "add 10♠")
VERDICT = "The second card, the ten of spades, takes the trick."
MARKUP = '<script>alert(1)</script> <img src=x onerror="a()"> **b** &amp;'


def after(*actions, table=None):
    table = table or opened(Table("referee"))
    return table, [table.act(action) for action in actions][-1]


def test_picked_cards_get_a_ruling_with_its_rule():
    _, frame = after(*TRICK)
    assert VERDICT in text(frame)
    assert "Rule 5: Who takes the trick" in text(frame)


def test_typed_and_picked_cards_mix():
    table, _ = after(TRICK[0])
    assert VERDICT in text(table.act("add 10♠", {"pair": "king of spades", "was-pair": ""}))


def test_a_quick_second_tap_does_not_lose_the_first():
    table, _ = after(TRICK[0])
    frames = [table.act(action, {"pair": "", "was-pair": ""}) for action in TRICK[1:]]
    assert VERDICT in text(frames[-1])


def test_undo_takes_back_a_card_or_a_clear():
    assert VERDICT in text(after(*TRICK, "add 7♣", "undo")[1])
    assert VERDICT not in text(after(*TRICK, "clear")[1])
    assert VERDICT in text(after(*TRICK, "clear", "undo")[1])


def test_clearing_what_was_only_typed_still_redraws_the_box():
    table = opened(Table("referee"))
    assert table.frame().html != table.act("clear", {"pair": "oops", "was-pair": ""}).html


def test_the_card_led_is_followed_by_the_hand():
    _, frame = after("ask 2", TRICK[0], "add K♠", "add A♠", "add 7♠")
    assert "You must play the ace of spades." in text(frame)


def test_an_ordinary_pack_is_picked_and_named_in_its_own_words():
    learner = Learner()
    learner.change(lambda progress: progress.with_setting("pack", "ordinary"))
    _, frame = after("add Q♥", "add J♣", table=opened(Table("referee", game="aluette"), learner))
    assert 'data-act="add Q♥"' in frame.html
    assert "the queen of hearts, takes the trick" in text(frame)


def test_a_projector_asks_then_reveals():
    table, frame = after("projector on", *TRICK)
    assert VERDICT not in text(frame)
    assert VERDICT in text(table.act("rule"))
    assert VERDICT not in text(table.act("hide"))
    assert "takes the trick" not in text(after("rule", "undo", "add A♠", table=table)[1])


def test_a_link_carries_the_teachers_words_as_text_and_earns_no_stars():
    site = "https://example.org/"
    table, _ = after(*TRICK, "write", table=Session(Table("referee"), Host(Learner(), site=site, page=site)))
    made = table.act("link", {"question": MARKUP, "hint": MARKUP})
    page = unescape(re.search(r'href="(https://example.org/shared/#[^"]+)"', made.html)[1])
    pupil = Session(Table("shared"), Host(learner := Learner(), site=site, page=page))
    hinted = pupil.act("hint 1")
    assert text(hinted).count(MARKUP) == 2
    assert not re.search("<script|<img", made.html + hinted.html)
    assert "Right!" in text(pupil.act("move Your opponent"))
    assert not learner.changes


def test_a_position_that_makes_no_exercise_says_why():
    assert "exactly the seven cards" in text(after("ask 1", *TRICK, "write")[1])


def test_a_damaged_link_says_so_and_offers_a_box_for_another():
    table = opened(Table("shared", link="#v1-ePnIZ"))
    assert "damaged" in text(table.frame())
    assert "not the link of a shared exercise" in text(table.act("paste", {"link": "hello"}))
