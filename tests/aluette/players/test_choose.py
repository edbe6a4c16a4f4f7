import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tutor.aluette import Deal, Rules, Signal, card, choose_move, choose_signal, position
from tutor.aluette.pack import NAMED
from tutor.aluette.players.sight import LEFT, PARTNER, sight
from tutor.aluette.rules import SEATS
from tutor.aluette.signals import FORMS
from tutor.errors import Refused
from tutor.game import LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_and_repeat_whatever_the_hidden_cards(deals, level):
    for deal in deals[::5]:
        view = deal.view(deal.to_move)
        move = choose_move(view, level, 7)
        assert move in deal.legal_moves()
        assert choose_move(view.sample(Random(1)).open_view(view.seat), level, 7) == move


def test_bad_requests_are_refused():
    deal = Deal.numbered(1)
    with pytest.raises(Refused, match="beginner, club or expert"):
        choose_move(deal.view(0), "master")
    with pytest.raises(Refused, match="seat 0's turn"):
        choose_move(deal.view(1))
    with pytest.raises(Refused, match="view"):
        choose_signal(deal)
    with pytest.raises(Refused, match="seed"):
        choose_move(deal.view(0), seed="one")
    with pytest.raises(Refused, match="over"):
        choose_move(position(winners="0 1 2 3 0 1 2 3 0").view(0))


def test_importing_the_game_loads_no_player():
    code = "import sys, tutor.aluette; sys.exit(any('aluette.players.' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("words", "best"),
    [
        pytest.param(
            {"hand": "king-cups 4-cups", "winners": "2 2 1 3 x 0 1", "trick": "king-coins 5-cups 6-cups"},
            "king-cups",
            id="spoils",
        ),
        pytest.param(
            {"hand": "ace-cups 4-cups 5-cups", "winners": "2 3 2 3 x 1", "trick": "6-cups king-cups 7-cups"},
            "4-cups 5-cups",
            id="pools in partner's pile",
        ),
        pytest.param(
            {"hand": "ace-cups 4-cups 5-cups", "winners": "3 0 3 0 x 1", "trick": "6-cups king-cups 7-cups"},
            "ace-cups",
            id="pools in its own pile",
        ),
        pytest.param(
            {
                "hand": "3-coins 3-cups 2-coins 2-cups 4-cups",
                "winners": "2 3 x 1",
                "trick": "6-cups king-cups 7-cups",
            },
            "4-cups",
            id="waits for mordienne",
        ),
        pytest.param(
            {"hand": "ace-cups 4-cups", "winners": "2 3 x 1 1 1 1", "trick": "king-cups 5-cups 7-cups"},
            "ace-cups",
            id="blocks mordienne",
        ),
    ],
)
def test_the_expert(words, best):
    for seed in range(5):
        assert str(choose_move(position(**words, seed=seed).view(0))) in best.split()


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_weak_hand_asks_for_the_chant_and_a_strong_one_refuses(level):
    low = "4-cups 4-coins 5-cups 6-cups 7-cups"
    for high, move in (
        ("8-cups 8-coins 5-coins 6-coins", "chant"),
        ("3-coins 3-cups 2-cups 9-cups", "no chant"),
    ):
        assert str(choose_move(position(hand=f"{high} {low}", stage="chant").view(0), level)) == move


@pytest.mark.parametrize("level", LEVELS)
def test_signals_are_true_new_and_run_out(deals, level):
    count = 0
    for deal in deals[::9]:
        for seat in SEATS:
            while signal := choose_signal(view := deal.view(seat), level):
                assert signal.true_of(view.hand)
                assert signal.means not in [sent.signal.means for sent in view.signals if sent.seat == seat]
                deal = deal.signal(seat, signal)
                count += 1
    assert count > 20


def test_no_signal_when_they_are_off_or_the_deal_is_over():
    hand = "3-coins 3-cups 2-cups 9-cups 4-cups 4-coins 5-cups 6-cups 7-cups"
    assert choose_signal(position(hand=hand).view(0))
    assert choose_signal(position(hand=hand, rules=Rules(signals=False)).view(0)) is None
    assert choose_signal(position(winners="0 1 2 3 0 1 2 3 0").view(0)) is None


def test_impossible_signals_are_ignored_or_harmless():
    deal = position(hand="3-coins ace-cups ace-coins 4-cups", winners="0 1 2 0 0", gone="3-cups")
    for seat in SEATS:
        for signal in FORMS:
            deal = deal.signal(seat, signal, SEATS)
    view = deal.view(0)
    for player in sight(view).players[1:]:
        assert not any(player.told.named[:2])
        assert player.told.aces <= 2
    assert all(choose_move(view, level) in deal.legal_moves() for level in LEVELS)


def test_what_a_signal_said_lapses_when_the_card_is_played():
    deal = position(left="2-cups", partner="ace-cups ace-coins", leader=1)
    deal = deal.signal(1, "pout", SEATS).signal(2, Signal("open-mouth", 2))
    before, after = sight(deal.view(0)), sight(deal.play("2-cups").play("ace-cups").view(0))
    vache = NAMED.index(card("2-cups"))
    assert (before.players[LEFT].told.named[vache], before.players[PARTNER].told.aces) == (True, 2)
    assert (after.players[LEFT].told.named[vache], after.players[PARTNER].told.aces) == (False, 1)


def test_a_shrug_lapses_when_the_player_draws():
    deal = Deal.numbered(1).signal(0, "shrug").signal(2, "shrug", SEATS)
    for _ in SEATS:
        deal = deal.play("chant")
    assert [player.told.weak for player in sight(deal.view(2)).players[::2]] == [True, False]


@pytest.mark.parametrize("sender", ["partner", "opponent"])
def test_the_expert_uses_signals(deals, sender):
    changed = 0
    for deal in deals[::2]:
        view = deal.view(deal.to_move)
        others = [
            s
            for s in view.signals
            if s.seat == view.seat or (s.seat - view.seat) % 2 == (sender == "partner")
        ]
        if len(others) < len(view.signals):
            changed += choose_move(view) != choose_move(replace(view, signals=tuple(others)))
    assert changed > 3
