"""Trick 24, when one card is left in the stock: each guess at it gives a deal that can be played out."""

from collections import Counter
from collections.abc import Iterable
from math import sumprod
from random import Random

from tutor.bezique.deal import Deal, View
from tutor.bezique.moves import Move
from tutor.bezique.pack import brisque_points
from tutor.bezique.players import club, tells
from tutor.bezique.players.bits import packed
from tutor.bezique.players.traps import Traps
from tutor.cards import Card

FAR_FETCHED = 0.1
"""A guess is not worth playing out if it is less than this share as likely as the best."""


def guesses(view: View) -> dict[Card, float]:
    """The chance that each card is the one in the stock."""
    if view.rules.seven == "at_once" and view.seven in view.unseen:  # a held seven would have been shown
        return {view.seven: 1}
    weights = dict(zip(tells.KINDS, tells.read(view).weights, strict=True))
    odds = {card: copies / weights[card] for card, copies in Counter(view.unseen).items()}
    kept = {card: odds[card] for card in odds if odds[card] >= FAR_FETCHED * max(odds.values())}
    return {card: kept[card] / sum(kept.values()) for card in kept}


def margins(view: View, moves: Iterable[Move]) -> dict[Move, float]:
    """For each move, this seat's expected points from here on, less a book player's."""
    chances, traps, us = guesses(view), Traps(view.trump, view.rules), view.seat
    deals = [view.with_stock([card]) for card in chances]

    def lead(deal: Deal) -> int:
        ours, theirs = (deal.points[seat] + brisque_points(deal.piles[seat]) for seat in (us, 1 - us))
        return ours - theirs

    def margin(start: Deal, move: Move) -> int:
        deal = start.play(move)
        while not deal.play_off:
            deal = deal.play(club.choose(deal.view(deal.to_move or 0), Random(0)))
        rest = traps.rest(packed(deal.hand(us)), packed(deal.hand(1 - us)), deal.leader == us)
        return lead(deal) - lead(start) + rest

    return {
        move: round(sumprod(chances.values(), (margin(deal, move) for deal in deals)), 3) for move in moves
    }
