from dataclasses import replace
from random import Random

import pytest

from tutor.bezique import HOUSE, PACK, STANDARD, Deal, choose_move

RULES = [
    STANDARD,
    HOUSE,
    *(replace(STANDARD, **{name: value}) for name, value in vars(HOUSE).items() if name != "target"),
    replace(HOUSE, bezique="9C KD", sequence=1000),
]
"""Both sets, each house rule by itself, and a set that fitting hardly met."""


def _states(number):
    """A deal between mixed players. Every third has its high cards near the top, so that melds crowd."""
    chance, crowded = Random(number), number % 3 == 0
    pack = sorted(PACK, key=lambda card: chance.random() + 0.6 * crowded * (card.rank in {"9", "8"}))
    deal = Deal.from_pack(pack, RULES[number % len(RULES)], number // len(RULES) % 2)
    while (mover := deal.to_move) is not None:
        yield deal
        deal = deal.play(choose_move(deal.view(mover), chance.choice(("beginner", "club", "club")), number))


@pytest.fixture(scope="session")
def deals():
    """Every position of two deals under each of `RULES`."""
    return [deal for number in range(2 * len(RULES)) for deal in _states(number)]
