"""The expert: a small network, fitted by self-play, that rates every choice."""

from itertools import accumulate
from math import sumprod
from typing import NamedTuple

from tutor.aluette.board import CHANT, NO_CHANT, Move
from tutor.aluette.deal import View
from tutor.aluette.pack import STRENGTH
from tutor.aluette.players import club
from tutor.aluette.players.features import TRAITS, describe
from tutor.aluette.players.sight import RIGHT, Sight, sight
from tutor.aluette.rules import TRICKS
from tutor.weights import fitted

LATE = 3


class Opinion(NamedTuple):
    best: int
    worths: list[float]
    """For each choice, this team's expected points less the other team's."""


def opinion(seen: Sight) -> Opinion:
    position, choices = describe(seen)
    numbers = [*map(float, position), 1.0]
    *hidden, last = fitted("aluette", "layers")
    for layer in hidden:
        numbers = [max(0.0, sumprod(unit, numbers)) for unit in layer] + [1.0]
    *outputs, worth = (sumprod(unit, numbers) for unit in last)
    # Rounding keeps a machine's last binary digit from changing the move. Equal cards go from the right.
    best = max(range(len(choices)), key=lambda at: (round(sumprod(choices[at], outputs[:TRAITS]), 6), at))
    if seen.chanting:  # one voice so seldom settles the chant that fitting learns little about it
        best = int(club.agrees(seen))
    elif _race_is_on(seen) and (winners := sum(card > seen.top for card in seen.hand)):
        best = min(best, winners - 1)  # the network is too fond of leaving partner a trick
    gains = [sumprod(choice, outputs[TRAITS:]) for choice in choices]
    return Opinion(best, [worth + min(gain - gains[best], 0) for gain in gains])


def _race_is_on(seen: Sight) -> bool:
    """Late in the deal and last to play: this trick would put us in front, and is no use to partner."""
    me, left, partner, right = seen.players
    front = left if left.in_front else right
    late = seen.place == RIGHT and len(seen.hand) <= LATE
    return late and partner.card == seen.top and front.in_front and me.tricks == front.tricks > partner.tricks


def choices(view: View) -> tuple[Move, ...]:
    return (NO_CHANT, CHANT) if view.stage == "chant" else view.legal_moves()


def choose(view: View) -> Move:
    moves = choices(view)
    return moves[-1] if view.stage == "discard" or len(moves) == 1 else moves[opinion(sight(view)).best]


def values(view: View) -> dict[Move, float]:
    moves, seen = choices(view), sight(view)
    if view.stage != "discard":
        return dict(zip(moves, opinion(seen).worths, strict=True))
    # A discard is worth the nine best cards that it leaves, and a weaker nine is never worth more.
    strengths = [STRENGTH[card] for card in view.hand]
    worths = []
    for at in range(TRICKS, -1, -1):
        kept = (strengths[:at] + strengths[at + 1 :])[:TRICKS]
        worths.append(max(opinion(seen._replace(hand=kept, place=0)).worths))
    falling = list(accumulate(worths, min))
    return {move: falling[max(TRICKS - at, 0)] for at, move in enumerate(moves)}
