from collections import Counter
from math import sumprod
from statistics import fmean

import pytest

from tutor.bezique import HOUSE, STANDARD, Deal, choose_move
from tutor.bezique.pack import brisque_points
from tutor.bezique.players import last_draw, tells
from tutor.bezique.players.bits import packed
from tutor.bezique.players.scene import chances


def until(trick, number, rules=STANDARD):
    deal = Deal.numbered(number, rules)
    while deal.trick < trick:
        deal = deal.play(choose_move(deal.view(deal.to_move), "club"))
    return deal


def test_a_book_players_choices_give_their_hand_away():
    gains = []
    for deal in (until(18, number) for number in range(12)):
        view = deal.view(0)
        hidden, unseen = Counter(view.unseen) - Counter(deal.stock), Counter(view.unseen)
        each = chances(tells.read(view).weights, packed(view.unseen), hidden.total())
        assert sumprod(each, [unseen[card] for card in tells.KINDS]) == pytest.approx(hidden.total(), abs=0.5)
        blind = hidden.total() / unseen.total()
        gains += [each[tells.KINDS.index(card)] / blind for card in hidden.elements()]
    assert fmean(gains) > 1.2


@pytest.mark.parametrize("rules", [STANDARD, HOUSE])
def test_the_last_draw_is_played_out_as_the_deal_then_goes(rules, monkeypatch):
    def lead(deal, us):
        return sum(sign * (deal.points[seat] + brisque_points(deal.piles[seat]) * (deal.to_move is not None))
                   for sign, seat in ((1, us), (-1, 1 - us)))  # fmt: skip

    for start in (until(24, number, rules) for number in range(4)):
        us = start.to_move
        assert sum(last_draw.guesses(start.view(us)).values()) == pytest.approx(1)
        with monkeypatch.context() as told:
            told.setattr(last_draw, "guesses", lambda _, start=start: {start.stock[0]: 1})
            [(move, expected)] = last_draw.margins(start.view(us), start.legal_moves()[:1]).items()
        deal = start.play(move)
        while (seat := deal.to_move) is not None:
            deal = deal.play(
                choose_move(deal.view(seat), "expert" if deal.play_off and seat == us else "club")
            )
        assert lead(deal, us) - lead(start, us) == expected
