import pytest

from tutor.aluette import PACK, Rules, card, hand, position
from tutor.errors import Impossible, Unreadable


@pytest.mark.parametrize(
    "words",
    [
        {},
        {"stage": "chant", "dealer": 1},
        {"stage": "discard"},
        {"stage": "discard", "rules": Rules(chant="left_and_partner")},
        {"trick": "4-cups 5-cups"},
        {"winners": "- - - -", "trick": "4-cups 5-cups 6-cups 7-cups"},
        {"winners": "you left spoiled partner right", "gone": "Monsieur Madame"},
    ],
)
def test_a_position_plays_on_to_the_end(words):
    deal = position(**words)
    assert position(rules=deal.rules, **dict(deal.start)) == deal
    while deal.to_move is not None:
        deal = deal.play(deal.legal_moves()[0])
    assert len(deal.played) == 36
    assert sorted([*deal.played, *deal.stock, *(one for pile in deal.discards for one in pile)]) == sorted(
        PACK
    )


def test_named_cards_are_where_the_words_put_them():
    deal = position(
        winners="You, left, pourri, 0, –, right, partner",
        gone="Monsieur",
        trick="4-cups king-cups",
        hand="la Vache, 5-cups",
        left="Madame",
    )
    assert deal.winners == (0, 1, None, 0, None, 3, 2)
    assert [trick.leader for trick in deal.tricks] == [0, 0, 1, 1, 0, 0, 3]
    assert deal.trick.plays == {2: card("4-cups"), 3: card("king-cups")}
    assert (deal.to_move, deal.hand(0), deal.view(0).holds) == (0, hand("2-cups 5-cups"), (2, 2, 1, 1))
    assert card("Monsieur") in deal.played
    assert card("Madame") in deal.hand(1)


@pytest.mark.parametrize("played", range(4))
def test_by_default_it_is_your_turn(played):
    assert position(trick=PACK[:played]).to_move == 0


def test_unnamed_cards_never_change():
    deal = position(winners="0 - 1", seed=3)
    assert deal.hand(0) == hand("king-coins 8-swords 5-batons 4-cups 4-batons 4-swords")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"hand": "Madame"}, "You must hold nine cards now, not 1"),
        ({"left": PACK[:10]}, "Left must hold nine cards now, not 10"),
        ({"left": "Madame", "right": "3-cups"}, "three of cups appears two times"),
        ({"trick": PACK[:5]}, "four cards each"),
        ({"winners": "0 " * 10}, "nine tricks"),
        ({"winners": "0 1", "leader": 2}, "Seat 1 leads this trick, as the last winner"),
        ({"dealer": 0, "leader": 2}, "Seat 1 leads this trick, as the player on the dealer's left"),
        ({"dealer": 4}, "from 0 to 3"),
        ({"stage": "bid"}, "The stage must be"),
        ({"stage": "chant", "winners": "0"}, "before the first trick"),
        ({"stage": "chant", "rules": Rules(chant="none")}, "only where the rules have one"),
        ({"gone": "Madame"}, "earlier tricks"),
        ({"gone": PACK[:4], "winners": "spoiled"}, "earlier tricks"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(words, message):
    with pytest.raises(Impossible, match=message):
        position(**words)


def test_an_unknown_player_is_unreadable():
    with pytest.raises(Unreadable, match="“north” is not a player"):
        position(winners="you north")
