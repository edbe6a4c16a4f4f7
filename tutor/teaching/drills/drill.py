"""What a drill is."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from tutor.cards import shuffled
from tutor.teaching.goal import Goal
from tutor.teaching.spread import Position

type Posed = tuple[str, Position, Goal]


class Drill(NamedTuple):
    title: str
    pose: Callable[[Random, Any], Posed]
    """Makes a question under some rules. It may raise `Impossible` to be dealt another."""
    rule: str
    lesson: str
    hints: tuple[str, ...]
    show: str = ""


def some[T](things: Iterable[T], count: int, chance: Random) -> list[T]:
    return shuffled(things, chance)[:count]


def one[T](things: Iterable[T], chance: Random) -> T:
    return shuffled(things, chance)[0]
