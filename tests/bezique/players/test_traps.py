import pytest

from tutor.bezique import HOUSE, STANDARD, choose_move, position
from tutor.bezique.pack import brisque_points
from tutor.bezique.players import endgame, traps


@pytest.mark.parametrize("rules", [STANDARD, HOUSE])
@pytest.mark.parametrize("seed", range(8))
def test_a_trap_risks_nothing_and_wins_what_it_promises_from_the_club_player(rules, seed):
    deal = position(trump="H", trick=25, seed=seed, rules=rules, leader=seed % 2)
    if deal.to_move:
        deal = deal.play(choose_move(deal.view(1), "club"))
    before = brisque_points(deal.piles[0]) - brisque_points(deal.piles[1])
    promised, exact = traps.margins(deal.view(0)), endgame.margins(deal.view(0))
    assert set(promised) == {move for move in exact if exact[move] == max(exact.values())}
    while (seat := deal.to_move) is not None:
        deal = deal.play(choose_move(deal.view(seat), "club" if seat else "expert"))
    won = deal.points[0] - deal.points[1] - before
    assert won == max(promised.values()) >= max(exact.values())
