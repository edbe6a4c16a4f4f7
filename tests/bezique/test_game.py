from itertools import pairwise

import pytest

from tutor.bezique import HOUSE, STANDARD, Deal, Game, Rules, card
from tutor.errors import Illegal, Impossible
from tutor.game import added

HIGH_TO_LOW = ["A", "10", "K", "Q", "J", "9", "8", "7"]


def test_the_lower_cut_deals_and_equal_ranks_cut_again():
    games = [Game.new(seed) for seed in range(40)]
    for game in games:
        *ties, last = ([HIGH_TO_LOW.index(cut.rank) for cut in cuts] for cuts in game.cuts)
        assert all(first == second for first, second in ties)
        assert last[game.deal.dealer] > last[1 - game.deal.dealer]
    assert any(len(game.cuts) > 1 for game in games)


@pytest.mark.parametrize("rules", [STANDARD, HOUSE, Rules(target=300)], ids=["standard", "house", "short"])
def test_a_whole_game(rules):
    game = Game.new(7, rules)
    while not game.over:
        game = game.play(game.deal.legal_moves()[0])
    assert game.deal.to_move is None
    assert game.totals == added(deal.points for deal in game.deals)
    assert max(added(deal.points for deal in game.deals[:-1])) < rules.target <= game.totals[game.winner]
    assert game.totals[game.winner] > game.totals[1 - game.winner]
    assert all(one.dealer != following.dealer for one, following in pairwise(game.deals))
    for deal in game.deals:
        assert deal.rules == rules
        assert sum(event.points for event in deal.events if event.name == "brisques") == 160
    with pytest.raises(Illegal, match="over"):
        game.play("draw")


def test_reaching_the_target_does_not_end_a_deal():
    game = Game.new(7, Rules(target=10))
    while not any(game.deal.points):
        game = game.play(game.deal.legal_moves()[0])
    assert game.deal.trick < 32
    assert not game.over


def test_deal_numbers_never_change():
    """Saved games and shared links hold only the number."""
    assert dict(Deal.numbered(7).start)["cards"] == (
        "JS JD KH QS 10C AC 9S 10S 9S JH 10D 7S JH AS QD 8H 10C 7S 8C AD QH JC 9H 8D QC AS KS 7H 10H KD 8S "
        "KC JS JC QD QS 7C KS AC 9D 8C 10H 8H QC 7D AH 7H 10S JD KC 7D 9C AD KD 9D 9C 9H 8S QH 7C 8D AH KH "
        "10D"
    )
    assert dict(Deal.numbered(999_999_999).start)["cards"].startswith("KS KD KD 7D 7H 10S AC KH AS 7S")
    game = Game.new(7)
    assert game.cuts == ((card("7H"), card("JH")),)
    assert game.deal == Deal.numbered(7, dealer=0)
    while len(game.deals) == 1:
        game = game.play(game.deal.legal_moves()[0])
    assert game.deal == Deal.numbered(1_000_010, dealer=1)


@pytest.mark.parametrize("number", [-1, 10**9, "7", 1.5, True])
def test_a_bad_deal_number_is_refused(number):
    for start in (Game.new, Deal.numbered):
        with pytest.raises(Impossible, match="whole number from 0 to 999,999,999"):
            start(number)
