from itertools import product
from random import Random

import pytest

from tutor.aluette import Deal, Rules, choose_move, choose_signal
from tutor.aluette.rules import OPTIONS, SEATS
from tutor.aluette.signals import FORMS

RULES = [Rules(*values) for values in product(*OPTIONS.values())]


def _states(number):
    """A deal under varied rules between mixed players, who also bluff, err and catch signals."""
    chance = Random(number)
    deal = Deal.numbered(number, RULES[number % len(RULES)], number % 4)
    while (mover := deal.to_move) is not None:
        seat = chance.choice(SEATS)
        signal = chance.choice(FORMS) if chance.random() < 0.1 else choose_signal(deal.view(seat))
        if signal and deal.rules.signals:
            deal = deal.signal(seat, signal, chance.choice([None, None, SEATS]))
        yield deal
        level = chance.choice(("beginner", "club", "expert", "expert"))
        eager = deal.stage == "chant" and number % 5 == 0
        deal = deal.play("chant" if eager else choose_move(deal.view(mover), level, number))


@pytest.fixture(scope="session")
def deals():
    """Every position of two deals under every choice of options."""
    return [deal for number in range(2 * len(RULES)) for deal in _states(number)]
