"""Whole games, by clicks."""

from dataclasses import replace
from itertools import product

import pytest

from tests.playing import Player, next_button
from tutor import aluette, bezique
from tutor.aluette.rules import OPTIONS
from tutor.game import LEVELS
from tutor.teaching.play.setup import Setup

GAMES = pytest.mark.parametrize("game", ["bezique", "aluette"])
ONE_HOUSE_RULE = [
    replace(bezique.STANDARD, target=300, **{name: value})
    for name, value in vars(bezique.HOUSE).items()
    if name != "target"
]
EVERY_ALUETTE = [aluette.Rules(*values) for values in product(*OPTIONS.values())]
SETUPS = [
    Setup(rules, at, LEVELS[at % 3], relaxed=rules in EVERY_ALUETTE and at % 8 < 4)
    for at, rules in enumerate([bezique.STANDARD, bezique.HOUSE, *ONE_HOUSE_RULE, *EVERY_ALUETTE])
]


def your_turn(player):
    return bool(player.seen.cards)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "-".join(setup.answers.values()))
def test_a_whole_game_ends_as_its_rules_say(setup):
    player = Player(setup.game).start(**setup.answers).finish()
    match, rules = player.match, setup.rules
    low, high = sorted(match.totals)
    assert match.setup == setup
    assert match.deal.rules == rules
    assert f"the game, {high:,} to {low:,}." in player.text
    assert ("You win" in player.text or "Your team wins" in player.text) == (match.totals[0] == high)
    if setup.game == "bezique":
        assert high >= rules.target
    elif rules.game_end == "first_to_5":
        assert high in (5, 6)
    else:
        assert len(match.sheet) in (5, 6)


def test_the_cut_and_the_draw_for_partners_come_first():
    cut = Player("bezique").press("Start the game", deal="887").text
    assert "You cut the nine of diamonds and your opponent the ten of diamonds." in cut
    assert "You deal first." in cut
    draw = Player("aluette").press("Start the game", deal="681").text
    assert "You drew la Vache, so your partner is the player with le Borgne" in draw


@GAMES
def test_your_click_is_answered_before_the_computer_moves(game):
    player = Player(game).start(deal="4")
    while player.match.playing:
        before, clicked = len(player.match.deal.moves), next_button(player.html)
        player.step()
        assert not clicked or len(player.match.deal.moves) - before <= 1


@GAMES
def test_a_second_click_on_the_same_button_does_nothing(game):
    once, twice = Player(game).start(deal="2"), Player(game).start(deal="2")
    while len(once.match.sheet) < 2:
        action = button.action if (button := next_button(once.html)) else once.seen.timer
        assert twice.act(action).act(action).match == once.act(action).match


@GAMES
def test_undo_gives_back_your_card_and_the_replies_to_it(game):
    player = Player(game).start(deal="3", relaxed="on")
    assert not player.seen.button("↶ Undo")
    player.until(lambda player: your_turn(player) and len(player.match.decisions) > 2).press("Warnings")
    before = player.match
    player.act(player.seen.cards[0].action).wait()
    assert player.match != before
    assert player.press("↶ Undo").match == before


@GAMES
def test_undo_reopens_a_finished_deal(game):
    player = Player(game).start(deal="3").until_offered("Review the deal").press("↶ Undo")
    assert your_turn(player)
    assert len(player.until_offered("Review the deal").match.sheet) == 1


@GAMES
def test_the_number_on_the_score_sheet_gives_that_deal_again(game):
    player = Player(game).start(deal="11").until(lambda player: len(player.match.sheet) == 2)
    number = player.press("Score sheet").text.split(" no. ")[-1].split()[0]
    assert Player(game).start(deal=f"no. {number}").match.deal == player.match.deal


def test_the_score_sheet_has_running_totals():
    player = Player("bezique").start(deal="8", target="400").finish().press("Score sheet")
    ours = theirs = 0
    for record in player.match.sheet:
        won, lost = record.points
        ours, theirs = ours + won, theirs + lost
        assert f"{ours:,} +{won} {theirs:,} +{lost}" in player.text


def test_an_illegal_card_is_explained_and_not_played():
    def has_illegal_card(player):
        deal = player.match.deal
        return your_turn(player) and deal.play_off and len(deal.legal_moves()) < len(set(deal.hand(0)))

    player = Player("bezique").start(deal="1").until(has_illegal_card)
    before = player.match
    legal = tuple(f" {move}" for move in before.deal.legal_moves())
    player.act(next(card for card in player.seen.cards if not card.action.endswith(legal)).action)
    assert "Not allowed" in player.text
    assert "you must" in player.text
    assert player.match == before


def test_a_meld_is_declared_by_picking_its_cards():
    player = Player("bezique").start(deal="887").until_offered("Declare", Player.follow)
    before = player.match.deal
    assert "First pick the cards" in player.press("Declare").text
    assert "Not allowed" in player.act("pick 0").press("Declare").text
    player.act("pick 0").press("Warnings")
    move = next(move for move in before.legal_moves() if move.meld and len(set(move.held)) == len(move.held))
    for held in move.held:
        player.act(f"pick {before.held[0].index(held)}")
    assert player.press("Declare").match.deal == before.play(move)


def test_the_ordinary_pack_is_used_throughout():
    player = Player("aluette")
    player.learner.change(lambda progress: progress.with_setting("pack", "ordinary"))
    player.act("refresh").start(deal="2", relaxed="on").press("Cards gone")
    while len(player.match.sheet) < 2:
        said = " ".join([player.step().text, *(button.label for button in player.seen.buttons)]).lower()
        assert not any(word in said for word in ("coins", "cups", "batons", "swords", "cavalière"))
