"""Fitting plays by its own array version of the rules, so it is checked against the real ones."""

from collections import Counter

import numpy as np
import pytest

from tests.strength.bezique_sparring import Sparring
from tests.strength.bezique_tells import Factors
from tutor.bezique import HOUSE, PACK, STANDARD, Deal, choose_move
from tutor.bezique.pack import brisque_points
from tutor.bezique.players import expert
from tutor.bezique.players.prospects import holding
from tutor.weights import fitted


def cards(bits):
    return [card for place, card in enumerate(PACK) if int(bits) >> place & 1]


def shipped(inputs):
    for layer in map(np.array, fitted("bezique", "layers")):
        sums = inputs @ layer[:, :-1].T + layer[:, -1]
        inputs = np.maximum(sums, 0)
    return sums


@pytest.mark.parametrize(("rules", "trump"), [(STANDARD, "S"), (STANDARD, "C"), (HOUSE, "H")])
def test_array_deals_replay_under_the_real_rules(rules, trump):
    factors = Factors(fitted("bezique", "tells"))
    deals = Sparring(4, trump, rules, shipped, factors, np.random.default_rng(1), noise=0)
    agreed, by_the_book = [], []
    for trick in range(1, 25):
        deals.trick(trick)
    for at in deals.all:
        order = [cards(bit)[0] for bit in deals.pack[:, at]]
        first, second = order[:8], order[8:16]
        dealt = first[:3] + second[:3] + first[3:5] + second[3:5] + first[5:] + second[5:]
        deal = Deal.from_pack(dealt + order[16:], rules)
        for trick, (led, reply, used, spent) in enumerate(deals.record):
            for step, played in enumerate((led, reply)):
                worth = expert.estimates(deal.view(deal.to_move))
                move = max(alike(worth, played[at], spent[:, at]), key=worth.get)
                if deal.to_move == deals.club_seat[at]:
                    by_the_book.append(choose_move(deal.view(deal.to_move), "club").card == move.card)
                else:
                    taken = deals.steps[3 * trick + step]
                    banked = margin(deal) * (1 - 2 * deal.to_move)
                    agreed.append(abs(worth[move] + banked - taken.expected[at]) < 0.05)
                deal = deal.play(move)
            declared = cards(used[at])
            if len(declared) < 2:
                deal = deal.play("seven" if declared else "draw")
            else:
                deal = deal.play(alike(deal.legal_moves(), used[at], spent[:, at])[0])
        assert margin(deal) == deals.margin[at]
        assert list(deal.hand(deal.leader)) == cards(deals.hands[0, 0, at])
    # Of two twins, one of them seen, the arrays may play the hidden one. The rules never do.
    assert np.mean(agreed) > 0.9
    assert np.mean(by_the_book) > 0.9


def alike(moves, bits, spent):
    """The moves made of just these cards, each having scored in the same melds: twins may differ."""
    each = (1 << place for place in range(len(PACK)) if int(bits) >> place & 1)
    wanted = Counter((*cards(bit), *(bool(int(row) & bit) for row in spent)) for bit in each)
    return [
        move
        for move in moves
        if Counter((held.card, *map(bool, holding([held]).spent)) for held in move.held) == wanted
    ]


def margin(deal):
    ours, theirs = (deal.points[seat] + brisque_points(deal.piles[seat]) for seat in (0, 1))
    return ours - theirs
