"""Signals as they appear on the table."""

import re

from tests.playing import Player
from tutor.aluette.signals import SIGNALS

NOBODY = "Nobody is watching you."


def on_faces(player):
    return re.findall(r'aria-label="(\w+) signals: ([^"]+)"', player.html)


def made_by_partner(player):
    return [sent.signal for sent in player.match.deal.view(0).signals if sent.seat == 2]


def test_each_timed_signal_shows_for_a_moment_and_leaves_no_trace():
    player, shown = Player("aluette").start(deal="5", chant="none"), []
    while player.seen.timer:
        if faces := on_faces(player.tick()):
            shown += faces
            assert 1000 < player.seen.delay < 3000
            assert "signalled" not in player.text
            assert "ct-caption" not in player.html
    assert [how for who, how in shown if who == "Partner"] == list(map(str, made_by_partner(player))) != []
    assert not on_faces(player)
    assert player.seen.cards


def test_relaxed_signals_have_captions_and_wait_for_you():
    player = Player("aluette").start(deal="5", chant="none", relaxed="on").wait().press("Signal")
    assert player.seen.cards
    assert not player.seen.timer
    *_, last = made_by_partner(player)
    assert ("Partner", str(last)) in on_faces(player)
    assert f"{last}: {last.meaning}" in player.text
    player.until(lambda player: len(player.match.deal.tricks) == 8)
    for signal in made_by_partner(player):
        assert (f"{signal.meaning} ({signal})" in player.text) != (signal.means in player.match.deal.played)


def test_a_signal_made_while_they_look_away_reaches_only_your_partner():
    player = Player("aluette").start(deal="5").wait().press("Signal")
    player.until(lambda player: NOBODY in player.text, Player.tick)
    assert player.html.count("is looking at their own cards") == 2
    assert "Only your partner saw it." in player.press("Le Borgne: wink").text
    assert player.match.deal.signals[-1][1] == {2}


def test_a_signal_made_while_one_watches_is_caught():
    player = Player("aluette").start(deal="5", relaxed="on").wait().press("Signal")
    player.until(
        lambda player: "Left is watching you." in player.text, lambda one: one.press("Wait a moment")
    )
    assert "Left caught it" in player.press("Le Borgne: wink").text
    assert player.match.deal.signals[-1][1] == {1, 2}


def test_you_are_judged_by_the_frame_that_you_clicked():
    player = Player("aluette").start(deal="5").wait().press("Signal")
    wink = player.until(lambda player: NOBODY in player.text, Player.tick).seen.button("Le Borgne: wink")
    player.until(lambda player: NOBODY not in player.text, Player.tick)
    assert "Only your partner saw it." in player.act(wink.action).text


def test_every_signal_can_be_sent():
    player = Player("aluette").start(deal="5").press("Signal")
    for button in [button for button in player.seen.buttons if button.action.startswith("signal")]:
        player.act(button.action)
    assert tuple(sent.signal for sent, _ in player.match.deal.signals) == SIGNALS


def test_with_signals_off_there_are_none():
    player = Player("aluette").start(deal="5", signals="off").act("signal 0")
    while player.match.playing:
        assert not player.seen.button("Signal")
        assert not player.step().match.deal.signals
