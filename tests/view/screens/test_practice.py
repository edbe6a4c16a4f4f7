"""The drills and the final test."""

import pytest

from tests.driver import clicks
from tests.tables import Controls, opened, text
from tutor import Table, lesson

games = pytest.mark.parametrize("game", ["bezique", "aluette"])


def answer(session):
    for action in clicks(session.screen.exercise):
        frame = session.act(action)
    return frame


@games
def test_drills_count_a_streak_that_help_ends(game):
    session = opened(Table("drills", game=game, seed=4))
    for _ in range(12):
        answer(session)
        frame = session.act("next")
    assert "12 in a row" in text(frame)
    session.act("hint 1")
    assert "0 in a row" in text(answer(session))
    assert session.host.learner.progress.stars == {}


def test_a_seed_repeats_the_same_drills():
    def questions(seed):
        session = opened(Table("drills", game="aluette", seed=seed))
        return [(session.act("reveal"), session.act("next")) for _ in range(6)]

    assert questions(1) == questions(1) != questions(2)


@games
def test_a_perfect_test_earns_three_stars(game):
    session = opened(Table("test", game=game))
    for _ in (plan := session.screen.plan):
        assert not [act for act in Controls(session.frame()).actions if act.startswith(("hint", "define"))]
        answer(session)
        frame = session.act("next")
    assert f"You got {len(plan)} of {len(plan)}" in text(frame)
    assert session.host.learner.progress.stars == {f"{game}-test": 3}


@games
def test_each_miss_links_to_its_lesson(game):
    session = opened(Table("test", game=game))
    for _ in session.screen.plan:
        session.act("reveal")
        frame = session.act("next")
    for lesson_id, _ in session.screen.plan:
        assert f'href="{lesson_id}.ipynb"' in frame.html
        assert lesson(lesson_id).title in text(frame)
    assert session.host.learner.progress.stars == {}
