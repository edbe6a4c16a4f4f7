from collections import Counter

import pytest

from tests.answers import answers
from tutor import Unreadable, aluette, bezique
from tutor.lessons import TRACKS, practice
from tutor.teaching import drills
from tutor.teaching.games import game_of

RULE_SETS = (bezique.STANDARD, bezique.HOUSE, aluette.STANDARD, aluette.Rules(mordienne=False))


@pytest.mark.parametrize(
    ("rules", "name"), [(rules, name) for rules in RULE_SETS for name in drills.of(game_of(rules))]
)
def test_a_drill_is_seeded_varied_and_always_has_an_answer(rules, name):
    questions = [drills.question(name, seed, rules) for seed in range(40)]
    assert repr(drills.question(name, 7, rules)) == repr(questions[7])
    assert len({question.solution for question in questions}) > 1
    assert len({repr(question.position) for question in questions}) > 10
    for question in questions:
        assert question.check(question.solution)
        assert {question.check(answer).outcome for answer in answers(question)} <= {"right", "wrong"}


@pytest.mark.parametrize("game", TRACKS)
def test_each_game_has_five_drills_or_more_tied_to_lessons(game):
    assert len(drills.of(game)) >= 5
    assert {drill.lesson for drill in drills.of(game).values()} <= set(TRACKS[game])


@pytest.mark.parametrize("rule", ["brisques", "cut"], ids=["with a drill", "from its lesson"])
def test_a_missed_rule_comes_back_sooner(rule):
    def asked(missed):
        return Counter(practice.mixed(bezique.STANDARD, missed, seed).rule for seed in range(200))[rule]

    assert asked({f"bezique/{rule}": 2}) > asked({}) + 40


def test_an_unknown_drill_lists_the_real_ones():
    with pytest.raises(Unreadable, match="Choose from trick, order"):
        drills.question("tricks", 1, bezique.STANDARD)
