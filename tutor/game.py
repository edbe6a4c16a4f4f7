"""What the two games have in common."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from tutor.cards import Card
from tutor.errors import Impossible

MAX_DEAL_NUMBER = 999_999_999

LEVELS = ("beginner", "club", "expert")

type Score = tuple[int, int]
type Start = tuple[tuple[str, Any], ...]
"""The arguments that first made a deal. With its moves, they are all that saving it takes."""


class Rule(NamedTuple):
    number: int
    title: str
    text: str


class Event(NamedTuple):
    """Something that happened. Only `seat` sees the cards of a `secret` one."""

    kind: str
    seat: int | None
    cards: tuple[Card, ...] = ()
    points: int = 0
    name: str = ""
    secret: bool = False


MOVE_EVENTS = ("played", "chant", "no chant", "discarded")
"""The kinds of event in which a player parts with a card or answers the chant."""


class Reason(NamedTuple):
    """Something the coach can say about a move. `kind` and `cards` are its claim, for tests to check."""

    kind: str
    text: str
    lesson: str
    cards: tuple[Card, ...] = ()


def witnessed(events: Iterable[Event], seat: int) -> tuple[Event, ...]:
    return tuple(
        event._replace(cards=()) if event.secret and event.seat != seat else event for event in events
    )


def added(scores: Iterable[Score]) -> Score:
    ours, theirs = zip((0, 0), *scores, strict=True)
    return sum(ours), sum(theirs)


def ahead(score: Score) -> int | None:
    return None if score[0] == score[1] else int(score[1] > score[0])


def deal_number(seed: int, deals_played: int) -> int:
    """The number of a game's next deal. Its first deal has the game's own number."""
    return (seed + deals_played * 1_000_003) % (MAX_DEAL_NUMBER + 1)


def check_number(what: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise Impossible(f"{what} must be a whole number from {low:,} to {high:,}, not {value!r:.40}.")


def check_rules(rules: object, kind: type) -> None:
    if not isinstance(rules, kind):
        raise Impossible(f"The rules must be this game's, such as its STANDARD, not {rules!r:.40}.")


def check_options(rules: object, options: Mapping[str, tuple[object, ...]]) -> None:
    for name, values in options.items():
        if (value := getattr(rules, name)) not in values:
            allowed = " or ".join(map(repr, values))
            raise Impossible(f"The option {name} must be {allowed}, not {value!r:.40}.")
