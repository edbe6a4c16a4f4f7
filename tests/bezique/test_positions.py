import pytest

from tutor.bezique import HOUSE, PACK, STANDARD, card, hand, position
from tutor.bezique.pack import brisque_points
from tutor.cards import written
from tutor.errors import Impossible, Unreadable


@pytest.mark.parametrize("rules", [STANDARD, HOUSE], ids=["standard", "house"])
@pytest.mark.parametrize("when", ["trick", "just_won", "just_lost"])
@pytest.mark.parametrize("trick", [1, 2, 24, 25, 32])
def test_a_position_plays_on_to_the_end(rules, when, trick):
    deal = position(trump="H", rules=rules, seed=trick, **{when: trick})
    assert deal.leader == (when == "just_lost")
    assert len(deal.stock) == deal.face_down
    assert position(rules=rules, **dict(deal.start)) == deal
    while deal.to_move is not None:
        deal = deal.play(deal.legal_moves()[0])
    assert sorted(deal.piles[0] + deal.piles[1]) == sorted(PACK)


def test_named_cards_are_where_the_words_put_them():
    deal = position(
        turn_up="9H",
        trick=9,
        hand="KH QH QS 9C 9C 8C 8C 7C",
        melds="KH QH; QS (JD)",
        their_hand="AD",
        their_melds="KD QD",
        led="10S",
        stock="AC 10C",
    )
    assert (deal.trump, deal.to_move, deal.led, deal.points) == ("H", 0, card("10S"), (80, 20))
    assert [written(known) for known in deal.known] == ["QS KH QH", "KD QD"]
    assert card("AD") in deal.hand(1)
    assert card("JD") in deal.piles[0] + deal.piles[1]
    assert deal.stock[:2] == hand("AC 10C")


def test_unnamed_cards_never_change():
    assert [str(position(trump="H", trick=5, seed=3).hand(seat)) for seat in (0, 1)] == [
        "AS JS JS JH QC 9C 7C 8D",
        "10S 9S 8S AC 10C JC 8C 8C",
    ]


def test_the_card_led_does_not_come_out_of_a_meld():
    deal = position(trump="H", trick=5, their_melds="KC QC", led="KC")
    assert written(deal.known[1]) == "KC QC"


def test_an_unnamed_card_scores_nothing():
    assert {position(trump="H", just_won=5, led="AS", seed=seed).points for seed in range(20)} == {(0, 0)}


def test_whoever_leads_or_has_melded_has_won_tricks():
    assert [len(pile) for pile in position(trump="H", trick=2).piles] == [2, 0]
    deal = position(trump="H", trick=3, leader=1, their_melds="KC QC; KD QD")
    assert [len(pile) for pile in deal.piles] == [0, 4]


def test_two_named_piles_get_no_other_brisque():
    deal = position(trump="H", trick=15, pile="AS 10S", their_pile="AD")
    assert [brisque_points(pile) for pile in deal.piles] == [20, 10]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"trump": ""}, "Say what trumps are"),
        ({"turn_up": "AS"}, "cannot be the ace of spades"),
        ({"turn_up": "AH", "trick": 25}, "no turn-up at trick 25"),
        ({"trick": 33}, "from 1 to 32, not 33"),
        ({"just_won": 3, "just_lost": 3}, "not both"),
        ({"reply": "AS"}, "needs the card that was led"),
        ({"leader": 2}, "from 0 to 1"),
        ({"hand": "AS KS"}, "you hold eight cards, not 2"),
        ({"their_hand": "AS KS", "trick": 32}, "they hold one card, not 2"),
        ({"their_hand": "QS QS", "stock": "QS"}, "queen of spades appears three times"),
        ({"melds": "KS QH", "trick": 5}, "cannot have been declared"),
        ({"melds": "AH 10H KH QH JH; KH QH", "trick": 5}, "cannot move down"),
        ({"melds": "KS QS"}, "trick 2 or later, not trick 1"),
        ({"melds": "KS QS", "trick": 26}, "back in the hand"),
        ({"seven_shown": True, "turn_up": "AH", "trick": 5}, "turn-up is the other seven"),
        ({"stock": "AS KS", "trick": 24}, "only one card"),
        ({"pile": "AS KS QS", "trick": 2}, "more played cards than one trick"),
        ({"pile": "AS", "their_pile": "AD", "trick": 32}, "More aces and tens"),
        ({"just_won": 5, "led": "AS", "reply": "KS"}, "ace outranks the king"),
        ({"just_won": 5, "led": "AH"}, "No card is left"),
        ({"trick": 31, "led": "KS", "reply": "7S", "hand": "AS"}, "You can beat"),
        ({"points": (1, 2, 3)}, "as a pair"),
        ({"points": (-10, 0)}, "A score must be"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(words, message):
    with pytest.raises(Impossible, match=message):
        position(**{"trump": "H"} | words)


def test_an_unknown_suit_is_unreadable():
    with pytest.raises(Unreadable, match="“cups” is not a suit"):
        position(trump="cups")
