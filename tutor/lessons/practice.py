"""Which question comes next, in mixed practice and in a final test."""

from collections.abc import Mapping
from random import Random

from tutor.lessons import TRACKS, lesson
from tutor.teaching import drills
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import GameName, Rules, game_of

MISS_WEIGHT = 2
PASS_MARKS = (0.6, 0.8, 1.0)


def mixed(rules: Rules, missed: Mapping[str, int], seed: int) -> Exercise:
    """A question from any drill. A missed rule comes up more often, from its lesson if no drill has it."""
    game, chance = game_of(rules), Random(seed)
    misses = {name.partition("/")[2]: count for name, count in missed.items() if name.startswith(f"{game}/")}
    own = drills.of(game)
    topics = [(drill.rule, name) for name, drill in own.items()]
    topics += [(rule, "") for rule in sorted(misses.keys() - {drill.rule for drill in own.values()})]
    ((rule, name),) = chance.choices(topics, [1 + MISS_WEIGHT * misses.get(rule, 0) for rule, _ in topics])
    if not name:
        for lesson_id in TRACKS[game]:
            if found := [
                exercise for exercise in lesson(lesson_id, rules).exercises if exercise.rule == rule
            ]:
                return chance.choice(found)
    return drills.question(name or next(iter(own)), seed, rules)


def test_plan(game: GameName) -> list[tuple[str, str]]:
    """For each question, its lesson and the drill that makes it; no drill means one of the lesson's own."""
    plan = []
    for lesson_id in TRACKS[game]:
        fresh = [name for name, drill in drills.of(game).items() if drill.lesson == lesson_id]
        plan += [(lesson_id, name) for name in fresh * 2 or [""]]
    return plan


def test_question(rules: Rules, place: int, seed: int) -> Exercise:
    lesson_id, drill = test_plan(game_of(rules))[place]
    if drill:
        return drills.question(drill, seed + place, rules)
    exercises = lesson(lesson_id, rules).exercises
    return Random(seed + place).choice(exercises[len(exercises) // 3 :])  # a lesson opens with gifts


def test_stars(right: int, asked: int) -> int:
    return sum(right >= mark * asked for mark in PASS_MARKS)
