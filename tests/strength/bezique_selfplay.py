"""Plays hundreds of Bezique deals at once, as arrays of bits, for fitting the expert's weights."""

from typing import NamedTuple

import numpy as np

from tests.strength.bezique_tells import NO_LEAD, play_rows
from tests.strength.learning import stacked
from tutor.bezique.players import features, tells
from tutor.bezique.players.bits import TWINS
from tutor.bezique.players.endgame import POINTS, Solver, leads
from tutor.bezique.players.features import Outcome
from tutor.bezique.players.network import UNIT
from tutor.bezique.players.prospects import STEPS, Counting, Holding, goals, odds, prospect
from tutor.bezique.players.scene import Scene, chances, set_scene, sets
from tutor.bezique.players.tells import COLUMNS, FROM_TABLE, KINDS, ROWS, SILENT, TRICKS_PER_PHASE, Reading
from tutor.bezique.rules import HAND, LAST_DRAW, LAST_TRICK, SEVEN

ONE = np.uint64(1)
BRISQUES = sum(bit for bit, points in POINTS.items() if points)
SHAPE = (5, 33, 33, 56)
"""One more than the most that `odds` is asked about: cards needed, outs, draws and unseen cards."""
ODDS = np.full(np.prod(SHAPE), np.nan, np.float32)


def size(cards):
    return np.bitwise_count(cards).astype(np.int32)


def array_odds(need, outs, draws, unseen):
    """Looks `odds` up in a table that fills as it is used."""
    places = (need * SHAPE[1] + outs) * (SHAPE[2] * SHAPE[3]) + (draws * SHAPE[3] + unseen)
    found = ODDS.take(places)
    if not np.isnan(found.sum()):
        return found
    for place in np.unique(places[np.isnan(found)]):
        ODDS[place] = odds(*map(int, np.unravel_index(place, SHAPE)))
    return ODDS.take(places)


MANY_DEALS = Counting(size, array_odds)


def kind(card):
    return size(card - ONE) // 2


def lowest(cards):
    return cards & (~cards + ONE)


# A hand is an array with a column for each deal, and these rows before its `Holding.spent`.
CARDS, SHOWN, SEEN, SPENT = range(4)


def holding(hand):
    return Holding(hand[CARDS], hand[SHOWN], tuple(hand[SPENT:]))


class Choice(NamedTuple):
    """One option for each of some deals."""

    deal: np.ndarray
    hand: np.ndarray
    turn_up: np.ndarray
    points: np.ndarray
    """Scored by the move itself."""
    used: np.ndarray
    """The cards declared."""
    worth: np.ndarray | None = None
    row: np.ndarray | None = None
    """Its place among the inputs last weighed."""

    def only(self, which):
        return Choice(*(None if part is None else part[..., which] for part in self))


class Seen(NamedTuple):
    """The scene from one role in every deal, with the other hand's seen cards and the scene's inputs."""

    role: int
    scene: Scene
    theirs: np.ndarray
    shared: np.ndarray


class Step(NamedTuple):
    """A position that `seat` reached, with its margin so far, and what its choice gave up by exploring."""

    seat: np.ndarray
    inputs: np.ndarray
    banked: np.ndarray
    expected: np.ndarray
    regret: np.ndarray


