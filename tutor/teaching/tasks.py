"""The four ways to answer: choose, select, put in order, play."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple

from tutor.aluette import signals
from tutor.aluette.signals import Signal
from tutor.cards import Card, without, written
from tutor.errors import Ambiguous, Impossible, Refused, Unreadable
from tutor.reading import Reader, words
from tutor.teaching.games import Deal, Move
from tutor.wording import counted, listed


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    ILLEGAL = "illegal"
    UNREADABLE = "unreadable"
    NOT_ATTEMPTED = "not attempted"


class Verdict(NamedTuple):
    outcome: Outcome
    reason: str

    def __bool__(self) -> bool:
        return self.outcome is Outcome.RIGHT

    def __repr__(self) -> str:
        return f"{self.outcome.capitalize()}. {self.reason}"


def judged(right: bool, reason: str) -> Verdict:
    return Verdict(Outcome.RIGHT if right else Outcome.WRONG, reason)


class Option(NamedTuple):
    text: str
    right: bool
    reason: str
    picture: Card | Signal | None = None
    """Shown in place of the text."""


@dataclass(frozen=True)
class Choose:
    options: Sequence[Option]
    conceal: bool = False
    """The table hides who has won, and the score, until this is answered."""

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)

    @property
    def solution(self) -> str:
        return next((option.text for option in self.options if option.right), "")

    def check(self, answer: str, reader: Reader) -> Verdict:
        def plain(text: str) -> list[str]:
            return [word for word in words(text) if word not in {"a", "point", "points"}] or words(text)

        readings: tuple[Callable[[str], object], ...] = (str.strip, plain, reader.cards, signals.read)
        for reading in readings:
            same = [option for option in self.options if _alike(reading, answer, option.text)]
            if len(same) == 1:
                return judged(same[0].right, same[0].reason)
        near = [option for option in self.options if set(plain(answer)) <= set(plain(option.text))]
        if len(near) == 1:
            return judged(near[0].right, near[0].reason)
        offered = listed((f"“{option.text}”" for option in near or self.options), "or")
        raise Ambiguous(f"That could mean {offered}.") if near else Unreadable(f"Answer {offered}.")


def _alike(reading: Callable[[str], object], first: str, second: str) -> bool:
    with suppress(Refused):
        return reading(first) == reading(second)
    return False


@dataclass(frozen=True)
class Select:
    cards: Sequence[Card]
    """Those on offer: your hand in a deal, or every face-up card of a spread."""
    answer: Sequence[Card]
    judge: Callable[[Sequence[Card]], Verdict]
    choices = ()

    @property
    def solution(self) -> str:
        return written(self.answer)

    def check(self, answer: str, reader: Reader) -> Verdict:
        return self.judge(_among(reader.cards(answer), self.cards))


def select_all(
    cards: Sequence[Card], fits: Callable[[Card], bool], explain: Callable[[Card], str], moral: str
) -> Select:
    """Pick every card that `fits`. `explain` says why one card does or does not."""
    wanted = [card for card in cards if fits(card)]

    def judge(picked: Sequence[Card]) -> Verdict:
        if extra := without(picked, wanted):
            return judged(False, explain(extra[0]))
        if missed := without(wanted, picked):
            return judged(False, f"You have missed {counted(len(missed), 'card')}. {explain(missed[0])}")
        return judged(True, moral)

    return Select(cards, wanted, judge)


@dataclass(frozen=True)
class Order:
    cards: Sequence[Card]
    strength: Callable[[Card], int]
    explain: Callable[[Card, Card], str]
    """Why the first card comes before the second."""
    moral: str
    choices = ()

    @property
    def answer(self) -> list[Card]:
        return sorted(self.cards, key=self.strength, reverse=True)

    @property
    def solution(self) -> str:
        return written(self.answer)

    def check(self, answer: str, reader: Reader) -> Verdict:
        cards = _among(reader.cards(answer), self.cards)
        if missed := without(self.cards, cards):
            return judged(False, f"Place all {len(self.cards)} cards: the {missed[0].name} is left out.")
        for first, second in pairwise(cards):
            if self.strength(first) < self.strength(second):
                return judged(False, self.explain(second, first))
        return judged(True, self.moral)


def _among(cards: Sequence[Card], offered: Sequence[Card]) -> Sequence[Card]:
    if extra := without(cards, offered):
        raise Unreadable(f"There is no {'other ' * (extra[0] in offered)}{extra[0].name} to pick here.")
    return cards


@dataclass(frozen=True)
class Play:
    deal: Deal
    judge: Callable[[Any, Any], Verdict]
    """Given a deal and a legal move in it. A move is right if the goal can still be met after it."""
    others: Callable[[Any], Deal] = lambda deal: deal
    """Plays the other seats after your move: up to your next turn, in a line."""
    turns: int = 1
    """More than one makes the answer a line of cards."""

    def __post_init__(self) -> None:
        if self.deal.to_move != 0:
            raise Impossible("This goal asks for your move, but in this position it is not your turn.")

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(map(str, self.deal.legal_moves())) if self.turns == 1 else ()

    @property
    def line(self) -> tuple[str, ...]:
        """The solution, move by move."""
        deal, line = self.deal, list[str]()
        for _ in range(self.turns):
            move: Move | None = next((move for move in deal.legal_moves() if self.judge(deal, move)), None)
            if move is None:
                return ()
            line.append(str(move))
            deal = self.others(deal.play(str(move)))
        return tuple(line)

    @property
    def solution(self) -> str:
        return ", ".join(self.line)

    def step(self, deal: Deal, move: str) -> tuple[Verdict, Deal]:
        """The verdict on one move, and the deal that follows it."""
        after = deal.play(move)
        return self.judge(deal, after.moves[-1]), self.others(after)

    def check(self, answer: str, reader: Reader) -> Verdict:
        line = [answer] if self.turns == 1 else list(map(str, reader.cards(answer)))
        if len(line) > self.turns:
            raise Unreadable(f"That is {counted(len(line), 'card')}; this asks for {self.turns}.")
        deal = self.deal
        for move in line:
            verdict, deal = self.step(deal, move)
            if not verdict:
                return verdict
        if len(line) < self.turns:
            return judged(False, f"Good so far, but name all {counted(self.turns, 'card')}, in order.")
        return verdict


type Task = Choose | Select | Order | Play
