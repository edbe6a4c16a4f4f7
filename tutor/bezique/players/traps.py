"""Of the play-off cards that are exactly as good, the one that gives a book player most room to slip."""

from collections.abc import Iterator
from functools import cache

from tutor.bezique.deal import View
from tutor.bezique.moves import Move
from tutor.bezique.pack import PACK
from tutor.bezique.players.bits import packed
from tutor.bezique.players.club import play_off_merit
from tutor.bezique.players.endgame import BOUNDLESS, FIRST_COPIES, POINTS, Solver, their_hand
from tutor.bezique.rules import Rules
from tutor.cards import Card


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield (bit := cards & -cards)
        cards ^= bit


def _card(bit: int) -> Card:
    return PACK[bit.bit_length() - 1]


class Traps(Solver):
    """Margins are ours, when we keep to perfect play and they follow the books. `led` is 0 for a lead."""

    def __init__(self, trump: str, rules: Rules) -> None:
        super().__init__(trump, rules)
        self.trump = trump
        self.rest = cache(self._rest)

    def allowed(self, hand: int, led: int) -> int:
        cards = next(hand & duty for duty in self.leads[led].duties if hand & duty) if led else hand
        return cards & ~((cards & FIRST_COPIES) << 1)

    def perfect(self, ours: int, theirs: int, led: int) -> list[int]:
        """Our cards that give nothing away against the best defence."""

        def margin(bit: int, low: int, high: int) -> int:
            if led:
                return -self.after_trick(led, bit, theirs, ours ^ bit, -high, -low)
            return self.after_lead(bit, ours ^ bit, theirs, low, high)

        best, found = -BOUNDLESS, list[int]()
        cards = list(_each(self.allowed(ours, led)))
        for bit in cards if len(cards) > 1 else ():
            if (worth := margin(bit, best - 1, BOUNDLESS)) >= best:
                best, found = worth, [*found, bit] if worth == best else [bit]
        return found or cards

    def by_the_book(self, theirs: int, led: int) -> int:
        hand, lead = list(map(_card, _each(theirs))), _card(led) if led else None
        cards = _each(self.allowed(theirs, led))
        return max(cards, key=lambda bit: play_off_merit(hand, _card(bit), lead, self.trump))

    def after(self, bit: int, ours: int, theirs: int, led: int) -> int:
        other = led or self.by_the_book(theirs, bit)
        won = bool(bit & self.leads[led].beaten_by) if led else not other & self.leads[bit].beaten_by
        ours, theirs = ours ^ bit, theirs if led else theirs ^ other
        points = POINTS[bit] + POINTS[other] + self.last_trick * (not ours)
        return (points if won else -points) + (ours and self.rest(ours, theirs, won))

    def _rest(self, ours: int, theirs: int, leading: bool) -> int:
        led = 0 if leading else self.by_the_book(theirs, 0)
        return max(self.after(bit, ours, theirs ^ led, led) for bit in self.perfect(ours, theirs ^ led, led))


def margins(view: View) -> dict[Move, int]:
    """For each perfect move, this seat's points from here on less the book player's."""
    traps, led = Traps(view.trump, view.rules), packed([view.led] if view.led else [])
    ours, theirs = packed(view.hand), packed(their_hand(view))
    worth = {_card(bit): traps.after(bit, ours, theirs, led) for bit in traps.perfect(ours, theirs, led)}
    return {move: worth[move.card] for move in view.legal_moves() if move.card in worth}
