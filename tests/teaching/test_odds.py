"""The classroom's simulations against exact odds, and those against counts made another way."""

from fractions import Fraction
from itertools import combinations
from math import comb, sqrt

import pytest

from tutor import Refused, aluette, bezique
from tutor.teaching import odds


def close_to(exact, trials):
    """Within four standard errors, or one stray event."""
    return pytest.approx(float(exact), abs=4 * sqrt(exact * (1 - exact) / trials) + 1 / trials)


@pytest.mark.parametrize("rules", [bezique.STANDARD, bezique.HOUSE], ids=["standard", "house"])
def test_melds_are_dealt_as_often_as_the_exact_odds_say(rules):
    dealt, exact = odds.melds_dealt(6000, rules=rules), odds.exact_melds(rules)
    assert dealt == {name: close_to(chance, 6000) for name, chance in exact.items()}


def test_exact_odds_of_the_melds_that_need_no_trumps():
    exact, hands = odds.exact_melds(), comb(64, 8)
    assert exact["double bezique"] == Fraction(comb(60, 4), hands)
    assert exact["bezique"] == 1 - Fraction(2 * comb(62, 8) - comb(60, 8), hands)
    assert exact["four aces"] == Fraction(sum(comb(8, n) * comb(56, 8 - n) for n in range(4, 9)), hands)


def test_exact_odds_of_a_spoiled_trick_match_every_possible_trick():
    spoiled = sum(aluette.pack.best(trick) is None for trick in combinations(aluette.PACK, 4))
    assert odds.exact_spoiled() == Fraction(spoiled, comb(48, 4))


def test_random_players_spoil_tricks_as_often_as_the_exact_odds_say():
    shares = odds.tricks_spoiled(500)
    assert shares == [close_to(odds.exact_spoiled(), 500)] * 9
    assert sum(shares) / 9 == close_to(odds.exact_spoiled(), 4500)


@pytest.mark.parametrize(("chant", "seen"), [(False, [9, 9, 9, 9]), (True, [15, 9, 9, 15])])
def test_one_card_in_six_that_a_player_sees_has_a_name(chant, seen):
    named, tricks = odds.chant_worth(100, chant)
    for held, cards in zip(named, seen, strict=True):
        assert held / cards == close_to(1 / 6, 100 * cards)
    assert 7 < sum(tricks) <= 9


def test_a_seed_repeats_and_another_differs():
    assert odds.melds_dealt(100, 1) == odds.melds_dealt(100, 1) != odds.melds_dealt(100, 2)


@pytest.mark.parametrize("deals", [0, -1, 2.5, "many", odds.MAX_DEALS + 1])
def test_an_impossible_number_of_deals_is_refused(deals):
    with pytest.raises(Refused, match="number of deals"):
        odds.melds_dealt(deals)
