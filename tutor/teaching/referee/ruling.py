"""What the referee answers, and the exercise that can be made from it."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.cards import Card
from tutor.errors import Impossible, Refused
from tutor.game import Rule
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import rulebook
from tutor.teaching.goal import Goal
from tutor.teaching.spread import Position, Spread


class Incomplete(Refused):
    """Nothing is wrong so far, but the referee needs more."""


class Posed(NamedTuple):
    question: str
    position: Position
    goal: Goal
    show: str = ""


class Ruling(NamedTuple):
    verdict: str
    reasons: Sequence[str]
    cited: Sequence[str]
    """Keys of the game's `rulebook()`, the main one first."""
    table: Spread
    glow: Sequence[Card]
    posed: Posed | str
    """The position as an exercise, or why it makes none."""
    asked: Spread | None = None
    """The cards before the ruling is revealed, if `table` would give it away."""

    @property
    def rules(self) -> list[Rule]:
        return [rulebook(self.table.rules)[name] for name in dict.fromkeys(self.cited)]

    def exercise(self, question: str = "", hint: str = "") -> Exercise:
        if isinstance(self.posed, str):
            raise Impossible(self.posed)
        usual, position, goal, show = self.posed
        question, hints = question.strip() or usual, [hint.strip()] if hint.strip() else []
        return Exercise("shared", question, position, goal=goal, rule=self.cited[0], hints=hints, show=show)

    def __repr__(self) -> str:
        rules = (f"Rule {rule.number}, {rule.title}: {rule.text}" for rule in self.rules)
        return "\n".join([self.verdict, *self.reasons, *rules])
