"""Changing the cards that you cannot see changes nothing in the page."""

from dataclasses import replace
from random import Random

import pytest

from tests.playing import Player
from tutor import aluette
from tutor.teaching.learner import Learner, MemoryStore


def reshuffled(deal, chance):
    other = replace(deal.view(0).sample(chance), moves=deal.moves)
    if isinstance(deal, aluette.Deal):
        other = replace(other, signals=tuple((s, by) for s, by in deal.signals if s.seat == 0 or 0 in by))
    return other


def twins(player, kind, chance):
    """Two fresh tables at this game. In the second, every hidden card has been dealt anew."""
    game, text = player.match.setup.game, player.learner.store.text
    real, twin = (Player(game, kind, Learner(MemoryStore(text))) for _ in range(2))
    match = twin.match
    decisions = tuple((reshuffled(deal, chance), move) for deal, move in match.decisions)
    twin.session.screen.slot.match = replace(match, deal=reshuffled(match.deal, chance), decisions=decisions)
    return real, twin.act("refresh")


def same(pair, action):
    real, twin = (player.act(action) for player in pair)
    assert real.html == twin.html


@pytest.mark.parametrize(
    ("game", "kind", "answers"),
    [
        ("bezique", "play", {}),
        ("bezique", "play", {"seven": "at_once"}),
        ("bezique", "whole-deal", None),
        ("aluette", "play", {}),
        ("aluette", "play", {"relaxed": "on"}),
        ("aluette", "whole-deal", None),
    ],
)
def test_no_frame_hint_or_warning_depends_on_a_hidden_card(game, kind, answers):
    player, chance, changed = Player(game, kind), Random(1), 0
    player.step() if answers is None else player.start(deal="2", **answers)
    while player.match.playing:
        real, twin = pair = twins(player, kind, chance)
        changed += real.match.deal.hand(1) != twin.match.deal.hand(1)
        for action in ("panel gone", *["panel signals", "signal 3 1"] * (game == "aluette")):
            same(pair, action)
        for label in ("Suggest", "Hint", "Show me"):
            if button := real.seen.button(label):
                same(pair, button.action)
        if real.seen.cards:
            action = chance.choice(real.seen.cards).action
            before = real.match
            # Once a move is made, new cards and signals come into sight.
            if real.act(action).match == before:
                assert twin.act(action).html == real.html
        player.step()
    assert changed > 8


@pytest.mark.parametrize("game", ["bezique", "aluette"])
def test_the_review_and_its_retries_use_only_what_you_could_know(game):
    player = Player(game).start(deal="2").until_offered("Review the deal")
    real, _ = pair = twins(player, "play", Random(1))
    same(pair, "panel score")
    same(pair, real.seen.button("Review the deal").action)
    while real.seen.timer:
        same(pair, real.seen.timer)
    for label in ("Try again", "Suggest", "Do that"):
        same(pair, real.seen.button(label).action)


def test_the_comparison_does_notice_an_open_hand():
    pair = twins(Player("bezique").start(deal="2"), "play", Random(1))
    same(pair, "projector on")
    with pytest.raises(AssertionError):
        same(pair, "open 1")
