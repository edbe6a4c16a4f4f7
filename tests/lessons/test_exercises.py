"""What must hold for every exercise, under each rule set."""

import json
import re
from dataclasses import replace
from itertools import permutations

import pytest

import tutor
from tests.answers import HOUSE, STANDARD, answers, outcomes
from tutor import aluette, bezique
from tutor.aluette.pack import NAMED
from tutor.cards import FRENCH_SUITS, SPANISH_SUITS
from tutor.reading import words
from tutor.teaching.attempt import Attempt
from tutor.teaching.data import from_data, position_from_data, position_to_data, to_data
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Play

EVERY = [
    *(pytest.param(exercise, id=exercise.id) for exercise in STANDARD),
    *(pytest.param(exercise, id=f"house-{exercise.id}") for exercise in HOUSE),
]
each = pytest.mark.parametrize("exercise", EVERY)


@each
def test_the_solution_is_right_however_it_is_typed(exercise):
    for typed in (exercise.solution, exercise.solution.upper(), f"  {exercise.solution.lower()} \r\n"):
        assert exercise.check(typed).outcome == "right"
    assert Attempt(exercise).reveal().verdict


@each
def test_each_wrong_answer_has_a_reason_of_its_own(exercise):
    verdicts = {answer: exercise.check(answer) for answer in answers(exercise)}
    wrong = [verdict for verdict in verdicts.values() if not verdict]
    assert wrong
    assert {verdict.outcome for verdict in wrong} <= {"wrong"}
    assert all(re.fullmatch(r"[A-Z0-9“][^{}]{15,}[.!?”]", verdict.reason) for verdict in verdicts.values())
    reasons = [verdicts[choice].reason for choice in exercise.choices if not verdicts[choice]]
    assert len(set(reasons)) == len(reasons)


@each
def test_a_card_that_may_not_be_played_is_refused_by_its_rule(exercise):
    if not isinstance(exercise.task, Play):
        assert exercise.check("bananas").outcome == "unreadable"
        return
    deal = exercise.position
    legal = {move.card for move in deal.legal_moves() if move.verb == "play"}
    for card in set(deal.hand(0)) - legal:
        assert exercise.check(card).outcome == "illegal"
    assert exercise.check("").outcome == "not attempted"


@each
def test_two_hints_say_something_new(exercise):
    assert len(set(exercise.hints)) >= 2
    assert exercise.rule
    for hint in exercise.hints:
        assert len(set(words(hint)) - set(words(exercise.question))) >= 2


@each
def test_the_answer_does_not_depend_on_hidden_cards(exercise):
    if isinstance(exercise.position, Spread):
        assert position_from_data(position_to_data(exercise.position)) == exercise.position
        return
    expected = outcomes(exercise)
    for seed in range(1, 9):
        assert outcomes(replace(exercise, position=_laid_out_again(exercise, seed))) == expected


def _laid_out_again(exercise, seed):
    """The same table to look at, with every card that the learner cannot see dealt afresh."""
    data = position_to_data(exercise.position)
    hidden = {"stock"} if "open" in exercise.show else {"stock", "their_hand", "left", "partner", "right"}
    if data["moves"]:  # they were made with the cards named
        hidden = set()
    data["start"] = {name: value for name, value in data["start"].items() if name not in hidden}
    return position_from_data(data | {"start": data["start"] | {"seed": seed}})


@each
def test_it_survives_being_saved_as_data(exercise):
    exercise = replace(exercise, lesson="")
    assert repr(from_data(json.loads(json.dumps(to_data(exercise))))) == repr(exercise)


def test_ids_are_unique_and_the_same_under_each_rule_set():
    ids = [exercise.id for exercise in STANDARD]
    assert len(set(ids)) == len(ids) >= 120
    assert [one.id for one in HOUSE] == [one.id for one in STANDARD if one.game == "bezique"]


def test_no_two_differ_only_in_suits():
    def shape(exercise):
        """The same for two exercises if one is the other with its suits renamed."""
        text = f"{exercise.goal} {exercise.position.rules} {exercise.position}"
        if exercise.game == "bezique":
            suit, suits = r"(?:(?<=[AKQJ\d])|(?<=trumps ))[SHCD]\b", list(FRENCH_SUITS)
        else:  # a named card is not its suit
            text = re.sub("|".join(map(str, NAMED)), lambda card: card[0].upper(), text)
            suit, suits = "|".join(SPANISH_SUITS), SPANISH_SUITS
        renamed = (re.sub(suit, lambda s, to=to: to[suits.index(s[0])], text) for to in permutations(suits))
        return min(sorted(re.findall(r"[\w-]+", text)) for text in renamed)

    shapes = {}
    for exercise in STANDARD:
        twin = shapes.setdefault(str(shape(exercise)), exercise)
        assert twin is exercise, f"{twin.id} and {exercise.id}"


@pytest.mark.parametrize("lesson", tutor.course(bezique=bezique.HOUSE), ids=lambda lesson: lesson.id)
def test_no_table_states_a_standard_rule_under_house_rules(lesson):
    if lesson.id == "bezique-house" or lesson.id.startswith("aluette"):
        assert len(lesson.exercises) >= 6
        return
    said = [step.caption for table in lesson.tables for step in getattr(table, "steps", ())]
    for exercise in lesson.exercises:
        said += [exercise.question, *exercise.hints, *(exercise.check(a).reason for a in answers(exercise))]
    standard = r"\b250\b|queen of spades and the jack of diamonds|must (also )?win|exchange (your|it|the)"
    assert [text for text in said if re.search(standard, text)] == []


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(tutor.Unreadable, match="Did you mean 'read-the-wink'"):
        tutor.exercise("read the wink")
    with pytest.raises(tutor.Unreadable, match="needs rules for Bezique"):
        tutor.lesson("bezique-melds", aluette.STANDARD)
