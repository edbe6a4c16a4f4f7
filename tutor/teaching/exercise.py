"""An exercise: a position, a question and a goal. The rules work out the answers."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from tutor.errors import Illegal, Impossible, Refused
from tutor.reading import MAX_TEXT, words
from tutor.teaching.games import GameName, game_of, reader_of, rulebook
from tutor.teaching.goal import Goal
from tutor.teaching.spread import Position, Spread
from tutor.teaching.tasks import Outcome, Task, Verdict
from tutor.wording import listed

ZONES = ("others", "stock", "trick", "hand", "score")
MAX_HINTS = 8


@dataclass(frozen=True, repr=False)
class Exercise:
    id: str
    question: str
    position: Position
    _: KW_ONLY
    goal: Goal
    rule: str = ""
    """The rule that it teaches: a key of the game's `rulebook()`."""
    hints: Sequence[str] = ()
    show: str = ""
    """Which of ZONES to draw, such as "trick hand"; by default all. "open" turns every hand face up."""
    belief: str = ""
    """A false belief that one of its wrong answers stands for."""
    lesson: str = field(default="", compare=False)
    """Set on the course's own exercises, which follow the learner's choice of rules."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "hints", (self.hints,) if isinstance(self.hints, str) else tuple(self.hints))
        check_texts(self.id, self.question, self.show, *self.hints)
        check_zones(self.show)
        if len(self.hints) > MAX_HINTS:
            raise Impossible(f"An exercise has at most {MAX_HINTS} hints.")
        if not isinstance(self.position, Spread) and not hasattr(self.position, "start"):
            raise Impossible("The position must come from position(...), Deal.from_pack(...) or spread(...).")
        if not isinstance(self.goal, Goal):
            raise Impossible("The goal must be one of tutor.goals, with its brackets: goals.most_points().")
        if self.rule and self.rule not in (book := rulebook(self.position.rules)):
            raise Impossible(f"There is no rule “{self.rule!s:.40}”. Choose from {listed(book, 'or')}.")

    @property
    def game(self) -> GameName:
        return game_of(self.position.rules)

    @cached_property
    def task(self) -> Task:
        return self.goal.task(self.position)

    @cached_property
    def solution(self) -> str:
        """An answer that `check` takes as right."""
        if not (solution := self.task.solution):
            raise Impossible(f"No answer meets the goal of “{self.id}” in its position.")
        return solution

    @property
    def choices(self) -> tuple[str, ...]:
        return self.task.choices

    def check(self, answer: object = None) -> Verdict:
        """Judges an answer: text, a number, a card, a move or a list of them."""
        if type(answer) in {list, tuple} and isinstance(answer, list | tuple):
            answer = ", ".join(map(str, answer))
        text, task = "" if answer is None or answer is ... else str(answer), self.task
        try:
            if not words(text):
                return Verdict(Outcome.NOT_ATTEMPTED, "Give an answer, or ask for a hint.")
            return task.check(text, reader_of(self.position.rules))
        except Refused as refusal:
            return refused(refusal)

    def __repr__(self) -> str:
        return f"{self.question}\n{self.position}\nSolution: {self.solution}\n{self.check(self.solution)}"


def refused(refusal: Refused) -> Verdict:
    if isinstance(refusal, Illegal):
        return Verdict(Outcome.ILLEGAL, refusal.reason)
    return Verdict(Outcome.UNREADABLE, str(refusal))


def check_texts(name: str, *texts: str) -> None:
    if not (isinstance(name, str) and re.fullmatch(r"\w[\w-]{0,79}", name)):
        raise Impossible(f"An id is up to 80 letters, digits and hyphens, not {name!r:.40}.")
    if not all(isinstance(text, str) and len(text) <= MAX_TEXT for text in texts):
        raise Impossible(f"Questions, hints and captions must be text of at most {MAX_TEXT:,} characters.")


def check_zones(show: str) -> None:
    if unknown := set(words(show)) - {*ZONES, "open"}:
        raise Impossible(f"A table has no “{min(unknown):.40}” to show. Choose from {listed(ZONES)}.")
