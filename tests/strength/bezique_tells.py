"""Reads tells in array deals, and fits their factors until the expected cards match the real ones."""

from functools import cache
from itertools import product

import numpy as np

from tutor.bezique.players import tells
from tutor.bezique.players.tells import COLUMNS, KINDS, PHASES, ROWS, Play

NO_LEAD = len(KINDS)
LIMITS = (-3, 1.5)
"""In powers of two. People are less regular than the club player, so no one choice rules a card out."""
DOUBT = 30
"""Added to both counts, so that a rare case moves slowly."""


@cache
def play_rows(trump):
    """`tells.rows` by phase, card led, card played and card held. Row `ROWS` stands for no clue."""
    plays = (Play(played, led, phase) for phase, led, played in product(range(PHASES), (*KINDS, None), KINDS))
    rows = [[(*tells.rows(card, play, trump), ROWS)[:2] for card in KINDS] for play in plays]
    return np.int16(rows).reshape(PHASES, NO_LEAD + 1, len(KINDS), len(KINDS), 2)


class Factors:
    """The table of `tells`, in powers of two, and the counts that correct it."""

    def __init__(self, table=None):
        self.table = np.zeros((ROWS + 1, COLUMNS), np.float32)
        self.table[:ROWS] = 0 if table is None else table
        self.counts = np.zeros((2, self.table.size))
        self.fitting = False

    def count(self, cells, real, expected):
        for counts, cards in zip(self.counts, (real, expected), strict=True):
            counts += np.bincount(cells.ravel(), cards.repeat(cells.shape[-1]), self.table.size)

    def correct(self, counts, rate):
        real, expected = counts.reshape(2, *self.table.shape)[:, :ROWS] + DOUBT
        self.table[:ROWS] = np.clip(self.table[:ROWS] + rate * np.log2(real / expected), *LIMITS)
