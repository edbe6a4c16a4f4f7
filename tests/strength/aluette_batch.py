"""Many deals of Aluette played in step as arrays, for fitting."""

import numpy as np

from tutor.aluette import PACK, Rules
from tutor.aluette.pack import NAMED, STRENGTH
from tutor.aluette.players.sight import ACE, DOUBLE, LUETTE, STRENGTHS, Player, Sight, Told
from tutor.aluette.players.signalling import mordienne_hand
from tutor.aluette.rules import OPTIONS, SEATS, TRICKS, chanters

CARDS = np.array([STRENGTH[card] for card in PACK], np.float32)
RUNGS = np.array(STRENGTHS, np.float32)
NAMED_RUNGS = np.array([STRENGTH[card] for card in NAMED], np.float32)
CHANTS = OPTIONS["chant"]
DRAWS = np.array([[seat in chanters(3, Rules(chant=chant)) for seat in SEATS] for chant in CHANTS])


def tally(cards):
    return (cards[..., None] == RUNGS).sum(-2, dtype=np.float32)


class Batch:
    """Seat 3 deals. `play` yields (mover, sight, active) for each decision and is sent the choices."""

    def __init__(self, size, chance, signal_rate=0.55):
        self.chance, self.rows = chance, np.arange(size)
        self.cards = chance.permuted(np.tile(CARDS, (size, 1)), axis=1)
        self.hands = -np.sort(-self.cards[:, :36].reshape(size, 4, TRICKS))
        self.chant = chance.choice(3, size, p=(0.7, 0.15, 0.15))
        self.mordienne = chance.random(size) < 0.88
        self.signalling = chance.random(size) < signal_rate
        self.draws = DRAWS[self.chant]
        self.unseen = tally(CARDS) - tally(self.hands)
        self.tricks, self.run, self.table, self.thrown, self.spent, self.refused = np.zeros(
            (6, size, 4), np.float32
        )
        self.front = np.full(size, -1)
        # By watcher and sender: the eight named cards, aces, the shrug, the bitten lip, any signal.
        self.told = np.zeros((size, 4, 4, 12), np.float32)

    def play(self):
        rows, agreed = self.rows, self.draws.any(1)
        for seat in SEATS:
            mover = np.full(len(rows), seat)
            choice = yield mover, self.sight(mover, seat, chanting=True), agreed
            self.refused[:, seat] = agreed & (choice == 0)
            agreed = agreed & (choice == 1)
        self.draws = self.draws & agreed[:, None]
        for turn, seats in enumerate(np.argsort(~self.draws[agreed], stable=True).T[:2]):
            extra = self.cards[agreed, 36 + turn :: 2]
            self.unseen[agreed, seats] -= tally(extra)
            self.hands[agreed, seats] = -np.sort(-np.hstack([self.hands[agreed, seats], extra]))[:, :TRICKS]
        self.signal()
        leader = np.zeros(len(rows), int)
        for left in range(TRICKS, 0, -1):
            for place in SEATS:
                mover, choice = (leader + place) % 4, np.zeros(len(rows), int)
                if left > 1:
                    choice = yield mover, self.sight(mover, place, left), np.ones(len(rows), bool)
                self.lay(mover, choice)
            leader = self.gather(leader)
        taken = self.tricks[rows, self.front]
        doubled = self.mordienne & (taken > 1) & (self.run[rows, self.front] == taken)
        self.points = (self.front >= 0) * (1 + doubled) * (1 - 2 * (self.front % 2))

    def signal(self):
        """Most players tell of every good card, some say less or nothing, and some signals are caught."""
        size, chance = len(self.rows), self.chance
        named, aces = (self.hands[..., None] == NAMED_RUNGS).any(2), (self.hands == ACE).sum(2)
        count, luettes = named.sum(2), (self.hands >= LUETTE).sum(2)
        lip = mordienne_hand(luettes, count, aces) & self.mordienne[:, None]
        sent = np.dstack([named, aces * ((aces > 1) | (count == 0)), count + aces == 0, lip])
        talk = chance.choice([0, 0.5, 1], (size, 4, 1), p=(0.12, 0.13, 0.75)) * self.signalling[:, None, None]
        sent = sent * (chance.random(sent.shape) < talk)
        caught = chance.random((size, 4, 4, 11)) < chance.choice([0, 0.2, 0.5], (size, 1, 1, 1))
        same_team = np.add.outer(SEATS, SEATS) % 2 == 0
        self.told[..., :-1] = sent[:, None] * (caught | same_team[..., None])
        self.told[..., -1] = self.told.any(3)

    def lay(self, mover, choice):
        rows = self.rows
        hand = self.hands[rows, mover]
        card = hand[rows, choice]
        self.hands[rows, mover] = np.where(
            np.arange(TRICKS) < choice[:, None], hand, np.pad(hand[:, 1:], ((0, 0), (0, 1)))
        )
        rung = card.astype(int) - 1
        self.unseen[rows, :, rung] -= 1
        self.unseen[rows, mover, rung] += 1
        self.thrown[rows, mover] = np.maximum(self.thrown[rows, mover], card * (card < self.table.max(1)))
        self.spent[rows, mover] += card >= DOUBLE
        self.table[rows, mover] = card
        high = np.flatnonzero(card >= ACE)
        at = high, slice(None), mover[high], len(RUNGS) - 1 - rung[high]
        self.told[at] = np.maximum(self.told[at] - 1, 0)

    def gather(self, leader):
        best = self.table == self.table.max(1, keepdims=True)
        won = best & (best.sum(1, keepdims=True) == 1)
        ahead = (won & (self.tricks == self.tricks.max(1, keepdims=True))).any(1)
        self.front = np.where(ahead, won.argmax(1), self.front)
        self.tricks, self.run = self.tricks + won, (self.run + 1) * won
        self.table = np.zeros_like(self.table)
        return np.where(won.any(1), won.argmax(1), leader)

    def sight(self, mover, place, left=TRICKS, chanting=False):
        rows, players = self.rows, []
        for step in SEATS:
            at = rows, (mover + step) % 4
            told = self.told[rows, mover, at[1]].T.copy()
            players.append(
                Player(
                    self.tricks[at],
                    self.front == at[1],
                    self.run[at] == self.tricks[at],
                    *(facts[at] for facts in (self.table, self.thrown, self.spent, self.draws, self.refused)),
                    Told(list(told[:8]), *told[8:]),
                )
            )
        hand, unseen = self.hands[rows, mover, :left].T.copy(), self.unseen[rows, mover].T.copy()
        return Sight(list(hand), list(unseen), place, self.table.max(1), chanting, self.mordienne, players)

    def hidden(self, mover):
        """The other three hands, which only the critic is shown."""
        hands = self.hands[self.rows[:, None], (mover[:, None] + np.arange(4)) % 4]
        best = hands[:, :, :4]
        rivals = np.maximum(best[:, [1, 0, 1, 0], :1], best[:, [3, 2, 3, 2], :1])
        parts = hands[:, 1:, [0, 1, 2, 3, 4, 6]] / 8 - 1, best[:, 1:] >= DOUBLE, best[:, :, :3] > rivals
        beats = hands[:, 1:, 0] > self.table.max(1, keepdims=True)
        return np.hstack([*(part.reshape(len(hands), -1) for part in parts), beats], dtype=np.float32)


def next_step(steps, choice):
    try:
        return steps.send(choice)
    except StopIteration:
        return None
