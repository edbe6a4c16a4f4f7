"""What the expert knows and supposes before it looks at any move."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.bezique.pack import PACK, RANKS
from tutor.bezique.players.bits import TWINS, every
from tutor.bezique.players.prospects import ONE_DEAL, Counting, Holding, goals
from tutor.bezique.players.tells import KINDS, Reading
from tutor.bezique.rules import LAST_DRAW, Rules
from tutor.cards import FRENCH_SUITS, Card

GRADES = (*((rank,) for rank in RANKS[:5]), RANKS[5:])
TINY = 1e-4
"""Keeps a share of no cards from dividing by zero."""


class Scene(NamedTuple):
    """What one player knows that their choice of move does not change."""

    trump: str
    rules: Rules
    trick: int
    theirs: Holding
    """Only the cards that have been seen."""
    unseen: int
    held: Sequence[float]
    """For each kind of card, how many they are likely to have hidden."""
    lean: Mapping[int, float]
    """For each part of a meld, how much likelier its unseen cards are in the stock than others are."""


class Sets(NamedTuple):
    trumps: int
    seven: int
    grades: tuple[int, ...]
    """Trumps by rank, then plain cards by rank, with the three low ranks together."""
    plain: tuple[int, ...]
    aces: int
    tens: int
    low: int


@lru_cache(maxsize=4)
def sets(trump: str) -> Sets:
    suits = {suit: every(card for card in PACK if card.suit == suit) for suit in FRENCH_SUITS}
    trumps = suits.pop(trump)
    ranks = [every(card for card in PACK if card.rank in grade) for grade in GRADES]
    grades = (*(cards & trumps for cards in ranks), *(cards & ~trumps for cards in ranks))
    return Sets(
        trumps, every([Card("7", trump)]), grades, tuple(suits.values()), ranks[0], ranks[1], ranks[-1]
    )


def hidden(trick: int, unseen: int, counting: Counting) -> int:
    """How many of the unseen cards are in the other hand."""
    return counting.size(unseen) - 2 * (LAST_DRAW - trick) - 1


@lru_cache(maxsize=256)
def _kinds(cards: int) -> list[int]:
    return [at for at, card in enumerate(KINDS) if TWINS[card] & cards]


def likely(held: Sequence[float], cards: int) -> float:
    """How many of `cards` they are likely to have hidden."""
    return sum(held[at] for at in _kinds(cards))


def chances(weights: Sequence[float], unseen: int, hidden: int, counting: Counting = ONE_DEAL) -> list[float]:
    """For each kind, the chance that an unseen copy is among their `hidden` cards."""
    copies = [counting.size(unseen & TWINS[card]) for card in KINDS]
    pool = counting.size(unseen)
    odds = (hidden + TINY) / (pool - hidden)
    scale = odds * pool / sum(count * weight for count, weight in zip(copies, weights, strict=True))
    for _ in range(2):  # until the chances add up to `hidden`, near enough
        held = sum(
            count - count / (1 + scale * weight) for count, weight in zip(copies, weights, strict=True)
        )
        scale = scale * odds * (pool - held + TINY) / (held + TINY)
    return [1 - 1 / (1 + scale * weight) for weight in weights]


def set_scene(
    trump: str,
    rules: Rules,
    trick: int,
    theirs: Holding,
    unseen: int,
    reading: Reading,
    counting: Counting = ONE_DEAL,
) -> Scene:
    size, in_hand = counting.size, hidden(trick, unseen, counting)
    each = chances(reading.weights, unseen, in_hand, counting)
    held = [chance * size(unseen & TWINS[card]) for chance, card in zip(each, KINDS, strict=True)]
    in_stock = 1 - in_hand / size(unseen)
    parts = {cards for goal in goals(trump, rules) for cards, _ in goal.parts}
    lean = {cards: (1 - likely(held, cards) / (size(unseen & cards) + TINY)) / in_stock for cards in parts}
    return Scene(trump, rules, trick, theirs, unseen, held, lean)
