import pytest

from tutor.aluette import Deal, Game, Rules, Signal, card, hand, position
from tutor.aluette.signals import FORMS, SIGNALS, read
from tutor.errors import Ambiguous, Illegal, Impossible, Unreadable


def watchers(deal):
    return [seat for seat in range(4) if deal.view(seat).signals]


@pytest.mark.parametrize(
    ("name", "gestures"),
    [
        ("Monsieur", ["look up without moving the head"]),
        ("Madame", ["lean the head to one side", "smirk"]),
        ("le Borgne", ["wink"]),
        ("la Vache", ["pout", "purse the lips"]),
        ("Grand Neuf", ["show the thumb"]),
        ("Petit Neuf", ["show the little finger"]),
        ("Deux de chêne", ["show the index finger", "the middle finger"]),
        ("Deux d'écrit", ["show the ring finger", "pretend to write"]),
    ],
)
def test_the_code(name, gestures):
    assert {read(text).means for text in (name, *gestures)} == {card(name)}


def test_every_form_reads_back_from_its_text_and_its_meaning():
    assert len({signal.means for signal in SIGNALS}) == 11
    for form in FORMS:
        assert read(form) == read(str(form).upper()) == form
        assert read(form.meaning).meaning == form.meaning


@pytest.mark.parametrize(("text", "times"), [("an ace", 1), ("a pair of aces", 2), ("open mouth x3", 3)])
def test_aces_are_counted(text, times):
    assert read(text) == Signal("open-mouth", times)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        *((text, Ambiguous) for text in ("wink and pout", "show a finger")),
        *((text, Unreadable) for text in ("", "sneeze", "king of cups", "no aces", "five aces", "5 aces")),
        *((signal, Unreadable) for signal in (Signal("sneeze"), Signal("open-mouth", 0))),
    ],
    ids=lambda value: value[0] if isinstance(value, Signal) else None,
)
def test_what_is_not_one_signal(text, error):
    with pytest.raises(error):
        read(text)


@pytest.mark.parametrize(
    ("cards", "true"),
    [
        ("2-coins ace-cups ace-coins 4-cups", ["le Borgne", "two aces", "going for mordienne"]),
        ("9-swords 3-swords 4-cups", ["a useless hand", "going for mordienne"]),
    ],
)
def test_which_signals_a_hand_bears_out(cards, true):
    assert [signal.meaning for signal in SIGNALS if signal.true_of(hand(cards))] == true


def test_only_those_who_saw_a_signal_know_of_it():
    deal = Deal.numbered(1)
    assert watchers(deal.signal(1, "wink")) == [1, 3]
    assert watchers(deal.signal(1, "wink", seen_by=set())) == [1]
    caught = deal.signal(1, "wink", seen_by={0})
    assert watchers(caught) == [0, 1]
    assert caught.view(2) == deal.view(2)
    assert caught.view(1) == deal.signal(1, "wink").view(1)


def test_a_signal_is_not_a_turn():
    game = Game.new(1).play("chant")
    deal = game.signal(3, "shrug").deal
    assert (deal.to_move, deal.legal_moves()) == (game.deal.to_move, game.deal.legal_moves())
    assert deal.view(1).signals == ((3, Signal("shrug"), 1),)


def test_when_nobody_may_signal():
    with pytest.raises(Illegal, match="without signals"):
        Deal.numbered(1, Rules(signals=False)).signal(0, "wink")
    with pytest.raises(Illegal, match="over"):
        position(winners="0 1 2 3 0 1 2 3 0").signal(0, "wink")
    with pytest.raises(Impossible, match="from 0 to 3"):
        Deal.numbered(1).signal(0, "wink", seen_by={4})
