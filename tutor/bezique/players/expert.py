"""The expert: fitted judgement while the stock lasts, then exact play."""

from collections.abc import Sequence
from heapq import nlargest
from random import Random

from tutor.bezique import melds
from tutor.bezique.deal import View
from tutor.bezique.melds import Held
from tutor.bezique.moves import DRAW, SEVEN, Move
from tutor.bezique.pack import STRENGTH, beats, brisque_points
from tutor.bezique.players import endgame, features, last_draw, network, tells, traps
from tutor.bezique.players.bits import packed, spare_bit
from tutor.bezique.players.features import Outcome
from tutor.bezique.players.prospects import holding
from tutor.bezique.players.scene import set_scene
from tutor.bezique.rules import LAST_DRAW, LAST_TRICK
from tutor.bezique.rules import SEVEN as SEVEN_POINTS
from tutor.cards import Card, without

PLAYED_OUT = 5
"""So many of the network's favourite moves at the last draw are played out to the end."""


def choose(view: View, chance: Random) -> Move:
    return best(dict(traps.margins(view)) if view.play_off else values(view))


def best(worth: dict[Move, float]) -> Move:
    """Of equal moves, the one that parts with the lowest card."""
    return max(worth, key=lambda move: (worth[move], -sum(STRENGTH[held.card] for held in move.held)))


def values(view: View) -> dict[Move, float]:
    """For each legal move, this seat's expected points from here on, less the other's."""
    if view.play_off:
        return dict(endgame.margins(view))
    worth = estimates(view)
    if view.trick != LAST_DRAW or view.stage != "play":
        return worth
    shortlist = nlargest(PLAYED_OUT, worth, key=worth.__getitem__)
    played = last_draw.margins(view, shortlist)
    # The other moves keep their distance below the weakest of these.
    shift = min(played.values()) - worth[shortlist[-1]] - 1
    return {move: played.get(move, worth[move] + shift) for move in worth}


def estimates(view: View) -> dict[Move, float]:
    """The network's `values`, before the play-off."""
    judge = Judge(view)
    worth = {move: judge.move(move) for move in view.legal_moves()}
    if DRAW in worth and len(worth) > 1:
        # Sitting on a meld can mislead the other player, but a learner should see points taken.
        worth[DRAW] = min(worth[DRAW], max(worth[move] for move in worth if move != DRAW) - 1)
    return worth


class Judge:
    """Weighs the moves of one position before the play-off."""

    def __init__(self, view: View) -> None:
        self.view = view
        theirs = holding(view.known[1 - view.seat])
        reading = tells.read(view)
        self.scene = set_scene(view.trump, view.rules, view.trick, theirs, packed(view.unseen), reading)
        self.points = network.judge(features.of_scene(self.scene, reading))

    def move(self, move: Move) -> float:
        view = self.view
        if move.verb != "play":
            return round(self.declaration(view.held, move), 3)
        kept = without(view.held, move.held)
        seven = SEVEN_POINTS * (move.held[0] == Held(view.seven))
        if view.led is None:
            return round(seven + self.position(kept, view.turn_up, led=move.card), 3)
        stake = brisque_points([view.led, move.card]) + LAST_TRICK * (view.trick == view.rules.last_trick)
        if not beats(move.card, view.led, view.trump):
            return round(seven - stake + self.position(kept, view.turn_up), 3)
        options = [
            Move("declare", "", held, meld) for meld, held in melds.possible(kept, view.trump, view.rules)
        ]
        options += [SEVEN] * (Held(view.seven) in kept)
        return round(seven + stake + max(self.declaration(kept, option) for option in options or [DRAW]), 3)

    def declaration(self, hand: Sequence[Held], move: Move) -> float:
        turn_up, seven, points = self.view.turn_up, self.view.seven, 0
        if move.meld:
            hand, points = melds.after_melding(hand, move.held, move.meld), move.meld.points
        elif move == SEVEN and turn_up:
            hand = (*without(hand, [Held(seven)]), Held(turn_up, shown=turn_up == seven))
            turn_up, points = seven, SEVEN_POINTS
        return points + self.position(hand, turn_up, won=True)

    def position(
        self, hand: Sequence[Held], turn_up: Card | None, won: bool = False, led: Card | None = None
    ) -> float:
        ours = holding(hand)
        outcome = Outcome(ours, spare_bit(turn_up, ours.cards) if turn_up else 0, won)
        if led:
            bit = packed([led])
            outcome = outcome._replace(
                led=bit, beaten_by=endgame.leads(self.view.trump, self.view.rules)[bit].beaten_by
            )
        return self.points(features.of_outcome(self.scene, outcome))
