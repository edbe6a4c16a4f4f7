"""Fits the Bezique expert's weights by temporal-difference learning from self-play, then against club."""

from collections import deque
from copy import deepcopy

import numpy as np

from tests.strength.bezique_selfplay import Deals
from tests.strength.bezique_sparring import Sparring
from tests.strength.learning import Network
from tutor.bezique import HOUSE, STANDARD, Rules
from tutor.bezique.players.network import UNIT
from tutor.bezique.rules import LAST_DRAW

ROUNDS = 920
SELF_PLAY = 320
"""The rounds after these are played against the club player."""
DEALS = 1024
"""Played between rounds of learning."""
SOLVED = 128
"""Solving a play-off costs more than playing the rest of the deal, so only this many of each round are."""
HIDDEN = (96, 32)
TRACE = 0.6
MINIBATCH = 2048
UPDATES = 48
RATE = 0.003
MEMORY = 10
"""How many rounds of play are learnt from. Each has one trump suit and one set of rules."""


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


def train(learner, kind, rounds, rate, chance):
    """Yields the network after each round of `kind`, which is `Deals` or `Sparring`."""
    # The player follows the learner's running average, which is steadier.
    player, recent = deepcopy(learner), deque(maxlen=MEMORY)
    for done in range(rounds):
        deals = kind(DEALS, "SHCD"[done % 4], some_rules(chance), player, chance, noise=1)
        for trick in range(1, LAST_DRAW + 1):
            deals.trick(trick)
        recent.append(lessons(deals))
        for _ in range(UPDATES):
            picks = [
                (table, chance.integers(len(table[0]), size=MINIBATCH // len(recent))) for table in recent
            ]
            inputs, targets = (np.vstack([table[column][at] for table, at in picks]) for column in (0, 1))
            learner.learn(learner(inputs) - targets, rate * (1.02 - done / rounds))
            player.follow(learner, max(0.005, 1 / (15 + done)))
        yield player


def spar(weights, rounds):
    return train(Network.from_json(weights), Sparring, rounds, RATE / 2, np.random.default_rng(2))


def fit(rounds):
    """Yields the network after each round."""
    chance = np.random.default_rng(1)
    probe = Deals(1, "H", STANDARD, lambda inputs: inputs, chance, noise=0)
    probe.trick(1)
    learner = Network((probe.steps[0].inputs.shape[1], *HIDDEN, 1), chance)
    for player in train(learner, Deals, min(rounds, SELF_PLAY), RATE, chance):
        yield player
    yield from spar(player.as_json(), rounds - SELF_PLAY)
