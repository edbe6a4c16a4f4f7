"""Setting up a game."""

from urllib.parse import urlencode

from tests.playing import Player
from tutor import bezique
from tutor.teaching.learner import Learner

REPLACE = "Replace it with a new game"


def house_learner():
    learner = Learner()
    learner.change(lambda progress: progress.with_setting("bezique", "house"))
    return learner


def test_a_bad_answer_is_explained_and_the_form_keeps_what_was_typed():
    player = Player("bezique").press("Start the game", deal="<b>seven", level="expert")
    assert "must be a whole number, not “<b>seven”" in player.text
    assert (player.seen.fields["deal"], player.seen.fields["level"]) == ("<b>seven", "expert")
    assert player.start(deal="7").match.setup.level == "expert"


def test_the_switch_sets_the_rules_of_a_new_game_but_not_of_one_in_progress():
    player = Player("bezique").start()
    player.learner.change(lambda progress: progress.with_setting("bezique", "house"))
    assert player.act("refresh").match.setup.rules == bezique.STANDARD
    assert "Change the house rules" in player.press("New game").text
    assert player.press(REPLACE).match.setup.rules == bezique.HOUSE


def test_a_click_on_the_built_page_overrides_neither_the_switch_nor_the_address():
    built = Player("bezique").seen.fields
    player = Player("bezique", learner=house_learner(), page="/play/?deal=42")
    setup = player.act("start", built | {"level": "club"}).match.setup
    assert (setup.rules, setup.number, setup.level) == (bezique.HOUSE, 42, "club")


def test_the_next_game_keeps_your_choices_but_not_the_deal_number():
    first = Player("aluette").start(deal="5", relaxed="on", chant="none", level="club")
    fields = Player("aluette", learner=first.learner).press("New game").seen.fields
    assert fields | {"offered": ""} == first.match.setup.answers | {"deal": "", "offered": ""}


def test_changing_the_set_up_after_the_cut_keeps_the_deal_number():
    player = Player("bezique").press("Start the game", deal="42").press("Change the set-up")
    assert player.start(level="club").match.number == 42


def test_an_early_click_on_start_resumes_the_saved_game():
    built, first = Player("bezique").seen, Player("bezique").start(deal="1")
    reloaded = Player("bezique", learner=first.learner)
    assert reloaded.act(built.button("Start the game").action, built.fields).match == first.match


def test_a_shared_address_sets_up_the_deal_on_show():
    player = Player("aluette").start(deal="5", mordienne="off").until(lambda player: player.match.past)
    page = f"/play/?{urlencode(player.session.screen.query)}"
    friend = Player("aluette", page=page).start()
    assert friend.match.deal == player.match.deal
    assert Player("aluette", learner=friend.learner, page=page).seen.button("New game")


def test_an_address_never_replaces_a_game_in_progress_unasked():
    first = Player("bezique").start(deal="1")
    linked = Player("bezique", learner=first.learner, page="/play/?deal=2").act("start")
    assert f"press “{REPLACE}”" in linked.text
    assert linked.press("Back to your game").match == first.match
    assert linked.press("New game").press(REPLACE).match.number == 2