class Deals:
    SITTING = 0
    """What it costs to draw without declaring."""
    club_seat = -1

    def __init__(self, count, trump, rules, network, factors, chance, noise):
        self.trump, self.rules, self.network, self.chance, self.noise = trump, rules, network, chance, noise
        self.all, self.seven = np.arange(count), sets(trump).seven
        self.beaten_by = np.array([lead.beaten_by for lead in leads(trump, rules).values()], np.uint64)
        places = chance.random((count, 64)).argsort(axis=1).astype(np.uint64)
        # The turn-up is any trump, so it is swapped in from a random place, which leaves the rest shuffled.
        trumps = np.nonzero((ONE << places) & sets(trump).trumps)[1].reshape(count, -1)
        swap = trumps[self.all, chance.integers(trumps.shape[1], size=count)]
        places[self.all, swap], places[:, 2 * HAND] = places[:, 2 * HAND].copy(), places[self.all, swap]
        self.pack = (ONE << places).T
        self.turn_up, self.gone = self.pack[2 * HAND], np.zeros(count, np.uint64)
        # Index 0 is whoever leads. `seat` says which seat that is, and `margin` is seat 0's.
        self.hands = np.zeros((2, SPENT + len(STEPS), count), np.uint64)
        self.seat, self.quiet = np.zeros(count, int), np.full((2, count), HAND)
        self.margin = -SEVEN * (self.turn_up & self.seven > 0).astype(np.float32)
        self.weights = np.full((2, len(KINDS), count), HAND, np.float32)
        self.last, self.last_led = np.zeros((2, count), np.uint64), np.zeros((2, count), bool)
        self.factors = factors
        self.columns = np.array([tells.column(card, trump, rules) for card in KINDS])
        self.steps, self.record = [], []
        for place in range(2 * HAND):
            self.draw(place // HAND, self.pack[place])

    def score(self, role, points):
        self.margin = self.margin + points * (1 - 2 * (self.seat ^ role))

    def draw(self, role, card):
        self.hands[role, CARDS] |= card
        if self.rules.seven == "at_once":
            self.hands[role, [SHOWN, SEEN]] |= card & self.seven
            self.score(role, SEVEN * size(card & self.seven))

    def unseen(self, role):
        return ~(self.hands[role, CARDS] | self.hands[1 - role, SEEN] | self.gone | self.turn_up)

    def played(self, role, trick, card, led, on_table):
        rows = play_rows(self.trump)[trick // TRICKS_PER_PHASE, led, kind(card)]
        from_table = np.where(card & on_table, FROM_TABLE, ROWS)[:, None, None].repeat(len(KINDS), axis=1)
        self.note(role, np.concatenate([rows, from_table], axis=2))
        self.last[role], self.last_led[role] = card, role == 0

    def note(self, role, rows):
        """Applies `rows` of factors, by deal, kind and clue, to what is thought of the hand of `role`."""
        cells = rows * COLUMNS + self.columns[:, None]
        self.weights[role] *= np.exp2(self.factors.table.take(cells).sum(axis=2)).T
        if self.factors.fitting:
            unseen, twins = (
                self.unseen(1 - role),
                np.array([TWINS[card] for card in KINDS], np.uint64)[:, None],
            )
            hidden = unseen & self.hands[role, CARDS]
            expected = chances(self.weights[role], unseen, size(hidden), MANY_DEALS) * size(unseen & twins)
            studied = (self.club_seat < 0) | (self.seat ^ role == self.club_seat)
            self.factors.count(cells[studied], size(hidden & twins).T[studied], expected.T[studied])

    def scene(self, role, trick):
        other = 1 - role
        theirs = self.hands[other] & self.hands[other, SEEN]
        reading = Reading(self.weights[other], self.quiet[other], self.last[other], self.last_led[other])
        scene = set_scene(
            self.trump, self.rules, trick, holding(theirs), self.unseen(role), reading, MANY_DEALS
        )
        return Seen(
            role, scene, theirs, stacked(features.of_scene(scene, reading, MANY_DEALS), len(self.all))
        )

    def weighed(self, seen, options, won, led=None):
        """The club player picks its cards by the book, so only its declarations are weighed."""
        wanted = ((self.seat ^ seen.role != self.club_seat)[options.deal]) | (options.used > 0)
        wanted[0] = True  # so that there is always a row
        some = options.only(which := np.flatnonzero(wanted))
        at, scene = some.deal, seen.scene
        scene = scene._replace(
            theirs=holding(seen.theirs[:, at]),
            unseen=scene.unseen[at],
            held=np.float32(scene.held).take(at, axis=1),
            lean={cards: np.float32(lean).take(at) for cards, lean in scene.lean.items()},
        )
        lead = (np.uint64(0),) * 2 if led is None else (led[which], self.beaten_by[size(led[which] - ONE)])
        outcome = Outcome(holding(some.hand), some.turn_up, won[which], *lead)
        numbers = [*seen.shared.take(at, axis=1), *features.of_outcome(scene, outcome, MANY_DEALS)]
        self.inputs, worth = stacked(numbers, len(at)).T, np.float32(options.points)
        worth[which] += UNIT * self.network(self.inputs)[:, 0]
        return options._replace(worth=worth, row=wanted.cumsum() - 1)

    def plays(self, role):
        """Each of the eight cards, and the options of playing them."""
        cards, left = [], self.hands[role, CARDS]
        for _ in range(HAND):
            cards.append(lowest(left))
            left = left ^ cards[-1]
        cards, at = np.concatenate(cards), np.tile(self.all, HAND)
        hand = self.hands[role][:, at]
        points = SEVEN * size(cards & self.seven & ~hand[SHOWN])
        return cards, Choice(at, hand & ~cards, self.turn_up[at], points, np.zeros_like(cards))

    def declarations(self, start, won):
        """Yields which of `start` allow each declaration, and the result. Just drawing comes first."""
        yield np.arange(len(won)), start
        for goal in goals(self.trump, self.rules):
            lacking, _ = prospect(goal, holding(start.hand), start.used, 0, MANY_DEALS)
            which = np.flatnonzero(won & (lacking == 0))
            option = start.only(which)
            hand, used = option.hand, option.used
            for cards, wanted in goal.parts:
                for _ in range(wanted):
                    free = hand[CARDS] & cards & ~hand[SPENT + goal.step] & ~used
                    used = used | lowest(np.where(free & hand[SEEN], free & hand[SEEN], free))
            hand[[SEEN, *range(SPENT + goal.step - goal.meld.level + 1, SPENT + goal.step + 1)]] |= used
            yield which, option._replace(points=option.points + goal.meld.points, used=used)
        sevens = lowest(start.hand[CARDS] & self.seven & ~start.hand[SHOWN])
        which = np.flatnonzero(won & (sevens > 0))
        option, seven = start.only(which), sevens[which]
        show = option.turn_up & self.seven > 0
        hand = option.hand & ~(seven * ~show)
        hand[[CARDS, SEEN]] |= np.where(show, seven, option.turn_up)
        hand[SHOWN] |= seven * show
        turn_up = np.where(show, option.turn_up, seven)
        yield which, option._replace(hand=hand, turn_up=turn_up, points=option.points + SEVEN, used=seven)

    def settled(self, seen, start, won):
        """Each of `start`, followed by the best declaration where the trick is `won`."""
        origins, options = zip(*self.declarations(start, won), strict=True)
        origin = np.concatenate(origins)
        joined = Choice(*(np.concatenate(parts, axis=-1) for parts in list(zip(*options, strict=True))[:5]))
        joined = self.weighed(seen, joined, won[origin])
        sitting = self.SITTING * (np.arange(len(origin)) < len(won))
        order = np.lexsort((sitting - joined.worth - self.jitter(len(origin)), origin))
        return joined.only(order[np.searchsorted(origin[order], np.arange(len(won)))])

    def jitter(self, shape):
        """Mostly small, now and then huge, so that bad moves are tried too."""
        return self.noise * self.chance.gumbel(size=shape) * np.where(self.chance.random(shape) < 0.01, 40, 1)

    def pick(self, options, role, scene, cards, led=None):
        worth = options.worth.reshape(HAND, -1)
        which = (worth + self.jitter(worth.shape)).argmax(axis=0) * len(self.all) + self.all
        return which, worth.max(axis=0) - options.worth[which]

    def take(self, role, choice, regret, before):
        seat = self.seat ^ role
        banked = before * (1 - 2 * seat) + choice.points
        self.steps.append(
            Step(seat, self.inputs[choice.row], banked, banked + choice.worth - choice.points, regret)
        )
        self.hands[role] = choice.hand

    def trick(self, trick):
        spent = self.hands[:, SPENT:].copy()
        on_table = np.bitwise_or.reduce(spent, axis=1)
        cards, options = self.plays(0)
        options = self.weighed(seen := self.scene(0, trick), options, 0 * options.deal, cards)
        which, regret = self.pick(options, 0, seen.scene, cards)
        led, lead = cards[which], options.only(which)
        self.take(0, lead, regret, self.margin)
        self.score(0, lead.points)
        self.gone = self.gone | led
        self.played(0, trick, led, NO_LEAD, on_table[0])

        cards, options = self.plays(1)
        wins = cards & self.beaten_by[size(led - ONE)][options.deal] > 0
        stake = 10 * size((cards | led[options.deal]) & BRISQUES) + LAST_TRICK * (
            trick == self.rules.last_trick
        )
        options = options._replace(points=options.points + np.where(wins, stake, -stake))
        options, played = self.settled(seen := self.scene(1, trick), options, wins), options.points
        which, regret = self.pick(options, 1, seen.scene, cards, led)
        reply, taken, undeclared = options.only(which), wins[which], self.hands[1] & ~cards[which]
        self.take(1, reply, regret, self.margin)
        self.gone = self.gone | cards[which]

        # The leader weighs the trick before seeing what the other declares.
        self.hands[1] = undeclared
        self.played(1, trick, cards[which], kind(led), on_table[1])
        self.score(1, played[which])
        start = Choice(self.all, self.hands[0].copy(), self.turn_up, 0 * stake[which], 0 * led)
        close = self.settled(self.scene(0, trick), start, ~taken)
        self.take(0, close, 0 * regret, self.margin)
        self.score(0, close.points)
        self.score(1, reply.points - played[which])
        self.hands[1], self.turn_up = reply.hand, np.where(taken, reply.turn_up, close.turn_up)
        used = reply.used | close.used
        self.record.append((led, cards[which], used, spent[0] | spent[1]))

        for by_role in (self.hands, self.quiet, self.weights, self.last, self.last_led):
            by_role[:] = np.where(taken, by_role[::-1], by_role)
        self.seat = self.seat ^ taken
        self.note(0, np.where(used > 0, ROWS, SILENT)[:, None, None])
        self.quiet[0] *= used > 0
        self.weights += 1
        self.quiet = np.minimum(self.quiet + 1, HAND)
        self.draw(0, self.pack[2 * HAND + 2 * trick - 1])
        if trick < LAST_DRAW:
            self.draw(1, self.pack[2 * HAND + 2 * trick])
        else:
            self.hands[1, CARDS] |= self.turn_up

    def play_off(self, count):
        """Seat 0's final margin in the first `count` deals."""
        margins = [
            Solver(self.trump, self.rules).margin(*hands) for hands in self.hands[:, CARDS, :count].T.tolist()
        ]
        return self.margin[:count] + np.array(margins) * (1 - 2 * self.seat[:count])
