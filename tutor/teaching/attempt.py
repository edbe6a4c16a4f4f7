"""How far a learner has got with one exercise."""

from dataclasses import dataclass, replace
from typing import Self

from tutor.errors import Refused
from tutor.teaching.exercise import Exercise, refused
from tutor.teaching.games import Deal, rulebook
from tutor.teaching.spread import Position
from tutor.teaching.tasks import Outcome, Play, Verdict


def hint_ladder(exercise: Exercise) -> tuple[str, ...]:
    """From a nudge to the rule."""
    rule = rulebook(exercise.position.rules).get(exercise.rule)
    return (*exercise.hints, *([f"The rule: {rule.text}"] if rule else []))


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    verdict: Verdict | None = None
    answers: tuple[str, ...] = ()
    line: tuple[Deal, ...] = ()
    """The deal after each right move so far."""
    consequence: Deal | None = None
    """Where a wrong card led."""
    solved: bool = False
    revealed: bool = False
    """The solution is on show, and the learner has yet to find it."""
    hints: int = 0
    mistakes: int = 0
    peeked: bool = False

    @property
    def finished(self) -> bool:
        return self.solved or self.revealed

    @property
    def position(self) -> Position:
        """What the next answer applies to."""
        return self.line[-1] if self.line else self.exercise.position

    @property
    def stars(self) -> int:
        return 0 if not self.solved else 1 if self.peeked else 3 - min(2, self.mistakes + bool(self.hints))

    def answer(self, text: str) -> Self:
        """The attempt after an answer; in a line of play, after its next move."""
        task = self.exercise.task
        if self.finished:
            return self
        attempt = replace(self, answers=(*self.answers, text), consequence=None)
        if not isinstance(task, Play):
            verdict = self.exercise.check(text)
            attempt = replace(attempt, solved=bool(verdict))
        else:
            try:
                verdict, after = task.step(self.line[-1] if self.line else task.deal, text)
            except Refused as refusal:
                verdict = refused(refusal)
            else:
                if verdict:
                    attempt = replace(
                        attempt, line=(*self.line, after), solved=len(self.line) + 1 == task.turns
                    )
                elif after.moves[-1].verb == "play":  # any other move would show cards yet to be drawn
                    attempt = replace(attempt, consequence=after)
        missed = verdict.outcome in {Outcome.WRONG, Outcome.ILLEGAL} and text not in self.answers[-1:]
        return replace(attempt, verdict=verdict, mistakes=self.mistakes + missed)

    def hinted(self, hints: int) -> Self:
        return replace(self, hints=max(self.hints, min(hints, len(hint_ladder(self.exercise)))))

    def reveal(self) -> Self:
        task, attempt = self.exercise.task, self.again()
        for answer in task.line if isinstance(task, Play) else [self.exercise.solution]:
            attempt = attempt.answer(answer)
        return replace(attempt, solved=False, revealed=True, peeked=True)

    def back(self) -> Self:
        """Takes back a wrong card."""
        return replace(self, consequence=None, verdict=None) if self.consequence else self

    def again(self) -> Self:
        """A clean table. Mistakes and a peek still count until the exercise has been solved."""
        fresh = type(self)(self.exercise)
        return fresh if self.solved else replace(fresh, mistakes=self.mistakes, peeked=self.peeked)
