"""The melds that a hand is working towards, and the chance of completing each."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from tutor.bezique.melds import BEZIQUES, FOURS, Held, Meld, patterns
from tutor.bezique.pack import PACK
from tutor.bezique.players.bits import every, spare_bit
from tutor.bezique.rules import Rules

STEPS = tuple(divmod(step, 2) for step in range(5))
"""Each class of meld, with each level that a card can rise above in it."""


class Goal(NamedTuple):
    meld: Meld
    parts: tuple[tuple[int, int], ...]
    """Sets of cards, each with how many of them the meld takes."""

    @property
    def step(self) -> int:
        return STEPS.index((self.meld.group, self.meld.level - 1))


class Holding(NamedTuple):
    """A hand as sets of bits."""

    cards: int
    shown: int
    spent: tuple[int, ...]
    """For each of `STEPS`, the cards that can no longer score there."""


@cache
def odds(need: int, outs: int, draws: int, unseen: int) -> float:
    """The chance that `draws` of the `unseen` cards include `need` or more of the `outs` among them."""
    draws, outs = min(draws, unseen), min(outs, unseen)
    misses = sum(comb(outs, hits) * comb(unseen - outs, draws - hits) for hits in range(min(need, draws + 1)))
    return 1 - misses / comb(unseen, draws)


class Counting(NamedTuple):
    """All that is needed beyond arithmetic. Fitting swaps in array versions, to play many deals at once."""

    size: Callable[[int], int] = int.bit_count
    odds: Callable[[int, int, int, int], float] = odds


ONE_DEAL = Counting()


@lru_cache(maxsize=16)
def goals(trump: str, rules: Rules) -> tuple[Goal, ...]:
    """The three plain marriages, then the royal one, the sequence, both beziques and the fours."""
    found: dict[Goal, None] = {}
    for cards, meld in patterns(trump, rules).items():
        if meld.group == FOURS:
            parts = [(every(card for card in PACK if card.rank == cards[0].rank), len(cards))]
        else:
            parts = [(every([card]), copies) for card, copies in Counter(cards).items()]
        found[Goal(meld, tuple(parts))] = None
    return tuple(sorted(found, key=lambda goal: goal.meld.name != "marriage"))


def holding(hand: Iterable[Held]) -> Holding:
    cards, shown, spent = 0, 0, [0] * len(STEPS)
    for held in hand:
        bit = spare_bit(held.card, cards)
        cards |= bit
        shown |= bit * held.shown
        if held.on_table:
            for step, (group, level) in enumerate(STEPS):
                spent[step] |= bit * (held.levels[group] > level)
    return Holding(cards, shown, tuple(spent))


def prospect(
    goal: Goal,
    hand: Holding,
    unseen: int,
    draws: int,
    counting: Counting = ONE_DEAL,
    lean: Mapping[int, float] | None = None,
) -> tuple[int, float]:
    """How many cards `hand` lacks for `goal`, and the chance that `draws` more cards bring them.

    `lean` scales the chance of each part, where the draws are known not to be even.
    """
    size, odds = counting
    free, pool = hand.cards & ~hand.spent[goal.step], size(unseen)
    lacking, chance = 0, 1.0
    for cards, wanted in goal.parts:
        need = wanted - size(free & cards)
        need = need * (need > 0)
        lacking = lacking + need
        chance = chance * odds(need, size(unseen & cards), draws, pool)
        if lean:
            chance = chance * (1 + (lean[cards] - 1) * (need > 0))
    if (goal.meld.group, goal.meld.level) == (BEZIQUES, 2):
        two_singles = size(hand.cards & hand.spent[goal.step - 1]) == 4
        return lacking + 4 * two_singles, chance * (1 - two_singles)
    return lacking, chance
