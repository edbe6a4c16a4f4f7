from random import Random

import pytest

from tutor.bezique import HOUSE, STANDARD, Deal, choose_move, position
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


@pytest.mark.parametrize("rules", [STANDARD, HOUSE])
@pytest.mark.parametrize("number", range(2))
def test_no_line_of_play_holds_the_expert_below_its_promise(rules, number):
    """Tries every defence to all eight tricks, so it rests on the real rules alone."""
    start = position(trump="SHCD"[number], trick=25, leader=0, rules=rules, seed=number)
    known = {}

    def least(deal):
        if deal.to_move is None:
            return deal.points[0]
        banked = deal.points[0] + brisque_points(deal.piles[0])
        if (key := (deal.held, deal.led, deal.leader)) not in known:
            moves = deal.legal_moves() if deal.to_move else [choose_move(deal.view(0))]
            known[key] = min(least(deal.play(move)) for move in moves) - banked
        return banked + known[key]

    promise = max(endgame.values(start.view(0)).values())
    assert least(start) == start.points[0] + brisque_points(start.piles[0]) + promise


def test_refuses_while_the_stock_lasts():
    with pytest.raises(Refused, match="trick 25"):
        endgame.values(Deal.numbered(1).view(0))
