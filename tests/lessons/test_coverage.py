"""Nothing that a player must know is without an exercise."""

import pytest

from tests.answers import HOUSE, STANDARD, answers
from tutor import aluette, bezique
from tutor.aluette.pack import NICKNAMES
from tutor.aluette.signals import FORMS
from tutor.bezique.melds import meld_of
from tutor.bezique.rulebook import meld_examples
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Play

BELIEFS = (
    "Partners add their tricks.",
    "Partners play against each other.",
    "A tie goes to the first team to reach the count.",
    "Any winning run at the end is mordienne.",
    "After the chant everyone draws and discards.",
    "You must follow suit.",
    "The code of signals is secret.",
)


def of(game, exercises=STANDARD):
    return [exercise for exercise in exercises if exercise.game == game]


def test_every_numbered_rule():
    assert {one.rule for one in of("aluette")} == set(aluette.rulebook())
    for exercises in (STANDARD, HOUSE):
        assert {one.rule for one in of("bezique", exercises)} == set(bezique.rulebook())


@pytest.mark.parametrize("exercises", [STANDARD, HOUSE], ids=["standard", "house"])
def test_every_meld_is_the_right_answer_somewhere(exercises):
    found = []
    for one in of("bezique", exercises):
        position = one.position
        if isinstance(one.task, Play):
            found.append(position.read(one.task.line[0]).meld)
        elif one.goal.name == "name_the_meld":
            found.append(meld_of(position.cards, position.trump, position.rules))
    assert {meld.name for meld in found if meld} == {meld.name for meld in meld_examples()}


@pytest.mark.parametrize("nickname", NICKNAMES.values())
def test_every_named_card_is_part_of_a_ranking_answer(nickname):
    reasons = [one.check(one.solution).reason for one in of("aluette") if one.rule == "ranking"]
    assert any(nickname in reason for reason in reasons)


@pytest.mark.parametrize("form", FORMS, ids=str)
def test_every_form_of_signal_must_be_read_or_sent(form):
    def needed(one):
        if isinstance(one.position, Spread):
            yield from (face.doing for face in one.position.faces)
        else:
            yield from (sent.signal for sent in one.position.view(0).signals)
        if isinstance(one.task, Choose):
            yield from (option.picture for option in one.task.options if option.right)

    assert any(form in needed(one) for one in of("aluette"))


@pytest.mark.parametrize("belief", BELIEFS)
def test_every_false_belief_is_a_wrong_answer(belief):
    [exercise] = (one for one in STANDARD if one.belief == belief)
    assert any(exercise.check(answer).outcome == "wrong" for answer in answers(exercise))
