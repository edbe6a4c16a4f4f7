"""What people really type, and what the referee makes of it."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Refused, aluette, bezique
from tutor.teaching.games import game_of
from tutor.teaching.referee import (
    Incomplete,
    aluette_deal,
    aluette_hand,
    aluette_trick,
    bezique_deal,
    bezique_hand,
    bezique_play_off,
    bezique_trick,
)
from tutor.teaching.referee.questions import QUESTIONS

RULE_SETS = (bezique.STANDARD, bezique.HOUSE, aluette.STANDARD)
SEVEN_CARDS = "KH QH QS JD AH 10H JH"


@pytest.mark.parametrize(
    ("rule", "messy", "clean"),
    [
        (bezique_trick, (" Hearts ", "the King of Spades, then 10♠"), ("H", "KS 10S")),
        (bezique_hand, ("♥", SEVEN_CARDS.lower(), "kh qh, qs jd"), ("H", SEVEN_CARDS, "KH QH; QS JD")),
        (bezique_hand, ("H", SEVEN_CARDS, "KH QH QS JD"), ("H", SEVEN_CARDS, "KH QH; QS JD")),
        (bezique_hand, ("H", SEVEN_CARDS, "None"), ("H", SEVEN_CARDS, "")),
        (bezique_hand, ("H", "KS QS", "KS KH KD KC"), ("H", "KS QS", "KS (KH KD KC)")),
        (bezique_play_off, ("heart", "queen of spades", "as,7s ; 8h"), ("H", "QS", "AS 7S 8H")),
        (
            bezique_deal,
            ("2 Marriages + 4 kings 80", "none", "seven", "You"),
            ("marriage marriage, four kings", "", "7", "you"),
        ),
        (
            bezique_deal,
            ("marriage x2", "a Bézique for 40 points", "AS 10S KH", "you"),
            ("two marriages", "bezique", "2", "you"),
        ),
        (
            bezique_deal,
            ("dix, 7 of trumps", "", "3 brisques", "opponent"),
            ("two sevens", "", "3", "opponent"),
        ),
        (bezique_deal, ("2 marriages 40", "1,040", "8", "you"), ("marriage x2 40", "1040", "8", "you")),
        (aluette_trick, ("La vache, 9 of Cups; roi d'épées",), ("2-cups 9-cups king-swords",)),
        (aluette_hand, ("3♦ queen of hearts",), ("3-coins cavaliere-cups",)),
        (aluette_deal, ("Me, B, spoilt, c, I, d – a a",), ("you left x partner you right x you you",)),
    ],
)
def test_messy_input_gets_the_same_ruling(rule, messy, clean):
    assert repr(rule(*messy)) == repr(rule(*clean))


@pytest.mark.parametrize(
    ("rule", "typed", "cause"),
    [
        (bezique_trick, ("H", "KS 4S"), "no four of spades"),
        (bezique_trick, ("H", "KS QS JS"), "two cards, and those are 3"),
        (bezique_trick, ("stars", "KS QS"), "not a suit"),
        (bezique_hand, ("H", "KS KS KS"), "king of spades"),
        (bezique_hand, ("H", f"{SEVEN_CARDS} 7C 8C"), "at most eight"),
        (bezique_hand, ("H", SEVEN_CARDS, "royal marriage"), "cards of each earlier meld"),
        (bezique_hand, ("H", SEVEN_CARDS, "KH QS"), "cannot have been declared"),
        (bezique_deal, ("flush", "", "7", "you"), "“flush” is not a meld"),
        (bezique_deal, ("sequence 120", "", "7", "you"), "scores 250, not 120"),
        (bezique_deal, ("double bezique", "bezique", "7", "you"), "all four cards"),
        (bezique_deal, ("2 four aces", "four aces", "7", "you"), "only two times"),
        (bezique_deal, ("", "", "70", "you"), "not their points"),
        (aluette_trick, ("la Vache, 2 cups",), "two of cups"),
        (aluette_trick, ("3 c",), "could mean"),
        (aluette_deal, ("you " * 10,), "nine tricks"),
        (aluette_deal, ("grandma",), "not a player"),
    ],
)
def test_a_mistake_is_named(rule, typed, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        rule(*typed)
    assert not isinstance(refusal.value, Incomplete)


def test_a_meld_that_is_refused_gets_its_reason_and_rule():
    ruling = bezique_hand("H", "AH 10H KH QH JH QH", "AH 10H KH QH JH")
    assert ruling.verdict == "There is no meld to declare."
    assert "cannot move down to a royal marriage" in ruling.reasons[0]
    assert ruling.rules[0].title == "Using a card again"


def test_rulings_follow_the_house_rules():
    assert bezique_hand("C", "QS KH", rules=bezique.HOUSE).verdict == "You may declare a bezique for 40."
    assert len(bezique_play_off("H", "KS", "AS 7S 8H", bezique.HOUSE).glow) == 2
    assert bezique_deal("sequence", "60", "0", "you", bezique.HOUSE).verdict == (
        "You score 130; your opponent scores 220."
    )


@pytest.mark.parametrize("rules", RULE_SETS[:2])
@pytest.mark.parametrize("seed", range(6))
def test_a_played_deal_gets_its_real_score(rules, seed):
    deal = bezique.Game.new(seed=seed, rules=rules).deal
    while deal.to_move is not None:
        deal = deal.play(bezique.choose_move(deal.view(deal.to_move), "club"))
    scored = [event for event in deal.events if event.points]
    [last] = (event.seat for event in scored if "last" in event.name)
    named = [
        ", ".join(
            "seven" if "seven" in event.name else event.name
            for event in scored
            if event.seat == seat and "last" not in event.name and "brisque" not in event.name
        )
        for seat in (0, 1)
    ]
    ruling = bezique_deal(*named, " ".join(map(str, deal.piles[0])), ("you", "opponent")[last], rules)
    assert ruling.verdict == "You score {}; your opponent scores {}.".format(*deal.points)
    assert ruling.exercise().check(deal.points[0])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_box_refuses_text_that_is_too_long(rules):
    fine = {"trump": "H", "held": "KH QH", "led": "AS", "brisques": "3", "last": "you"}
    for question in QUESTIONS[game_of(rules)]:
        for long in question.boxes:
            typed = ("7 " * 500_000 if box is long else fine.get(box.name, "") for box in question.boxes)
            with pytest.raises(Refused, match="too long"):
                question.rule(*typed, rules=rules)


def likely(box, rules):
    pack = (bezique if game_of(rules) == "bezique" else aluette).PACK
    cards = st.sampled_from([str(card) for card in pack])
    parts, sizes = {
        "suit": (st.sampled_from("SHCD"), (1, 1)),
        "side": (st.just("you"), (1, 1)),
        "card": (cards, (1, 1)),
        "melds": (st.sampled_from(["KH QH", "QS JD", "(KS) QS", "AS AH AD AC", ";", ",", "(", ")"]), (0, 3)),
        "scores": (st.sampled_from(["marriage", "four", "kings", "2", "x", "40", ",", "seven"]), (0, 4)),
        "winners": (st.sampled_from(["you", "left", "c", "-"]), (8, 10)),
        "cards": (cards, (2, 8)),
    }[box.holds]
    return st.lists(parts, min_size=sizes[0], max_size=sizes[1]).map(" ".join)


@pytest.mark.parametrize(
    ("rules", "question"), [(rules, one) for rules in RULE_SETS for one in QUESTIONS[game_of(rules)]]
)
@given(st.data())
def test_any_input_gets_a_ruling_or_a_refusal_and_its_exercise_can_be_solved(rules, question, data):
    typed = [data.draw(likely(box, rules)) for box in question.boxes]
    if data.draw(st.booleans()):
        typed[data.draw(st.integers(0, len(typed) - 1))] += data.draw(st.text(max_size=6))
    ruling = None
    with suppress(Refused):
        ruling = question.rule(*typed, rules=rules)
    if ruling and not isinstance(ruling.posed, str):
        assert ruling.exercise().check(ruling.exercise().solution)


def test_only_a_higher_card_saves_a_tied_trick():
    assert aluette_trick("king cups, king coins").verdict.startswith(
        "If nobody plays higher, the trick is spoiled"
    )
