from random import Random

import pytest

from tutor.bezique import HOUSE, STANDARD, Deal, position
from tutor.bezique.pack import brisque_points
from tutor.bezique.players import endgame
from tutor.errors import Refused


def best_total(deal, seat):
    """Plain minimax over the real rules."""
    if deal.to_move is None:
        return deal.points[seat]
    totals = [best_total(deal.play(move), seat) for move in deal.legal_moves()]
    return max(totals) if deal.to_move == seat else min(totals)


@pytest.mark.parametrize("rules", [STANDARD, HOUSE])
@pytest.mark.parametrize("number", range(8))
def test_values_match_minimax_over_the_real_rules(rules, number):
    deal, chance = Deal.numbered(number, rules), Random(number)
    while deal.trick < 29 or bool(deal.led) != number % 2:
        deal = deal.play(chance.choice(deal.legal_moves()))
    seat = deal.to_move
    banked = deal.points[seat] + brisque_points(deal.piles[seat])
    assert endgame.values(deal.view(seat)) == {
        move: best_total(deal.play(move), seat) - banked for move in deal.legal_moves()
    }


@pytest.mark.parametrize("rules", [STANDARD, HOUSE])
@pytest.mark.parametrize("number", range(10))
def test_best_play_by_both_wins_what_was_promised(rules, number):
    deal, promised = position(trump="SHCD"[number % 4], trick=25, rules=rules, seed=number), set()
    while (seat := deal.to_move) is not None:
        values = endgame.values(deal.view(seat))
        promised.add((seat, deal.points[seat] + brisque_points(deal.piles[seat]) + max(values.values())))
        deal = deal.play(max(values, key=values.get))
    assert promised == set(enumerate(deal.points))


def test_refuses_while_the_stock_lasts():
    with pytest.raises(Refused, match="trick 25"):
        endgame.values(Deal.numbered(1).view(0))
