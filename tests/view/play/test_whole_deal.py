"""The narrated deal that ends each track."""

import pytest

from tests.playing import Player
from tutor import bezique
from tutor.teaching.learner import Learner
from tutor.teaching.play.coach import Decision, advice, places_of
from tutor.teaching.play.narration import move_words

TRACKS = pytest.mark.parametrize(
    ("game", "rules"), [("bezique", "standard"), ("bezique", "house"), ("aluette", "standard")]
)


def seated(game, rules="standard"):
    learner = Learner()
    learner.change(lambda progress: progress.with_setting("bezique", rules))
    return Player(game, "whole-deal", learner)


def unaided(player):
    """Makes the best move without asking for it."""
    if not player.seen.button("Hint"):
        return player.step()
    view = player.match.deal.view(0)
    move, _ = advice(view).suggest(view)
    if move.verb == "declare":
        for place in places_of(view, move):
            player.act(f"pick {place}")
        return player.press("Declare")
    return player.act(next(one.action for one in player.seen.buttons if one.action.endswith(f"move {move}")))


def stars(player):
    return player.learner.progress.stars


@TRACKS
def test_it_asks_at_each_decision_tells_every_trick_and_gives_three_stars(game, rules):
    player, story, asked = seated(game, rules), "", 0
    while not player.seen.finished:
        assert not stars(player)
        assert not player.seen.timer
        asked += bool(player.seen.button("Hint"))
        story += unaided(player).text
    deal = player.match.deal
    assert stars(player) == {f"{game}-whole-deal": 3}
    assert f'href="{game}-test.ipynb"' in player.html
    assert (deal.rules == bezique.HOUSE) == (rules == "house")
    assert asked == len(player.match.decisions) > 8
    tricks = story.count(" the trick.") + story.count("so the trick is spoiled and")
    assert tricks >= sum(event.kind in {"won", "spoiled"} for event in deal.events)
    topics = ["You declare", "seven of trumps", "last eight tricks", "brisques"]
    for topic in topics if game == "bezique" else ["discard", "Partner signalled", "spoiled and nobody"]:
        assert topic in story


def test_the_story_follows_the_rule_set():
    def story(rules):
        player, told = seated("bezique", rules), ""
        while not player.seen.finished:
            told += unaided(player).text
        return told.lower()

    standard, house = story("standard"), story("house")
    assert "exchange" in standard
    assert "exchang" not in house
    assert bezique.rulebook(bezique.HOUSE)["play-off"].text.lower() in house


@TRACKS
def test_a_hint_is_free_and_does_not_give_the_move_away(game, rules):
    def with_hint(player):
        if player.seen.button("Hint"):
            view = player.match.deal.view(0)
            hint = player.press("Hint").text.partition("Hint.")[2]
            assert hint
            assert view.stage != "play" or move_words(view, advice(view).suggest(view)[0]) not in hint
            player.act(f"at {player.session.screen.turn} rethink")
        unaided(player)

    assert stars(seated(game, rules).finish(with_hint)) == {f"{game}-whole-deal": 3}


@TRACKS
def test_careless_play_still_finishes(game, rules):
    assert list(stars(seated(game, rules).finish())) == [f"{game}-whole-deal"]


@pytest.mark.parametrize(("shown", "earned"), [(3, 3), (4, 2), (12, 1)])
def test_being_shown_moves_costs_stars(shown, earned):
    player = seated("bezique").until(lambda player: player.match.slips == shown, Player.follow)
    assert stars(player.press("Do that").finish(unaided)) == {"bezique-whole-deal": earned}


def test_playing_it_again_can_improve_the_stars():
    player = seated("aluette").finish(Player.follow)
    assert stars(player) == {"aluette-whole-deal": 1}
    assert stars(player.press("Play it again").finish(unaided)) == {"aluette-whole-deal": 3}


def test_it_can_be_started_again_half_way():
    player = seated("bezique").until(lambda player: player.match.slips == 5, Player.follow)
    assert player.press("Start the deal again").match == seated("bezique").match


def test_each_rule_set_keeps_its_own_place():
    player = seated("bezique").until(lambda player: len(player.match.decisions) == 5)
    standard = player.match
    for rules in ("house", "standard"):
        player.learner.change(lambda progress, rules=rules: progress.with_setting("bezique", rules))
        assert (player.act("refresh").step().match.setup.rules == bezique.HOUSE) == (rules == "house")
    assert player.match.deal.moves[: len(standard.deal.moves)] == standard.deal.moves


def test_a_deal_on_the_projector_earns_the_teacher_no_stars():
    assert not stars(seated("aluette").act("projector on").finish(unaided))


@TRACKS
def test_a_tick_goes_only_to_a_move_that_costs_next_to_nothing(game, rules):
    player, marks = seated(game, rules), set()
    while not player.seen.finished:
        made = len(player.match.decisions)
        warned = bool(player.seen.button("Do it anyway"))
        if len(player.step().match.decisions) > made and player.match.playing and not warned:
            deal, move = player.match.decisions[-1]
            costly = bool(Decision.judged(deal, move).cost(move))
            assert ("it was better to" in player.text) == costly
            assert ("ct-right" in player.html) != costly
            marks.add(costly)
    assert False in marks
