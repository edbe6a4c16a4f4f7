from dataclasses import replace

import pytest

import tutor
from tests.answers import HOUSE, STANDARD
from tests.driver import clicks
from tests.tables import Controls, opened, text
from tutor import Exercise, bezique, goals
from tutor.teaching.learner import Learner

TRUMP_IT = tutor.exercise("take-it-with-a-trump")
WRONG = next(f"move {card}" for card in TRUMP_IT.choices if not TRUMP_IT.check(card))


def solved(session):
    for action in clicks(session.screen.exercise):
        assert action in Controls(session.frame()).actions
        frame = session.act(action)
    return frame


@pytest.mark.parametrize("exercises", [STANDARD, HOUSE], ids=["standard", "house"])
def test_every_exercise_can_be_solved_with_the_buttons_on_its_table(exercises):
    learner = Learner()
    for exercise in exercises:
        assert "Right!" in text(solved(opened(exercise, learner))), exercise.id
    assert learner.progress.stars == {exercise.id: 3 for exercise in exercises}


def test_a_wrong_card_is_played_out_explained_and_free_to_take_back():
    session = opened(TRUMP_IT)
    frame = session.act(WRONG)
    assert TRUMP_IT.check(WRONG.removeprefix("move ")).reason in text(frame)
    assert "They ledwon" in text(frame)
    assert session.act("back").html == opened(TRUMP_IT).frame().html
    solved(session)
    assert session.host.learner.progress.stars == {TRUMP_IT.id: 2}
    assert session.host.learner.progress.missed == {"bezique/trick": 2}


def test_hints_lead_from_a_nudge_to_the_rule_to_the_solution():
    session = opened(TRUMP_IT)
    assert "reveal" not in Controls(session.frame()).actions
    assert TRUMP_IT.hints[1] not in text(session.act("hint 1"))
    session.act("hint 2")
    frame = session.act("hint 3")
    assert bezique.rulebook()["trick"].text in text(frame)
    assert "reveal" in Controls(frame).actions
    assert "The answer." in text(session.act("reveal"))
    assert session.host.learner.progress.stars == {}
    session.act("again")
    solved(session)
    assert session.host.learner.progress.stars == {TRUMP_IT.id: 1}


def test_a_double_click_counts_once():
    session = opened(TRUMP_IT)
    session.act(WRONG)
    session.act(WRONG)
    for _ in range(2):
        session.act(*clicks(TRUMP_IT))
    assert session.host.learner.progress.stars == {TRUMP_IT.id: 2}


def test_a_glossary_word_opens_its_meaning_in_place():
    assert "In French: l'atout" in text(opened(TRUMP_IT).act("define trumps"))


def test_the_page_holds_no_hidden_card():
    def html(seed):
        deal = bezique.position(turn_up="9H", hand="AS KS 7H 8C 9C JD QD 10D", led="AC", trick=5, seed=seed)
        session = opened(replace(TRUMP_IT, position=deal, lesson="", show=""))
        return deal.hand(1), [session.act(action).html for action in ("move AS", "hint 1", "reveal")]

    (one_hand, one_page), (other_hand, other_page) = html(1), html(2)
    assert one_hand != other_hand
    assert one_page == other_page


def test_a_teachers_words_stay_words():
    exercise = Exercise(
        "mine", "<img src=x> & co", TRUMP_IT.position, goal=goals.take_the_trick(), hints="<b>"
    )
    html = opened(exercise).act("hint 1").html
    assert "&lt;img src=x&gt; &amp; co" in html
    assert "<b>" not in html


def test_a_fault_is_shown_and_not_swallowed(monkeypatch):
    session = opened(TRUMP_IT)
    monkeypatch.setattr(session.screen, "render", lambda: 1 / 0)
    assert "ZeroDivisionError" in text(session.act("hint 1"))


def test_a_demonstration_steps_forward_and_back():
    demo = tutor.demo("your-first-trick")
    session = opened(demo)
    first = session.frame()
    for step in demo.steps[1:]:
        assert step.caption in text(session.act("next"))
    for _ in demo.steps:
        frame = session.act("back")
    assert frame.html == first.html
