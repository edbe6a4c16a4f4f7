"""Endless questions, from the same goals as the lessons. A seed gives the same question every time."""

from contextlib import suppress
from random import Random

from tutor.errors import Impossible, Unreadable
from tutor.game import MAX_DEAL_NUMBER, check_number
from tutor.teaching.drills import aluette, bezique
from tutor.teaching.drills.drill import Drill
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import GameName, Rules, game_of
from tutor.wording import listed

ATTEMPTS = 200


def of(game: GameName) -> dict[str, Drill]:
    return bezique.DRILLS if game == "bezique" else aluette.DRILLS


def question(name: str, seed: int, rules: Rules) -> Exercise:
    game = game_of(rules)
    if (drill := of(game).get(name)) is None:
        raise Unreadable(f"There is no drill called {name!r:.40}. Choose from {listed(of(game), 'or')}.")
    check_number("A drill's number", seed, 0, MAX_DEAL_NUMBER)
    chance = Random(seed)
    for _ in range(ATTEMPTS):
        with suppress(Impossible):
            asked, position, goal = drill.pose(chance, rules)
            exercise = Exercise(
                f"{game}-{name}-{seed}",
                asked,
                position,
                goal=goal,
                rule=drill.rule,
                hints=drill.hints,
                show=drill.show,
            )
            if exercise.solution:
                return exercise
    raise Impossible(f"These rules leave the drill “{drill.title}” nothing to ask.")
