"""A puzzle for programmers: write a small function, and the rules judge it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from tutor.teaching.tasks import Outcome, Verdict, judged


class Case(NamedTuple):
    arguments: tuple[Any, ...]
    answer: object
    reason: str


@dataclass(frozen=True, repr=False)
class Puzzle:
    id: str
    """The name of the function to write."""
    question: str
    deal_cases: Callable[[Random], Iterable[Case]]
    hints: Sequence[str]
    solution: str
    """Source code that defines the function."""

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(self.deal_cases(Random(1)))

    def check(self, function: object = None) -> Verdict:
        """Tries `function` on every case, and explains the first that it gets wrong."""
        if function is None or function is ...:
            return Verdict(Outcome.NOT_ATTEMPTED, f"Write {self.id}, or look at the hints.")
        if not callable(function):
            return Verdict(
                Outcome.UNREADABLE, f"Pass the function itself, with no brackets: check({self.id})."
            )
        answers = []
        for case in self.cases:
            try:
                answer = function(*deepcopy(case.arguments))
                answers.append(list(answer) if isinstance(answer, Iterator) else answer)
            except Exception as error:
                return judged(False, f"{self._call(case)} raised {type(error).__name__}: {error}")
        if all(answer is None or answer is ... for answer in answers):
            return Verdict(Outcome.NOT_ATTEMPTED, f"Your {self.id} returns nothing yet.")
        for case, answer in zip(self.cases, answers, strict=True):
            if not _same(answer, case.answer):
                wanted = f"{self._call(case)} should be {case.answer!r}, but yours gave {answer!r:.200}."
                return judged(False, f"{wanted} {case.reason}")
        return judged(True, f"Your {self.id} agrees with the rules in all {len(self.cases):,} cases.")

    def _call(self, case: Case) -> str:
        return f"{self.id}({', '.join(map(repr, case.arguments))})"

    def __repr__(self) -> str:
        return self.question


def _same(given: object, right: object) -> bool:
    """A list of cards may come in any order, and with or without twins."""
    if isinstance(right, list) and isinstance(given, Iterable):
        cards = list(given)
        return all(card in right for card in cards) and all(card in cards for card in right)
    return given == right
