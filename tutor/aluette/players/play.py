"""What playing one card does, as far as its player can tell. Reasons and warnings are built on it."""

from tutor.aluette.board import Trick
from tutor.aluette.deal import View
from tutor.aluette.pack import NAMED, STRENGTH, called
from tutor.aluette.players.sight import LEFT, ME, RIGHT, sight
from tutor.aluette.rules import SEATS
from tutor.aluette.scoring import in_front
from tutor.cards import Card
from tutor.game import Reason
from tutor.wording import capital

WHO = ("you", "the player on your left", "your partner", "the player on your right")
OPPONENTS = (LEFT, RIGHT)


def said(kind: str, lesson: str, text: str, *cards: Card) -> Reason:
    return Reason(kind, capital(text), f"aluette-{lesson}", cards)


class Play:
    """Seats count from the player's own, as in `Sight`."""

    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card, self.seen = view, card, sight(view)
        self.name, self.strength = called(card), STRENGTH[card]
        self.players = self.seen.players
        self.left = len(view.hand)
        self.last = self.seen.place == RIGHT
        self.to_beat = max(view.trick.cards, key=STRENGTH.__getitem__, default=card)
        self.holder = self._relative(view.trick.winner)
        self.taker = self._relative(Trick(view.trick.leader, (*view.trick.cards, card)).winner)
        """Who holds the trick once the card is down; None if it is tied."""
        self.ties = self.strength == self.seen.top
        self.winners = [held for held in view.hand if STRENGTH[held] > self.seen.top]
        self.cheapest = self.taker == ME and self.strength == STRENGTH[self.winners[-1]]
        self.lowest = self.strength == self.seen.hand[-1]
        self.unbeatable = not any(self.seen.unseen[self.strength - 1 :])
        self.sure = self.taker == ME and (self.last or self.unbeatable)
        self.kept = [held for held in view.hand if STRENGTH[held] > self.strength]
        self.front = self._relative(in_front(view.winners))

    def _relative(self, seat: int | None) -> int | None:
        return None if seat is None else (seat - self.view.seat) % 4

    def _winners(self, takers: list[int | None]) -> list[int | None]:
        return [*map(self._relative, self.view.winners), *takers]

    def front_after(self, *takers: int | None) -> int | None:
        return in_front(self._winners(list(takers)))

    def settles(self, taker: int | None) -> int | None:
        """The team (0 is ours) that is sure of the deal if `taker` gets this trick."""
        ends = {self.front_after(taker, *[seat] * (self.left - 1)) for seat in (*SEATS, None)}
        teams = {None if seat is None else seat % 2 for seat in ends}
        return teams.pop() if len(teams) == 1 else None

    def decided(self) -> int | None:
        """The team that will score exactly one point, whatever anyone plays."""
        teams = {self.settles(taker) for taker in (*SEATS, None)}
        return teams.pop() if len(teams) == 1 and not any(map(self.may_run, SEATS)) else None

    def may_run(self, seat: int) -> bool:
        """Whether `seat` makes mordienne by taking this trick and all the rest."""
        rest = [seat] * self.left
        long_enough = self.players[seat].tricks + self.left > 1
        open_run = self.view.rules.mordienne and self.players[seat].unbroken
        return open_run and long_enough and self.front_after(*rest) == seat

    def running(self, seat: int) -> bool:
        return self.may_run(seat) and self.players[seat].tricks > 0

    def signalled(self, seat: int) -> list[Card]:
        return [card for card, told in zip(NAMED, self.players[seat].told.named, strict=True) if told]
