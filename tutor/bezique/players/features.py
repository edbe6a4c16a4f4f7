"""A position as the numbers that the expert weighs.

Fitting runs this same code on arrays of positions, so it never branches on the cards.
"""

from typing import NamedTuple

from tutor.bezique.players.bits import TWINS
from tutor.bezique.players.prospects import ONE_DEAL, Counting, Holding, goals, prospect
from tutor.bezique.players.scene import TINY, Scene, hidden, likely, sets
from tutor.bezique.players.tells import KINDS, Reading
from tutor.bezique.rules import HAND, LAST_DRAW, TRICKS

PLAIN_MARRIAGES = 3


class Outcome(NamedTuple):
    """Where a move leaves its player: seven cards, and either a card led or a trick won or lost."""

    ours: Holding
    turn_up: int
    won: int
    led: int = 0
    beaten_by: int = 0


def of_scene(scene: Scene, reading: Reading, counting: Counting = ONE_DEAL) -> list[float]:
    size, named, rules, draws = counting.size, sets(scene.trump), scene.rules, LAST_DRAW - scene.trick
    in_hand, pool = hidden(scene.trick, scene.unseen, counting), size(scene.unseen)
    found: list[float] = [draws / 12, 2 / (draws + 1), draws < 1, draws < 2, draws < 3, max(0, 1 - draws / 8)]
    found += [rules.must_win, rules.seven == "exchange", rules.last_trick == TRICKS]
    found += [in_hand / HAND, reading.quiet / HAND, reading.quiet < 2, reading.last_led]
    found += [size(reading.last & cards) for cards in (named.trumps, named.aces, named.tens, named.low)]
    found += [size(scene.theirs.cards & cards) / 2 for cards in named.grades]
    found += [size(scene.unseen & cards) * 6 / pool for cards in named.grades]
    found += [likely(scene.held, cards) for cards in named.grades]
    in_theirs = {
        cards: (likely(scene.held, cards) + TINY) / (size(scene.unseen & cards) * in_hand / pool + TINY)
        for cards in scene.lean
    }
    waiting, hopes = 0.0, []
    for goal in goals(scene.trump, rules):
        lacking, chance = prospect(goal, scene.theirs, scene.unseen, draws + in_hand, counting)
        _, held = prospect(goal, scene.theirs, scene.unseen, in_hand, counting, in_theirs)
        waiting = waiting + (lacking == 0) * goal.meld.points / 100
        hopes.append((chance * goal.meld.points / 100, held / (1 + held) * goal.meld.points / 50))
    return [*found, waiting, *_marriages_pooled(hopes)]


def of_outcome(scene: Scene, outcome: Outcome, counting: Counting = ONE_DEAL) -> list[float]:
    size, named, ours = counting.size, sets(scene.trump), outcome.ours
    sevens = size(ours.cards & named.seven & ~ours.shown)
    on_table = ours.cards & (ours.spent[0] | ours.spent[2] | ours.spent[4])
    found: list[float] = [outcome.won, sevens, size(on_table) / 4]
    found += [size(ours.cards & cards) / 2 for cards in named.grades]
    found += [size(outcome.turn_up & cards) for cards in (named.seven, named.aces | named.tens)]
    return (
        found
        + _melds(scene, outcome, sevens, counting)
        + _suits(scene, ours, counting)
        + _trumps(scene, ours, counting)
        + _lead(scene, outcome, counting)
    )


