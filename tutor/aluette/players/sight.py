"""A seat's view boiled down to numbers. Cards become strengths, and seats count from the viewer's."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.aluette.deal import View
from tutor.aluette.pack import LADDER, LUETTES, NAMED, STRENGTH
from tutor.aluette.rules import SEATS, TRICKS, chanters
from tutor.aluette.scoring import in_front
from tutor.cards import Card
from tutor.game import MOVE_EVENTS

ME, LEFT, PARTNER, RIGHT = SEATS
LUETTE, DOUBLE = STRENGTH[LUETTES[-1]], STRENGTH[NAMED[-1]]
"""The strengths of the lowest luette and the lowest double."""
ACE, JACK = (STRENGTH[Card(rank, "cups")] for rank in ("ace", "jack"))
STRENGTHS = range(1, len(LADDER) + 1)


class Told(NamedTuple):
    """What a player's signals say that they hold now."""

    named: Sequence[bool] = (False,) * len(NAMED)
    aces: int = 0
    weak: bool = False
    lip: bool = False
    talks: bool = False
    """They have signalled, so what they have not signalled says something too."""


class Player(NamedTuple):
    tricks: int
    in_front: bool
    unbroken: bool
    """All their tricks, if any, are the latest ones, so a mordienne is still open to them."""
    card: int
    """What they have played to this trick, or 0."""
    thrown: int
    """The highest card that they have played under another: a hint that the rest are no lower."""
    spent: int
    """How many named cards they have played."""
    draws: bool
    """They drew in the chant, or will if it is agreed."""
    refused: bool
    told: Told


class Sight(NamedTuple):
    hand: Sequence[int]
    """Strongest first."""
    unseen: Sequence[int]
    """How many cards of each of `STRENGTHS` are out of sight."""
    place: int
    """How many have played to this trick, or spoken in the chant."""
    top: int
    """The highest card in this trick, or 0."""
    chanting: bool
    mordienne: bool
    players: Sequence[Player]


def sight(view: View) -> Sight:
    unseen, winners, chanting = view.unseen, view.winners, view.stage == "chant"
    strengths = [STRENGTH[card] for card in unseen]
    thrown, spent = [0] * 4, [0] * 4
    for trick in (*view.tricks, view.trick):
        top = 0
        for seat, card in trick.plays.items():
            spent[seat] += card in NAMED
            if STRENGTH[card] < top:
                thrown[seat] = max(thrown[seat], STRENGTH[card])
            top = max(top, STRENGTH[card])
    table = {seat: STRENGTH[card] for seat, card in view.trick.plays.items()}
    told = [Told()] * 4 if chanting else heard(view, unseen)
    players = [
        Player(
            tricks=winners.count(seat),
            in_front=in_front(winners) == seat,
            unbroken=seat not in winners[: len(winners) - winners.count(seat)],
            card=table.get(seat, 0),
            thrown=thrown[seat],
            spent=spent[seat],
            draws=(chanting or view.chanted) and seat in chanters(view.dealer, view.rules),
            refused=any(event.kind == "no chant" and event.seat == seat for event in view.events),
            told=told[seat],
        )
        for seat in SEATS
    ]
    return Sight(
        hand=[STRENGTH[card] for card in view.hand[:TRICKS]],
        unseen=[strengths.count(strength) for strength in STRENGTHS],
        place=(view.seat - view.trick.leader) % 4,
        top=top,
        chanting=chanting,
        mordienne=view.rules.mordienne,
        players=players[view.seat :] + players[: view.seat],
    )


def heard(view: View, unseen: Sequence[Card]) -> list[Told]:
    """By seat, the signals that can still be true. Of two claims to one card, the later stands."""
    moves = [event for event in view.events if event.kind in MOVE_EVENTS]
    holders: dict[Card, int] = {}
    told = [Told()] * 4
    for seat, signal, after_moves in view.signals:
        told[seat] = told[seat]._replace(talks=True)
        possible = view.hand if seat == view.seat else unseen
        since = [event for event in moves[after_moves:] if event.seat == seat]
        drew_since = view.chanted and seat in chanters(view.dealer, view.rules)
        drew_since = drew_since and any(event.kind == "chant" for event in moves[after_moves:])
        if isinstance(signal.means, Card):
            if signal.means in possible:
                holders[signal.means] = seat
        elif signal.means == "aces":
            gone = sum(card.rank == "ace" for event in since for card in event.cards)
            aces = min(signal.times - gone, sum(card.rank == "ace" for card in possible))
            told[seat] = told[seat]._replace(aces=max(aces, 0))
        elif signal.means == "weak":
            told[seat] = told[seat]._replace(weak=not drew_since)
        else:
            told[seat] = told[seat]._replace(lip=True)
    return [told[seat]._replace(named=[holders.get(card) == seat for card in NAMED]) for seat in SEATS]
