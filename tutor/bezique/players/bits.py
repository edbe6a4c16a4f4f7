"""Sets of cards as integers, with one bit for each of the 64 cards in the pack."""

from collections.abc import Iterable

from tutor.bezique.pack import PACK
from tutor.cards import Card

TWINS = {card: 3 << PACK.index(card) for card in PACK}


def every(cards: Iterable[Card]) -> int:
    """Both copies of each of `cards`."""
    return sum(TWINS[card] for card in set(cards))


def spare_bit(card: Card, taken: int) -> int:
    """The bit of the first copy of `card` that is not in `taken`."""
    free = TWINS[card] & ~taken
    return free & -free


def packed(cards: Iterable[Card]) -> int:
    found = 0
    for card in cards:
        found |= spare_bit(card, found)
    return found
