import re

import pytest

import tutor
from tests.answers import STANDARD
from tests.tables import opened, text
from tutor import Table, bezique
from tutor.teaching.learner import Learner


@pytest.mark.parametrize(
    "table",
    [
        tutor.demo("the-odd-couple"),
        tutor.exercise("declare-a-bezique"),
        Table("chart", name="melds"),
        Table("chart", name="bezique-rules"),
        Table("crib", game="bezique"),
        Table("checklist", game="bezique"),
    ],
)
def test_one_switch_changes_tables_that_are_already_open(table):
    learner = Learner()
    session, switch = opened(table, learner), opened(Table("switch", game="bezique"), learner)
    standard = session.frame().html
    assert switch.act("set 1").saved
    house = session.act("refresh").html
    assert house != standard
    assert re.search("king of hearts|K♥", house)
    switch.act("set 0")
    assert session.act("refresh").html == standard


@pytest.mark.parametrize("kind", ["drills", "test"])
def test_the_switch_reaches_drills_and_tests(kind):
    learner = Learner()
    session = opened(Table(kind, game="bezique"), learner)
    opened(Table("switch", game="bezique"), learner).act("set 1")
    session.act("refresh")
    assert session.screen.exercise.position.rules == bezique.HOUSE


def test_a_quoted_rule_follows_the_switch():
    learner = Learner()
    session = opened(Table("rule", game="bezique", names="play-off"), learner)
    assert "beat the card led" in text(session.frame())
    opened(Table("switch", game="bezique"), learner).act("set 1")
    assert "need not win" in text(session.act("refresh"))


def test_an_ordinary_pack_replaces_spanish_cards_and_words():
    learner = Learner()
    opened(Table("switch", game="aluette"), learner).act("set 1")
    about_the_pack = {exercise.id for exercise in tutor.lesson("aluette-pack").exercises}
    for exercise in STANDARD:
        if exercise.game == "aluette" and exercise.id not in about_the_pack:
            session = opened(exercise, learner)
            said = text(session.act("hint 2")) + text(session.act("reveal"))
            assert not re.findall(r"\b(?:coins|cups|batons|swords|cavalière)", said), exercise.id
    assert "queen of hearts" not in opened(tutor.exercise("pick-the-cavalieres"), learner).frame().html
