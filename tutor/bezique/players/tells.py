"""What the other player's choices say about their hidden cards.

Each kind of card has a weight: how strongly an unseen copy is thought to be in their hand.
A draw adds to every weight, and a choice scales each by fitted factors: a player who throws a queen
seldom holds a plain seven.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from tutor.bezique.deal import View
from tutor.bezique.pack import PACK, RANKS, beats, brisque_points
from tutor.bezique.players.bits import packed
from tutor.bezique.rules import HAND, Rules
from tutor.cards import Card
from tutor.weights import fitted

KINDS = PACK[::2]
PHASES = 3
TRICKS_PER_PHASE = 9
COLUMNS = 2 * len(RANKS) + 1
"""The card that they may hold: a plain rank, a trump rank, or a plain bezique card."""
SILENT, FROM_TABLE, REPLIED = range(3)
"""The first rows: they won a trick and declared nothing; they played a melded card; they replied."""
PLAYED = REPLIED + PHASES * 2**4
ROWS = PLAYED + PHASES * 2**2 * 2 * len(RANKS)


class Play(NamedTuple):
    card: Card
    led: Card | None
    """The card that it answered."""
    phase: int


class Reading(NamedTuple):
    """What has been gathered from their play so far."""

    weights: Sequence[float]
    quiet: int
    """How many cards they have drawn since they last won a trick and had nothing to declare."""
    last: int
    """The card that they played last."""
    last_led: int


def _rank(card: Card, trump: str) -> int:
    return RANKS.index(card.rank) + len(RANKS) * (card.suit == trump)


def column(card: Card, trump: str, rules: Rules) -> int:
    return COLUMNS - 1 if card.suit != trump and card in rules.pair else _rank(card, trump)


def rows(card: Card, play: Play, trump: str) -> tuple[int, ...]:
    """The rows of factors that `play` brings to bear on holding `card`."""

    def counted(start: int, *flags: bool) -> int:
        return (start << len(flags)) + sum(flag << place for place, flag in enumerate(flags))

    played, led, phase = play
    found = [PLAYED + counted(_rank(played, trump) * PHASES + phase, card.suit == played.suit, led is None)]
    if led:
        wins = (beats(reply, led, trump) for reply in (card, played))
        found.append(REPLIED + counted(phase, *wins, brisque_points([led]) > 0, played.suit == trump))
    return tuple(found)


@lru_cache(maxsize=512)
def _factors(clue: Play | int, trump: str, rules: Rules) -> list[float]:
    def factor(card: Card) -> float:
        found = rows(card, clue, trump) if isinstance(clue, Play) else (clue,)
        return float(2 ** sum(fitted("bezique", "tells")[row][column(card, trump, rules)] for row in found))

    return list(map(factor, KINDS))


def read(view: View) -> Reading:
    weights, quiet, last, last_led = [float(HAND)] * len(KINDS), HAND, 0, False
    # A composed position has only the end of its history.
    trick = view.trick + (view.stage == "declare") - sum(event.kind == "won" for event in view.events)
    led, before = None, ""
    for event in view.events:
        if event.seat != view.seat:
            clues: list[Play | int] = []
            if event.kind == "played":
                clues = [Play(event.cards[0], led, trick // TRICKS_PER_PHASE)]
                clues += [FROM_TABLE] * (event.name == "table")
                last, last_led = packed(event.cards), led is None
            elif (before, event.kind) == ("won", "drew"):
                clues, quiet = [SILENT], 0
            for clue in clues:
                weights = list(map(mul, weights, _factors(clue, view.trump, view.rules), strict=True))
            if event.kind == "drew":
                weights, quiet = [weight + 1 for weight in weights], min(quiet + 1, HAND)
            before = event.kind
        if event.kind == "played":
            led, trick = (None, trick + 1) if led else (event.cards[0], trick)
    return Reading(weights, quiet, last, last_led)
