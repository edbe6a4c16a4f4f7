from dataclasses import replace
from itertools import pairwise

import pytest

from tutor import Impossible, aluette, bezique
from tutor.game import MAX_DEAL_NUMBER
from tutor.teaching.games import PLAYERS
from tutor.teaching.play.match import Match, Record
from tutor.teaching.play.setup import Setup

RULES = pytest.mark.parametrize("rules", [bezique.STANDARD, bezique.HOUSE, aluette.STANDARD], ids=repr)


def finished_deals(match, advance):
    while not match.over:
        match = advance(match)
        if not match.playing:
            yield match


@RULES
@pytest.mark.parametrize("number", [0, 7, MAX_DEAL_NUMBER])
def test_each_deals_number_begins_a_game_with_that_very_deal(rules, number, advance):
    ends = list(finished_deals(Match.new(Setup(rules, number)), advance))
    assert len(ends) > 1
    assert len({end.deal.start for end in ends}) == len(ends)
    for end in ends:
        assert Match.new(Setup(rules, end.number)).deal.start == end.deal.start


@RULES
def test_the_deal_passes_on_and_the_sheet_adds_up(rules, advance):
    ends = list(finished_deals(Match.new(Setup(rules, 3)), advance))
    last, seats = ends[-1], len(PLAYERS[ends[0].setup.game])
    assert all(b.deal.dealer == (a.deal.dealer + 1) % seats for a, b in pairwise(ends))
    assert [record.points for record in last.sheet] == [end.deal.points for end in ends]
    assert last.totals[last.winner] > last.totals[1 - last.winner]
    with pytest.raises(Impossible):
        last.dealt()


def test_after_nine_spoiled_tricks_the_same_player_deals_again():
    assert Match.new(Setup(aluette.STANDARD, 5), (Record(5, 2, ()),)).deal.dealer == 2


def test_the_target_is_checked_only_when_the_deal_ends(advance):
    match = Match.new(Setup(bezique.Rules(target=10), 1)).dealt()
    while max(match.totals) < 10:
        match = advance(match)
    assert match.playing
    assert not match.over


def test_level_scores_call_for_another_deal(advance):
    end = next(finished_deals(Match.new(Setup(bezique.Rules(target=10), 1)), advance))
    ours, theirs = end.deal.points
    level = replace(end, past=(Record(1, 0, ((32, 0, theirs), (32, 1, ours))),))
    assert end.over
    assert level.dealt().playing


@RULES
def test_undo_retraces_every_decision(rules, advance):
    match, stood = Match.new(Setup(rules, 2)).dealt(), []
    while match.playing:
        after = advance(match)
        if len(after.decisions) > len(match.decisions):
            stood.append(match.deal.moves)
        match = after
    assert len(stood) > 7
    for moves in reversed(stood):
        match = match.undone()
        assert match.deal.moves == moves
        assert match.your_turn
    assert match.undone() == match
