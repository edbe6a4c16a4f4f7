"""Restarts, other tabs, and stored games that cannot be opened."""

from dataclasses import replace

import pytest

from tests.playing import Player
from tutor import bezique
from tutor.teaching.learner import Learner, MemoryStore
from tutor.teaching.play.match import Match, Record
from tutor.teaching.play.saved import to_data
from tutor.teaching.play.setup import Setup

GAMES = pytest.mark.parametrize("game", ["bezique", "aluette"])


def other_tab(player):
    return Player(player.match.setup.game, learner=Learner(player.learner.store))


@GAMES
def test_a_restart_at_any_moment_finds_the_same_game(game):
    player = Player(game).press("Start the game", deal="2")
    while len(player.match.sheet) < 2 or len(player.match.decisions) < 2:
        assert other_tab(player).match == player.match
        player.step()


@GAMES
def test_a_restart_changes_nothing_that_follows(game):
    player = Player(game).start(deal="6").until(lambda player: len(player.match.decisions) == 3)
    restarted = Player(game, learner=Learner(MemoryStore(player.learner.store.text)))
    for each in (player, restarted):
        each.until_offered("Review the deal", Player.follow)
    assert restarted.match == player.match


@GAMES
def test_a_stale_tab_catches_up_and_overwrites_nothing(game):
    player = Player(game).start(deal="3").until(lambda player: player.seen.cards).wait().press("Warnings")
    stale = other_tab(player)
    player.until(lambda player: len(player.match.decisions) > 4)
    stored = player.learner.store.text
    assert "moved on in another tab" in stale.act(stale.seen.cards[-1].action).text
    assert stale.match == player.match
    assert player.learner.store.text == stored


@GAMES
def test_two_tabs_that_both_tick_do_not_quarrel(game):
    player = Player(game).start(deal="3")
    watcher = other_tab(player)
    while player.act("refresh").match.playing:
        player.step()
        assert "another tab" not in watcher.act(watcher.seen.timer or "refresh").text + player.text
    assert watcher.act("refresh").match == player.match


@pytest.mark.parametrize(
    ("stored", "cause"),
    [({"version": 2, "deals": "?"}, "newer card-tutor"), ({"version": 1}, "damaged"), ("", "damaged")],
)
@pytest.mark.parametrize("kind", ["play", "whole-deal"])
def test_an_unreadable_game_is_left_alone_and_a_new_one_is_saved_beside_it(kind, stored, cause):
    learner, name = Learner(), f"aluette-{kind}"
    learner.change(lambda progress: progress.with_game(name, stored))
    player = Player("aluette", kind, learner)
    assert cause in player.text
    player.step().until(lambda player: player.match.decisions)
    assert learner.progress.games[name] == stored
    again = Player("aluette", kind, learner)
    assert again.match == player.match
    assert cause not in again.text


def test_a_game_goes_on_when_nothing_can_be_saved():
    class Full(MemoryStore):
        def write(self, text):
            raise OSError("the disk is full")

    player = Player("aluette", learner=Learner(Full())).start(deal="1").until_offered("Next deal")
    assert "the disk is full" in player.text
    assert sum(player.match.totals) in (1, 2)


def test_a_new_learner_starts_at_the_set_up():
    player = Player("bezique").start()
    player.learner.start_again()
    assert player.act("refresh").seen.button("Start the game")


def test_a_late_deal_of_a_long_game_takes_no_more_moves_to_open_or_to_play(monkeypatch):
    """It counts the moves that the rules are asked to make, which unlike time is the same on every run."""
    play, made = bezique.Deal.play, []
    monkeypatch.setattr(bezique.Deal, "play", lambda deal, move: made.append(move) or play(deal, move))

    def work(deals):
        past = (Record(1, 0, ((5, 0, 40), (32, 0, 80), (32, 1, 90))),) * deals
        match = replace(Match.new(Setup(bezique.Rules(target=10_000), 1), past), begun=True)
        learner = Learner()
        learner.change(lambda progress: progress.with_game("bezique-play", to_data(match)))
        made.clear()
        player = Player("bezique", learner=learner).until_offered("Review the deal", Player.follow)
        other_tab(player).press("Review the deal").wait()
        return len(made), len(learner.store.text)

    (early, _), (late, size) = work(1), work(60)
    assert early == late > 0
    assert size < 10_000
