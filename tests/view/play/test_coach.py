"""Suggestions, warnings, the tracker, the review and the chart."""

import re
from pathlib import Path

import pytest

from tests.playing import Player
from tutor.teaching.learner import Learner
from tutor.teaching.play import narration
from tutor.teaching.play.coach import advice, places_of
from tutor.view.play.chart import running

GAMES = pytest.mark.parametrize("game", ["bezique", "aluette"])
NOTEBOOKS = Path(__file__).parents[3] / "notebooks"


def reviewed(game):
    """The review of a careless deal."""
    for number in range(20):
        player = Player(game).start(deal=str(number)).until_offered("Review the deal")
        if player.press("Review the deal").wait().text.count("Try again") == 3:
            return player
    raise AssertionError("Twenty careless deals, and none with three mistakes.")


@GAMES
def test_each_suggestion_names_a_move_a_reason_and_a_lesson_and_can_be_taken(game):
    player = Player(game).start(deal="2")
    while player.wait().match.playing:
        deal = player.match.deal
        view = deal.view(0)
        move, reason = advice(view).suggest(view)
        player.press("Suggest")
        assert f"{narration.move_words(view, move)}. {reason.text}".lower() in player.text.lower()
        assert (NOTEBOOKS / re.search(r'href="([^"]+)"[^>]*>See the lesson', player.html)[1]).exists()
        marked = [at for at, card in enumerate(player.seen.cards) if "ct-picked" in card.classes]
        assert len(marked) == len(places_of(view, move))
        assert player.press("Do that").match.deal.moves == (*deal.moves, move)


def with_a_meld():
    def meld_is_best(player):
        view = player.match.deal.view(0)
        return player.seen.button("Declare") and advice(view).suggest(view)[0].meld

    return Player("bezique").start(deal="887").until(meld_is_best, Player.follow)


def test_a_missed_meld_is_warned_of_and_you_may_choose_again_or_insist():
    player = with_a_meld()
    before = player.match
    assert "Think again? You can declare" in player.press("Just draw").text
    assert player.press("Choose again").match == before
    assert player.press("Just draw").press("Do it anyway").match == before.play("draw")


def test_throwing_away_a_meld_card_is_warned_of():
    player = Player("bezique").start(deal="887")
    player.until(lambda player: re.search("Think again.*(breaks up|could help to make)", player.text))
    (marked,) = (card for card in player.seen.cards if "ct-picked" in card.classes)
    assert marked.label.split(",")[0] in player.text.partition("Think again?")[2]


def test_warnings_stay_silenced_after_a_restart():
    store = with_a_meld().press("Warnings").learner.store
    player = Player("bezique", learner=Learner(store))
    before = player.match
    assert player.press("Just draw").match == before.play("draw")
    assert "Think again?" in player.press("↶ Undo").press("Warnings").press("Just draw").text


@pytest.mark.parametrize(("game", "pack"), [("bezique", 64), ("aluette", 48)])
def test_the_tracker_counts_exactly_the_cards_played(game, pack):
    player = Player(game).start(deal="2")
    assert " gone" not in player.html.replace("Cards gone", "").replace("panel gone", "")
    player.press("Cards gone")
    while player.match.playing:
        counts = [tuple(map(int, pair)) for pair in re.findall(r"(\d) of (\d) gone", player.html)]
        played = sum(event.kind == "played" for event in player.match.deal.events)
        assert tuple(map(sum, zip(*counts, strict=True))) == (played, pack)
        player.step()


def test_the_tracker_puts_a_card_in_its_own_place():
    player = Player("bezique").start(deal="887").wait().press("Cards gone")
    assert "Opponent leads the jack of hearts." in player.text
    assert "A 10 K Q J 9 8 7" in player.text
    assert "Hearts ○○ ○○ ○○ ○○ ●○ ○○ ○○ ○○" in player.text


@GAMES
def test_the_review_weighs_one_decision_a_tick(game):
    player = Player(game).start(deal="1").until_offered("Review the deal").press("Review the deal")
    total = len(player.match.decisions)
    for done in range(total):
        assert f"Weighing decision {done + 1} of {total}" in player.text
        player.tick()
    assert not player.seen.timer


@GAMES
def test_the_review_lists_the_costliest_decisions_first(game):
    player, costs = reviewed(game), []
    for deal, move in player.match.decisions:
        values = advice(deal.view(0)).values(deal.view(0))
        costs.append(max(values.values()) - values[move])
    listed = list(map(float, re.findall(r"Average cost: about ([\d.]+)", player.text)))
    assert listed == [round(cost, 0 if game == "bezique" else 1) for cost in sorted(costs, reverse=True)[:3]]


@GAMES
def test_each_decision_can_be_tried_again_without_changing_the_game(game):
    player = reviewed(game)
    stored = player.learner.store.text
    for place, decision in enumerate(player.session.screen.review.costliest):
        player.act([button for button in player.seen.buttons if button.label == "Try again"][place].action)
        assert decision.title in player.text
        assert "✗ To " in player.act(f"at {player.session.screen.turn} move {decision.move}").text
        assert "That is better." in player.press("Suggest").press("Do that").text
        player.press("Back to the review")
    assert player.learner.store.text == stored
    assert len(player.press("Next deal").match.sheet) == 2


@GAMES
def test_following_the_coach_leaves_nothing_to_review(game):
    player = Player(game).start(deal="1").until_offered("Review the deal", Player.follow)
    assert "Well played!" in player.press("Review the deal").wait().text


@GAMES
def test_the_chart_passes_through_each_deals_totals(game):
    player = Player(game).start(deal="8", target="400").finish().press("Review the deal")
    run, ours, theirs = running(player.match), 0, 0
    assert run == sorted(run)
    for at, record in enumerate(player.match.sheet, 1):
        ours, theirs = ours + record.points[0], theirs + record.points[1]
        assert (at, (ours, theirs)) in run
    heights = [int(end) for end in re.findall(r'class="ct-side-\d" d="[^"]*?(\d+)"', player.html)]
    assert (heights[0] < heights[1]) == (ours > theirs)
    assert re.search(
        f'aria-label="A chart of the score. [^"]* {ours:,}, [^"]* {theirs:,}. The side in front', player.html
    )
