"""Fits the Aluette expert's weights by self-play (proximal policy optimisation).

A critic, which sees all four hands, takes most of the luck out of each result. It is not shipped.
"""

from copy import deepcopy

import numpy as np

from tests.strength.aluette_batch import Batch, next_step
from tests.strength.learning import Network, stacked
from tutor.aluette.players import club
from tutor.aluette.players.features import TRAITS, describe
from tutor.aluette.players.sight import DOUBLE, Player, Sight, Told
from tutor.aluette.rules import TRICKS

ROUNDS = 1950
FIRST_ROUNDS = 750
"""The rounds after these have more signals in them."""
WARM_UP = 40
"""Rounds in which a new critic catches up with a trained player."""
DEALS = 1024
"""Played between rounds of learning."""
MINIBATCH = 2048
HIDDEN = (96, 48)
TRACE = 0.88
CLIP = 0.25
TABLES = {(0, 0, 0, 0): 0.36, (1, 0, 1, 0): 0.27, (0, 1, 0, 1): 0.27} | dict.fromkeys(
    [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)], 0.025
)
"""Which seats the club player takes, and how often: the expert must also suit people who play by the book."""


def policy(outputs, traits, allowed):
    scores = np.where(allowed, (traits @ outputs[:, :TRAITS, None])[..., 0], -1e4)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def described(sight, size):
    position, choices = describe(sight)
    traits, allowed = np.zeros((size, TRICKS, TRAITS), np.float32), np.zeros((size, TRICKS), bool)
    flat = stacked([number for choice in choices for number in choice], size)
    traits[:, : len(choices)] = flat.T.reshape(size, -1, TRAITS)
    for index in range(len(choices)):
        last = sight.chanting or index == len(choices) - 1
        allowed[:, index] = last or sight.hand[index] != sight.hand[index + 1]
    return stacked(position, size).T, traits, allowed


def club_choices(sight, rows):
    def each(*columns):
        return zip(*(column[rows].tolist() for column in columns), strict=True)

    def players(player):
        told = zip(each(*player.told.named), each(*player.told[1:]), strict=True)
        facts = zip(each(*player[:-1]), told, strict=True)
        return [Player(*own, Told(named, *rest)) for own, (named, rest) in facts]

    tables = zip(*map(players, sight.players), strict=True)
    return [
        hand.index(club.strength(Sight(hand, (), sight.place, top, False, mordienne, table)))
        for hand, (top, mordienne), table in zip(
            each(*sight.hand), each(sight.top, sight.mordienne), tables, strict=True
        )
    ]


def chant_habit(sight):
    """People agree to the chant with weak hands. Left to themselves, experts would learn never to agree."""
    agree = np.clip(1.15 - 0.25 * sum(card >= DOUBLE for card in sight.hand), 0.25, 0.9)
    return np.pad(np.stack([1 - agree, agree], 1), ((0, 0), (0, TRICKS - 2)))


def experience(actor, critic, chance, signal_rate):
    """One batch of self-play, as a table with a row for each decision."""
    batch, turns = Batch(DEALS, chance, signal_rate), []
    # Some seats blunder often, as people do. That also shows what bad moves cost.
    slips = chance.choice(np.float32([0.01, 0.25]), (DEALS, 4), p=(0.92, 0.08))
    clubs = chance.choice(list(TABLES), DEALS, p=list(TABLES.values())).astype(bool)
    steps, choice, rows = batch.play(), None, batch.rows
    while step := next_step(steps, choice):
        mover, sight, active = step
        position, traits, allowed = described(sight, DEALS)
        by_book = clubs[rows[:, None], (mover[:, None] + np.arange(4)) % 4]
        everything = np.hstack([position, batch.hidden(mover), by_book])
        odds, slip = policy(actor(position), traits, allowed), slips[rows, mover, None]
        tried = (1 - slip) * odds + slip * allowed / allowed.sum(1, keepdims=True)
        if sight.chanting:
            tried = 0.3 * odds + 0.7 * chant_habit(sight)
        totals = tried.cumsum(1)
        choice = (totals > chance.random((DEALS, 1)) * totals[:, -1:]).argmax(1)
        own = sight.chanting | ~by_book[:, 0]
        if not sight.chanting:
            choice[~own] = club_choices(sight, ~own)
        facts = everything, traits, allowed, own, choice, odds[rows, choice], tried[rows, choice]
        turns.append((active, 1 - 2 * (mover % 2), critic(everything)[:, 0], facts))
    table, outlook = [], batch.points
    for active, side, worth, facts in reversed(turns):
        gain = side * outlook - worth
        row = *facts, gain.astype(np.float32), (worth + gain).astype(np.float32)
        table.append(row if active.all() else [column[active] for column in row])
        outlook = np.where(active, side * (worth + TRACE * gain), outlook)
    return [np.concatenate(column) for column in zip(*table, strict=True)]


def learn(actor, critic, table, rate, entropy):
    everything, _, _, own, *_, worth = table
    critic.learn(critic(everything) - worth[:, None], rate)
    everything, traits, allowed, _, choice, before, tried, gain, worth = (column[own] for column in table)
    rows = np.arange(len(choice))
    outputs = actor(everything[:, : len(actor.weights[0])])
    odds = policy(outputs, traits, allowed)
    now, logs = odds[rows, choice], np.log(odds + 1e-12)
    ratio = now / (before + 1e-12)
    push = np.where(gain > 0, ratio < 1 + CLIP, ratio > 1 - CLIP) * gain * np.minimum(now / tried, 3)
    unusual = traits[rows, choice] - (odds[:, None] @ traits)[:, 0]
    spread = odds * (logs - (odds * logs).sum(1, keepdims=True))
    # The outputs: which traits to prefer, what each trait is worth in points, and the position's worth.
    error = np.hstack(
        [
            entropy * (spread[:, None] @ traits)[:, 0] - push[:, None] * unusual,
            0.3 * ((outputs[:, TRAITS:-1] * unusual).sum(1) - gain)[:, None] * unusual,
            0.15 * (outputs[:, -1] - worth)[:, None],
        ]
    )
    actor.learn(error, rate)


def train(actor, rounds, chance, signal_rate, entropy, warm_up=0):
    """Yields `actor` after each round."""
    hidden = Batch(1, np.random.default_rng(0)).hidden(np.zeros(1, int)).shape[1]
    critic = Network((len(actor.weights[0]) + hidden + 4, *HIDDEN, 1), chance)
    for done in range(rounds):
        to_go = 1 - done / rounds
        table = experience(actor, critic, chance, signal_rate)
        order, pupil = chance.permutation(len(table[0])), deepcopy(actor) if done < warm_up else actor
        for rows in np.array_split(order, len(order) // MINIBATCH):
            learn(pupil, critic, [column[rows] for column in table], 0.002 * to_go, 0.002 + entropy * to_go)
        yield actor


def with_more_signals(weights, rounds):
    return train(Network.from_json(weights), rounds, np.random.default_rng(2), 0.75, 0.008, WARM_UP)


def fit(rounds):
    """Yields the network after each round."""
    chance = np.random.default_rng(1)
    _, sight, _ = next(Batch(1, chance).play())
    actor = Network((len(describe(sight)[0]), *HIDDEN, 2 * TRAITS + 1), chance)
    yield from train(actor, min(rounds, FIRST_ROUNDS), chance, 0.55, 0.018)
    yield from with_more_signals(actor.as_json(), rounds - FIRST_ROUNDS)
