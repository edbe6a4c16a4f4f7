"""Array deals in which one seat chooses its cards as the club player does."""

import numpy as np

from tests.strength.bezique_selfplay import (
    BRISQUES,
    CARDS,
    MANY_DEALS,
    ONE,
    SHOWN,
    Deals,
    holding,
    size,
)
from tutor.bezique.players import club
from tutor.bezique.players.prospects import goals, prospect
from tutor.bezique.players.scene import sets
from tutor.bezique.players.traps import Traps
from tutor.bezique.rules import HAND, LAST_DRAW


class Sparring(Deals):
    """Both seats declare whenever they can, as the expert does at the table."""

    SITTING = 1000

    def __init__(self, count, *arguments, **options):
        super().__init__(count, *arguments, **options)
        self.club_seat = self.all % 2

    def pick(self, options, role, scene, cards, led=None):
        which, regret = super().pick(options, role, scene, cards, led)
        merits = self.merits(self.hands[role][:, options.deal] & ~cards, scene, cards, options.deal, led)
        by_the_book = merits.reshape(HAND, -1).argmax(axis=0) * len(self.all) + self.all
        return np.where(self.seat ^ role == self.club_seat, by_the_book, which), regret

    def merits(self, kept, scene, cards, at, led):
        """`club.merit`, for every card of every deal."""
        named, left = sets(self.trump), LAST_DRAW - scene.trick
        hopes = 0.0
        ready = 10 * ((kept[CARDS] & self.seven & ~kept[SHOWN] > 0) & (self.turn_up[at] & self.seven == 0))
        for goal in goals(self.trump, self.rules):
            lacking, chance = prospect(goal, holding(kept), scene.unseen[at], left, MANY_DEALS)
            hopes = hopes + goal.meld.points * chance * club.HOPE**lacking
            ready = np.maximum(ready, goal.meld.points * (lacking == 0))
        urge = ready * max(0.15, 1 / (left + 1)) + club.DENIAL * (left < 3) - club.LEAD_BURDEN
        strength = 8 - size(cards - ONE) % 16 // 2
        trump, ace, ten = (cards & some > 0 for some in (named.trumps, named.aces, named.tens))
        worth = hopes - strength / 4 - trump * (club.SMALL_TRUMP + strength) - club.ACE * ace
        if led is None:
            return (
                worth + np.where(trump & ace, 1, np.where(trump | ace, 0.7, 0.2)) * urge - club.LED_TEN * ten
            )
        stake = 10 * size((cards | led[at]) & BRISQUES)
        return worth + np.where(cards & self.beaten_by[size(led - ONE)][at] > 0, stake + urge, -stake)


class Trapping(Sparring):
    """The club player keeps to the book in the play-off too. This is truer, but slower to work out."""

    def play_off(self, count):
        leading = self.seat != self.club_seat
        hands = np.where(leading, self.hands[:, CARDS], self.hands[::-1, CARDS])[:, :count].tolist()
        deals = zip(*hands, leading[:count].tolist(), strict=True)
        margins = [Traps(self.trump, self.rules).rest(*deal) for deal in deals]
        return self.margin[:count] + np.array(margins) * (2 * self.club_seat[:count] - 1)
