"""Fits the Bezique expert's weights by temporal-difference learning from self-play, then against club."""

from collections import deque
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from typing import NamedTuple

import numpy as np

from tests.strength.bezique_selfplay import Deals
from tests.strength.bezique_sparring import Sparring, Trapping
from tests.strength.bezique_tells import Factors
from tests.strength.learning import Network
from tutor.bezique import HOUSE, STANDARD, Rules
from tutor.bezique.players.network import UNIT
from tutor.bezique.players.tells import ROWS
from tutor.bezique.rules import LAST_DRAW

ROUNDS = 2000
SELF_PLAY, SPARRING = 50, 1200
"""Where self-play ends, and where the club player's seat stops playing the play-off perfectly."""
STUDY = 200
"""The tells are fitted in this many rounds."""
DEALS, WORKERS = 1024, 2
"""In each round, each worker plays this many deals."""
SOLVED = 128
"""Solving a play-off costs more than playing the rest of the deal, so only this many of them are."""
HIDDEN = (128, 32)
TRACE = 0.6
MINIBATCH = 3072
UPDATES = 48
RATE = 0.0015
MEMORY = 16
"""How many workers' batches are learnt from. Each has one trump suit and one set of rules."""


def lessons(deals):
    """Each position reached, with its λ-return: a blend of the estimates that followed it."""
    later = np.full((2, len(deals.all)), np.nan, np.float32)
    later[:, :SOLVED] = deals.play_off(SOLVED) * np.array([[1], [-1]])
    inputs, targets = [], []
    for step in reversed(deals.steps):
        target = later[step.seat, deals.all]
        known = ~np.isnan(target)
        own = known & (step.seat != deals.club_seat)
        inputs.append(step.inputs[own])
        targets.append((target - step.banked)[own])
        blend = np.where(known, TRACE * target + (1 - TRACE) * step.expected, step.expected)
        later[step.seat, deals.all] = blend + step.regret
    return np.vstack(inputs), np.concatenate(targets).astype(np.float32)[:, None] / UNIT


def some_rules(chance):
    """Mostly the two named sets, but enough others that the weights suit any."""
    mixed = Rules(
        bezique=str(chance.choice(["QS JD", "QS KH", "QC JH", "AS 10D", "9C KD"])),
        sequence=int(chance.choice([50, 150, 250, 500])),
        must_win=bool(chance.integers(2)),
        seven=str(chance.choice(["exchange", "at_once"])),
        last_trick=int(chance.choice([24, 32])),
    )
    return (STANDARD, HOUSE, mixed)[chance.choice(3, p=(0.75, 0.17, 0.08))]


class Fitted(NamedTuple):
    network: Network
    factors: Factors

    def as_json(self):
        return self.network.as_json(tells=self.factors.table[:ROWS].round(1))


def played(expert, done, worker):
    """One worker's lessons from a round, and its counts for the tells."""
    chance = np.random.default_rng([done, worker])
    kind = Deals if done < SELF_PLAY else Sparring if done < SPARRING else Trapping
    expert.factors.fitting = done < STUDY
    deals = kind(DEALS, "SHCD"[(done + 2 * worker) % 4], some_rules(chance), *expert, chance, noise=1)
    for trick in range(1, LAST_DRAW + 1):
        deals.trick(trick)
    return lessons(deals), expert.factors.counts


def fit(rounds):
    """Yields the expert after each round. The workers play one round while the last is being learnt."""
    chance, factors, recent = np.random.default_rng(1), Factors(), deque(maxlen=MEMORY)
    probe = Deals(1, "H", STANDARD, lambda inputs: inputs, factors, chance, noise=0)
    probe.trick(1)
    learner = Network((probe.steps[0].inputs.shape[1], *HIDDEN, 1), chance)
    # The expert follows the learner's running average, which is steadier.
    expert = Fitted(deepcopy(learner), factors)
    with ProcessPoolExecutor(WORKERS) as pool:
        for done in range(rounds):
            games = [pool.submit(played, deepcopy(expert), done, worker) for worker in range(WORKERS)]
            for _ in range(UPDATES * bool(recent)):
                share = MINIBATCH // len(recent)
                picks = [(table, chance.integers(len(table[0]), size=share)) for table in recent]
                inputs, targets = (np.vstack([table[column][at] for table, at in picks]) for column in (0, 1))
                learner.learn(learner(inputs) - targets, RATE * (1.02 - done / rounds))
                expert.network.follow(learner, max(0.005, 1 / (15 + done)))
            tables, counts = zip(*(game.result() for game in games), strict=True)
            recent += tables
            factors.correct(sum(counts), 0.5 * (1 - done / STUDY))
            yield expert
