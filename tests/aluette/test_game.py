from dataclasses import replace

import pytest

from tutor.aluette import Deal, Game, Rules, hand, position
from tutor.aluette.game import draw_for_partners
from tutor.errors import Illegal


def test_the_draw_skips_whoever_has_a_luette():
    cards = hand("4-cups Madame 5-cups 6-cups Vache 7-cups Monsieur 8-cups Borgne ace-cups")
    assert draw_for_partners(cards) == tuple(zip([0, 1, 2, 3, 0, 2, 3, 2, 2], cards[:9], strict=True))


def test_partners_sit_opposite_and_madame_deals():
    for game in map(Game.new, range(30)):
        seats = range(game.deal.dealer, game.deal.dealer + 4)
        dealer, left, partner, right = (game.luettes[seat % 4] for seat in seats)
        assert (dealer, partner) == hand("Madame Monsieur")
        assert {left, right} == set(hand("le Borgne, la Vache"))
        assert (0, game.luettes[0]) in game.draw


@pytest.mark.parametrize("game_end", ["five_deals", "first_to_5"])
def test_a_whole_game(game_end):
    game = Game.new(7, Rules(game_end=game_end))
    while not game.over:
        game = game.play(game.deal.legal_moves()[0])
    assert all(deal.to_move is None and deal.rules == game.rules for deal in game.deals)
    assert game.totals[game.winner] > game.totals[1 - game.winner]
    if game_end == "five_deals":
        assert len(game.deals) == 5
    else:
        assert game.totals[game.winner] - game.deal.points[game.winner] < 5 <= game.totals[game.winner]
    with pytest.raises(Illegal, match="over"):
        game.play("chant")


def test_nine_spoiled_tricks_do_not_count_and_the_same_dealer_deals_again():
    won = position(winners="0 0 0 0 0 1 1 1 1")
    spoilt = position(winners="- - - - - - - -", trick="king-cups 4-cups 5-cups", hand="king-coins")
    game = replace(Game.new(1), deals=(won, won, won, won, spoilt)).play("king-coins")
    assert (game.totals, game.over, len(game.deals), game.deal.dealer) == ((4, 0), False, 6, spoilt.dealer)


def test_deal_numbers_never_change():
    """Saved games and shared links hold only the number."""
    assert dict(Deal.numbered(7).start)["cards"] == (
        "ace-coins jack-cups 2-batons 6-coins 7-swords ace-batons 2-cups ace-swords 9-swords king-batons "
        "9-batons 3-cups 8-batons 6-cups king-swords 4-batons jack-swords 5-swords 8-coins 5-coins 3-coins "
        "9-coins 7-cups cavaliere-swords king-coins 6-swords ace-cups 5-batons 2-swords 3-batons 9-cups "
        "7-batons 4-swords cavaliere-batons 8-swords 5-cups cavaliere-coins 7-coins 2-coins 6-batons 4-cups "
        "4-coins 8-cups king-cups jack-batons 3-swords cavaliere-cups jack-coins"
    )
    game = Game.new(7)
    assert game.luettes == hand("3-cups 2-cups 3-coins 2-coins")
    assert game.deal == Deal.numbered(7, dealer=0)
    while len(game.deals) == 1:
        game = game.play(game.deal.legal_moves()[0])
    assert game.deal == Deal.numbered(1_000_010, dealer=1)
