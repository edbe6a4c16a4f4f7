"""Worksheets: questions from the drills, laid out so that a pencil can answer them."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from tutor import aluette, bezique
from tutor.aluette.rules import SEAT_NAMES
from tutor.cards import FRENCH_SUITS, Card
from tutor.game import MAX_DEAL_NUMBER, check_number
from tutor.reading import words
from tutor.teaching import drills
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import Move, Rules, game_of
from tutor.teaching.spread import Spread, spread
from tutor.teaching.tasks import Choose, Order, Play
from tutor.wording import listed

QUESTIONS = 12
MAX_NUMBER = 9999


class Printed(NamedTuple):
    """All that a pupil needs to see of a position."""

    table: Spread
    winners: tuple[str, ...] = ()
    """Who took each trick of an Aluette deal."""

    @property
    def facts(self) -> str:
        return f"Trumps: {FRENCH_SUITS[self.table.trump]}." if self.table.trump else ""


@lru_cache(maxsize=4, typed=True)  # its key is usually asked for next
def worksheet(number: int, rules: Rules) -> tuple[Exercise, ...]:
    """The drills take turns, so each page has some of every kind. No question comes twice."""
    check_number("A worksheet's number", number, 1, MAX_NUMBER)
    chance, names = Random(number), list(drills.of(game_of(rules)))
    asked: dict[tuple[str, Printed], Exercise] = {}
    while len(asked) < QUESTIONS:
        # Only random() is promised to stay the same from one Python to the next.
        exercise = drills.question(
            names[len(asked) % len(names)], int(chance.random() * MAX_DEAL_NUMBER), rules
        )
        asked.setdefault((exercise.question, on_paper(exercise)), exercise)
    return tuple(asked.values())


def on_paper(exercise: Exercise) -> Printed:
    position, zones = exercise.position, words(exercise.show)
    if isinstance(position, Spread):
        return Printed(position)
    rows = _trick(position) if "trick" in zones else {}
    if "hand" in zones:
        rows["Your hand"] = position.hand(0)
    if isinstance(position, bezique.Deal):
        return Printed(spread(position.rules, rows, trump=position.trump))
    winners = ("spoiled" if seat is None else SEAT_NAMES[seat] for seat in position.winners)
    return Printed(spread(position.rules, rows), tuple(winners) if "score" in zones else ())


def _trick(deal: bezique.Deal | aluette.Deal) -> dict[str, tuple[Card, ...]]:
    """The trick under way, or else the one just played."""
    if isinstance(deal, aluette.Deal):
        trick = deal.trick if deal.trick.cards else deal.tricks[-1]
        return {SEAT_NAMES[seat]: (card,) for seat, card in trick.plays.items()}
    if deal.led:
        return {"They led": (deal.led,)}
    assert deal.last_trick
    leader, led, reply, _ = deal.last_trick
    first, second = ("They led", "You played") if leader else ("You led", "They played")
    return {first: (led,), second: (reply,)}


def answer(exercise: Exercise) -> str:
    """The answer for the key, in words. Where several moves are right it has them all."""
    task = exercise.task
    if isinstance(task, Choose):
        return listed((option.text for option in task.options if option.right), "or")
    if not isinstance(task, Play):
        names = [card.name for card in task.answer]
        return ", ".join(names) if isinstance(task, Order) else listed(names)

    moves = (task.deal.read(move) for move in exercise.choices if exercise.check(move))
    return listed(dict.fromkeys(map(_named, moves)), "or")


def _named(move: Move) -> str:
    if move.verb == "play" and move.card:
        return f"the {move.card.name}"
    if isinstance(move, bezique.Move) and move.meld:
        return move.meld.phrase
    return "the seven of trumps" if move.verb == "seven" else "no meld"