def _melds(scene: Scene, outcome: Outcome, sevens: int, counting: Counting) -> list[float]:
    size, named, draws, ours = counting.size, sets(scene.trump), LAST_DRAW - scene.trick, outcome.ours
    chances_left = (outcome.led > 0) | (draws > 0)
    exchanged = Holding(ours.cards | outcome.turn_up, 0, tuple(cards & ours.cards for cards in ours.spent))
    ready, count, turn_up, hopes = 0.0, 0.0, 0.0, []
    needed = [0, 0, 0]  # the cards held for melds that lack no card, one and two
    for goal in goals(scene.trump, scene.rules):
        worth, cards = goal.meld.points / 100, sum(part for part, _ in goal.parts)
        lacking, chance = prospect(goal, ours, scene.unseen, draws, counting, scene.lean)
        alive, hope = (chance > 0) & chances_left, chance * worth
        short = [alive & (lacking == number) for number in range(4)]
        ready, count = ready + hope * short[0], count + short[0]
        hopes.append((*(hope * stage for stage in short), short[1], short[2]))
        held = ours.cards & ~ours.spent[goal.step] & cards
        needed = [earlier | held * stage for earlier, stage in zip(needed, short, strict=False)]
        if goal.meld.points > 20 and cards & named.trumps:
            _, better = prospect(goal, exchanged, scene.unseen, draws, counting, scene.lean)
            turn_up = turn_up + worth * better - hope
    turn_up = turn_up * chances_left * (scene.rules.seven == "exchange")
    found = [ready, count, turn_up * (sevens > 0), turn_up * size(scene.unseen & named.seven) / 2]
    spare = ours.cards
    for cards in needed:
        spare = spare & ~cards
        found += [size(spare) / 4, size(spare & named.trumps) / 2, size(spare & named.aces) / 2]
    return found + _marriages_pooled(hopes)


def _marriages_pooled[Row: tuple[float, ...]](rows: list[Row]) -> list[float]:
    """The plain suits are alike, so their marriages share one set of numbers."""
    pooled = [sum(column) for column in zip(*rows[:PLAIN_MARRIAGES], strict=True)]
    return pooled + [number for row in rows[PLAIN_MARRIAGES:] for number in row]


def _suits(scene: Scene, ours: Holding, counting: Counting) -> list[float]:
    """The shape of the plain suits, which decides who can catch whose brisques."""
    size, named, out = counting.size, sets(scene.trump), scene.unseen | scene.theirs.cards
    rows = []
    for suit in named.plain:
        length, aces, tens = (size(ours.cards & suit & cards) for cards in (suit, named.aces, named.tens))
        theirs, their_aces, their_tens = (
            size(scene.theirs.cards & suit & cards) + likely(scene.held, suit & cards)
            for cards in (suit, named.aces, named.tens)
        )
        brisques, their_brisques, gone = aces + tens, their_aces + their_tens, (out & suit) == 0
        small, their_small = length - brisques, theirs - their_brisques
        void, bare = 1 / (1 + theirs) ** 2, their_brisques / (1 + their_small) ** 2
        rows.append((
            (length == 0) / 2, (length == 0) * their_brisques, (aces > 0) * their_tens, tens * their_aces,
            (brisques > 0) / 2, brisques * gone, brisques / (1 + theirs), length / (1 + theirs) / 2,
            (small > 0) * their_brisques / 2, (small > 0) * void, brisques * void, (small > 1) * void,
            (aces > 0) * their_tens / (1 + theirs - their_tens), (small > 0) * bare,
            (small == 0) * tens * their_aces, (small == 0) * (tens > 0) / 2, aces * theirs / 2,
            (length > theirs) * brisques / 2, length * length / 16,
        ))  # fmt: skip
    return [sum(column) for column in zip(*rows, strict=True)]


def _trumps(scene: Scene, ours: Holding, counting: Counting) -> list[float]:
    """Who has the longer trumps, and so the last word in the play-off."""
    size, named = counting.size, sets(scene.trump)
    length, aces, tens = (size(ours.cards & cards) for cards in (named.trumps, *named.grades[:2]))
    theirs, their_aces, their_tens = (
        size(scene.theirs.cards & cards) + likely(scene.held, cards)
        for cards in (named.trumps, *named.grades[:2])
    )
    lead = (length - theirs) / (1 + abs(length - theirs))
    catches = aces * their_tens, tens * their_aces / (1 + length)
    return [length == 0, lead, lead * tens, lead * their_tens, *catches]


def _lead(scene: Scene, outcome: Outcome, counting: Counting) -> list[float]:
    size, named = counting.size, sets(scene.trump)
    found: list[float] = [outcome.led > 0, *(size(outcome.led & cards) for cards in named.grades)]
    beating = [
        held * (outcome.beaten_by & TWINS[card] > 0) for held, card in zip(scene.held, KINDS, strict=True)
    ]
    plain = sum(named.plain)
    for threats in (named.trumps, plain, plain & named.tens, plain & named.aces):
        found += [
            1 - 1 / (1 + likely(beating, threats)) ** 2,
            scene.theirs.cards & outcome.beaten_by & threats > 0,
        ]
    return found
