"""Cards of both packs, and shuffling."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from tutor.errors import Impossible
from tutor.wording import NUMBERS, counted, listed

FRENCH_SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
SPANISH_SUITS = ("coins", "cups", "batons", "swords")
RANK_NAMES = {str(pips): NUMBERS[pips] for pips in range(2, 11)} | {
    "A": "ace",
    "K": "king",
    "Q": "queen",
    "J": "jack",
    "cavaliere": "cavalière",
}


class Card(NamedTuple):
    """`Card("Q", "S")` is French-suited; `Card("king", "cups")` is Spanish-suited."""

    rank: str
    suit: str

    @property
    def french(self) -> bool:
        return self.suit in FRENCH_SUITS

    @property
    def rank_name(self) -> str:
        return RANK_NAMES.get(self.rank, self.rank)

    @property
    def suit_name(self) -> str:
        return FRENCH_SUITS.get(self.suit, self.suit)

    @property
    def name(self) -> str:
        return f"{self.rank_name} of {self.suit_name}"

    def __repr__(self) -> str:
        return self.rank + self.suit if self.french else f"{self.rank}-{self.suit}"


class Hand(tuple[Card, ...]):
    """Some cards in order. A type of its own, so that a notebook can draw it."""

    __slots__ = ()

    def __repr__(self) -> str:
        return written(self)


def written(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards))


def shuffled[T](things: Iterable[T], chance: Random) -> list[T]:
    # Only `random()` is promised to repeat across Python versions, and deal numbers must.
    return sorted(things, key=lambda _: chance.random())


def without[T](things: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """`things` less one copy of each of `gone` that is there."""
    left = list(things)
    for thing in gone:
        if thing in left:
            left.remove(thing)
    return tuple(left)


def places_among[T](things: Iterable[T], offered: Sequence[T]) -> tuple[int, ...]:
    """Where `things` lie among `offered`, twins in different places."""
    places: list[int] = []
    for thing in things:
        places.append(next(at for at, other in enumerate(offered) if other == thing and at not in places))
    return tuple(places)


def swapped[T](by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def rest_of(pack: Sequence[Card], used: Iterable[Card]) -> tuple[Card, ...]:
    """What `pack` still holds once `used` are out. Refuses a card used too often."""
    wanted, held = Counter(used), Counter(pack)
    if extra := wanted - held:
        card = next(iter(extra))
        raise Impossible(
            f"The {card.name} appears {counted(wanted[card], 'time')}, "
            f"but the pack has {NUMBERS[held[card]]}."
        )
    return tuple((held - wanted).elements())


def check_whole(pack: Sequence[Card], cards: Sequence[Card]) -> None:
    if missing := rest_of(pack, cards):
        examples = listed(f"the {card.name}" for card in missing[:3])
        raise Impossible(
            f"The pack needs {len(pack)} cards, but this one has {len(cards)}. "
            f"It lacks {examples}{', among others' if len(missing) > 3 else ''}."
        )
