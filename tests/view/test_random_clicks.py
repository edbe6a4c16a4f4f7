"""A seeded random clicker, on every table in the course."""

from random import Random

import pytest

from tests.driver import clicks
from tests.tables import Controls, expressions, opened, text
from tutor import Exercise
from tutor.teaching.learner import Learner

FRAME_CONTROLS = ("projector", "share", "site", "define")


@pytest.mark.parametrize("expression", expressions())
def test_no_click_breaks_a_table_or_leaves_nothing_to_do(expression):
    chance, learner = Random(expression), Learner()
    learner.change(lambda progress: progress.with_setting("bezique", chance.choice(["standard", "house"])))
    learner.change(lambda progress: progress.with_setting("pack", chance.choice(["spanish", "ordinary"])))
    session = opened(expression, learner)
    frame, clicked = session.frame(), []
    lively = _own(frame)
    for _ in range(25 if "Table" not in expression else 200):
        if not (controls := Controls(frame)).actions:
            break
        clicked.append(chance.choice(controls.actions))
        frame = session.act(
            clicked[-1], {name: chance.choice(some) for name, some in controls.fields.items()}
        )
        assert "ct-error" not in frame.html, (text(frame), clicked)
        assert "changed just as" not in frame.html, clicked
        assert _own(frame) or not lively, clicked
    if isinstance(session.shown, Exercise):
        for action in ["again", *clicks(session.screen.exercise)]:
            frame = session.act(action)
        assert "Right!" in text(frame)


def _own(frame):
    return [action for action in Controls(frame).actions if not action.startswith(FRAME_CONTROLS)]
