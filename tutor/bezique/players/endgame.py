"""Exact play of the last eight tricks, when counting shows every card."""

from functools import lru_cache
from typing import NamedTuple

from tutor.bezique.board import replies
from tutor.bezique.deal import View
from tutor.bezique.moves import Move
from tutor.bezique.pack import PACK, beats, brisque_points
from tutor.bezique.players.bits import every, packed, spare_bit
from tutor.bezique.rules import LAST_TRICK, TRICKS, Rules
from tutor.cards import Card
from tutor.errors import Refused

POINTS = {1 << place: brisque_points([card]) for place, card in enumerate(PACK)}
FIRST_COPIES = packed(set(PACK))
BOUNDLESS = 1000


class Lead(NamedTuple):
    duties: tuple[int, ...]
    """The reply comes from the first of these sets in which the player has a card."""
    beaten_by: int


@lru_cache(maxsize=16)
def leads(trump: str, rules: Rules) -> dict[int, Lead]:
    def lead(led: Card) -> Lead:
        duties, left = [], list(PACK)
        while left:
            allowed = replies(left, led, trump, rules)
            duties.append(every(allowed))
            left = [card for card in left if card not in allowed]
        return Lead(tuple(duties), every(card for card in PACK if beats(card, led, trump)))

    return {1 << place: lead(card) for place, card in enumerate(PACK)}


class Solver:
    """Alpha-beta search. A margin is the leader's points from here on, less the other player's."""

    def __init__(self, trump: str, rules: Rules) -> None:
        self.leads = leads(trump, rules)
        self.last_trick = LAST_TRICK * (rules.last_trick == TRICKS)
        self.bounds: dict[tuple[int, int], tuple[int, int]] = {}

    def margin(self, leader: int, other: int, low: int = -BOUNDLESS, high: int = BOUNDLESS) -> int:
        """Exact if it lies between `low` and `high`; otherwise a bound beyond them."""
        if not leader:
            return self.last_trick
        least, most = self.bounds.get((leader, other), (-BOUNDLESS, BOUNDLESS))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        best, floor = -BOUNDLESS, low
        cards = leader & ~((leader & FIRST_COPIES) << 1)
        while cards and best < high:
            led = cards & -cards
            cards ^= led
            found = self.after_lead(led, leader ^ led, other, floor, high)
            if found > best:
                best = found
                floor = max(floor, best)
        self.bounds[leader, other] = (best if best > low else least, best if best < high else most)
        return best

    def after_lead(self, led: int, leader: int, other: int, low: int, high: int) -> int:
        for duty in self.leads[led].duties:
            if cards := other & duty:
                break
        cards &= ~((cards & FIRST_COPIES) << 1)
        worst = BOUNDLESS
        while cards and worst > low:
            reply = 1 << cards.bit_length() - 1
            cards ^= reply
            found = self.after_trick(led, reply, leader, other ^ reply, low, high)
            if found < worst:
                worst = found
                high = min(high, worst)
        return worst

    def after_trick(self, led: int, reply: int, leader: int, other: int, low: int, high: int) -> int:
        points = POINTS[led] + POINTS[reply]
        if reply & self.leads[led].beaten_by:
            return -points - self.margin(other, leader, -high - points, -low - points)
        return points + self.margin(leader, other, low - points, high - points)


def margins(view: View) -> dict[Move, int]:
    """For each legal move, this seat's points from here on less the other's, with best play by both."""
    if not view.play_off:
        raise Refused("Exact play starts at trick 25, when the stock is gone.")
    solver, ours, theirs = Solver(view.trump, view.rules), packed(view.hand), packed(their_hand(view))

    def margin(card: Card) -> int:
        bit = spare_bit(card, ~ours)
        if view.led:
            return -solver.after_trick(packed([view.led]), bit, theirs, ours ^ bit, -BOUNDLESS, BOUNDLESS)
        return solver.after_lead(bit, ours ^ bit, theirs, -BOUNDLESS, BOUNDLESS)

    return {move: margin(move.card) for move in view.legal_moves()}


def values(view: View) -> dict[Move, int]:
    """For each legal move, the points that this seat still wins, this trick included, with best play."""
    cards = [*view.hand, *their_hand(view), *([view.led] if view.led else [])]
    at_stake = brisque_points(cards) + LAST_TRICK * (view.rules.last_trick == TRICKS)
    return {move: (at_stake + margin) // 2 for move, margin in margins(view).items()}


def their_hand(view: View) -> tuple[Card, ...]:
    """With the stock gone, every unseen card is theirs."""
    return (*view.unseen, *(held.card for held in view.known[1 - view.seat]))
