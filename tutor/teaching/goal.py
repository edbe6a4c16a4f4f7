"""A goal is data: the name of a function that turns a position into a task, and its arguments."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, NamedTuple

from tutor.errors import Impossible
from tutor.teaching.games import game_of
from tutor.teaching.spread import Position
from tutor.teaching.tasks import Task

_GOALS: dict[str, Callable[..., Task]] = {}


class Goal(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]

    def task(self, position: Position) -> Task:
        if self.name not in _GOALS:
            raise Impossible(f"There is no goal called {self.name!r:.40}.")
        make = _GOALS[self.name]
        needs = next(iter(make.__annotations__.values()))
        if isinstance(needs, type) and not isinstance(position, needs):
            kind = f"{game_of(position.rules).title()} {type(position).__name__.lower()}"
            raise Impossible(f"The goal {self.name} does not suit this {kind}.")
        return make(position, *self.arguments, **self.keywords)


def goal[Where, **Given](make: Callable[Concatenate[Where, Given], Task]) -> Callable[Given, Goal]:
    """Lets `make(position, ...)` be written without its position. Its other arguments must suit JSON."""
    if _GOALS.setdefault(make.__name__, make).__module__ != make.__module__:
        raise NameError(f"Two goals are called {make.__name__}.")

    @wraps(make)
    def named(*arguments: Given.args, **keywords: Given.kwargs) -> Goal:
        return Goal(make.__name__, arguments, keywords)

    return named
