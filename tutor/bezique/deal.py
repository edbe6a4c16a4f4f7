"""One deal of Bezique, and what one seat knows of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from tutor.bezique import melds, moves, pack
from tutor.bezique.board import Board, Trick
from tutor.bezique.melds import Held, in_order
from tutor.bezique.moves import Move
from tutor.bezique.pack import PACK, beats, brisque_points
from tutor.bezique.rules import HAND, LAST_DRAW, LAST_TRICK, PACKETS, SEVEN, STANDARD, TRICKS, Rules
from tutor.cards import Card, Hand, check_whole, rest_of, shuffled, swapped, without, written
from tutor.errors import Illegal
from tutor.game import MAX_DEAL_NUMBER, Event, Start, added, check_number, check_rules, witnessed


def packets(cards: Sequence[Card], dealer: int) -> Iterator[tuple[int, tuple[Card, ...]]]:
    """Who gets which cards from the top of the pack, in the order dealt."""
    at = 0
    for size in PACKETS:
        for seat in (1 - dealer, dealer):
            yield seat, tuple(cards[at : at + size])
            at += size


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal(Board):
    held: tuple[tuple[Held, ...], ...]
    stock: tuple[Card, ...]
    start: Start = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def from_pack(cls, cards: str | Sequence[Card], rules: Rules = STANDARD, dealer: int = 1) -> Self:
        """Deals from all 64 cards, top first."""
        check_rules(rules, Rules)
        check_number("The dealer", dealer, 0, 1)
        cards = pack.hand(cards)
        check_whole(PACK, cards)
        dealt = tuple(Event("dealt", seat, packet, secret=True) for seat, packet in packets(cards, dealer))
        hands = [[card for event in dealt if event.seat == seat for card in event.cards] for seat in (0, 1)]
        turn_up = cards[2 * HAND]
        deal = cls(
            rules=rules,
            dealer=dealer,
            leader=1 - dealer,
            trump=turn_up.suit,
            turn_up=turn_up,
            held=tuple(in_order([Held(card) for card in hand]) for hand in hands),
            stock=tuple(cards[2 * HAND + 1 :]),
            events=(*dealt, Event("turned", dealer, (turn_up,))),
            start=(("cards", written(cards)), ("dealer", dealer)),
        )
        if turn_up == deal.seven:
            deal = deal._after(Event("scored", dealer, (turn_up,), SEVEN, "turned-up seven"))
        return deal._sevens_shown(1 - dealer)._sevens_shown(dealer)

    @classmethod
    def numbered(cls, number: int, rules: Rules = STANDARD, dealer: int = 1) -> Self:
        """The same number always gives the same cards."""
        check_number("A deal number", number, 0, MAX_DEAL_NUMBER)
        return cls.from_pack(shuffled(PACK, Random(number)), rules, dealer)

    def hand(self, seat: int) -> Hand:
        return Hand(held.card for held in self.held[seat])

    def view(self, seat: int) -> View:
        check_number("A seat", seat, 0, 1)
        return View(seat=seat, held=self.held[seat], **self.public(events=witnessed(self.events, seat)))

    def open_view(self, seat: int = 0, hands: Sequence[int] = (0, 1)) -> View:
        """The view from `seat` with `hands` face up, for a demonstration."""
        opened = tuple(self.held[other] if other in hands else None for other in (0, 1))
        return replace(self.view(seat), opened=opened)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.to_move is None else self.moves_for(self.held[self.to_move])

    def read(self, text: str) -> Move:
        if self.to_move is None:
            raise Illegal("The deal is over: all 32 tricks have been played.", "game")
        return moves.read(text, self.held[self.to_move], self.trump, self.rules)

    def play(self, move: Move | Card | str) -> Self:
        """The deal after `move`. Raises `Illegal`, `Unreadable` or `Ambiguous`."""
        if not isinstance(move, Move) or not (move.held or move in (moves.DRAW, moves.SEVEN)):
            move = self.read(str(move))
        seat = self.to_move or 0
        if objection := self.objection(self.held[seat], move):
            raise objection
        move = moves.restated(self.held[seat], move, self.trump, self.rules)
        deal = replace(self, moves=(*self.moves, move))
        if move.verb == "play":
            return deal._played(seat, move.held[0])
        if move.meld:
            deal = deal._after(
                Event(
                    "declared", seat, tuple(held.card for held in move.held), move.meld.points, move.meld.name
                ),
                **deal._changing(seat, move.held, [held.after(move.meld) for held in move.held]),
            )
        elif move.verb == "seven":
            deal = deal._seven_used(seat)
        return deal._drawn(seat)

    def _after(self, event: Event, **changes: Any) -> Self:
        if event.points:
            gain = (0, event.points) if event.seat else (event.points, 0)
            changes["points"] = added([self.points, gain])
        return replace(self, events=(*self.events, event), **changes)

    def _changing(self, seat: int, gone: Sequence[Held], come: Sequence[Held]) -> dict[str, Any]:
        """The changes when `seat` gives up and gains cards in sight of the other."""
        return {
            name: swapped(by_seat, seat, in_order([*without(by_seat[seat], gone), *come]))
            for name, by_seat in (("held", self.held), ("known", self.known))
        }

    def _played(self, seat: int, held: Held) -> Self:
        event = Event("played", seat, (held.card,), name="table" if held.on_table else "hand")
        deal = self._after(event, led=self.led or held.card, **self._changing(seat, [held], []))
        if held == Held(self.seven) and not self.play_off:
            deal = deal._after(Event("scored", seat, (held.card,), SEVEN, "played seven"))
        return deal._taken(self.led, held.card) if self.led else deal

    def _taken(self, led: Card, reply: Card) -> Self:
        winner = 1 - self.leader if beats(reply, led, self.trump) else self.leader
        deal = self._after(
            Event("won", winner, (led, reply)),
            led=None,
            leader=winner,
            last_trick=Trick(self.leader, led, reply, winner),
            piles=swapped(self.piles, winner, (*self.piles[winner], led, reply)),
            stage="over" if self.trick == TRICKS else "play" if self.play_off else "declare",
            trick=self.trick + (LAST_DRAW < self.trick < TRICKS),
        )
        if self.trick == self.rules.last_trick:
            deal = deal._after(Event("scored", winner, (), LAST_TRICK, "last trick"))
        if deal.stage == "over":
            for seat, pile in enumerate(deal.piles):
                deal = deal._after(Event("scored", seat, (), brisque_points(pile), "brisques"))
        return deal

    def _seven_used(self, seat: int) -> Self:
        if self.turn_up is None or self.turn_up == self.seven:
            return self._shown(seat)
        return self._after(
            Event("exchanged", seat, (self.seven, self.turn_up), SEVEN, "exchanged seven"),
            turn_up=self.seven,
            **self._changing(seat, [Held(self.seven)], [Held(self.turn_up)]),
        )

    def _shown(self, seat: int) -> Self:
        return self._after(
            Event("scored", seat, (self.seven,), SEVEN, "shown seven"),
            **self._changing(seat, [Held(self.seven)], [Held(self.seven, shown=True)]),
        )

    def _sevens_shown(self, seat: int) -> Self:
        deal = self
        while self.rules.seven == "at_once" and Held(self.seven) in deal.held[seat]:
            deal = deal._shown(seat)
        return deal

    def _drawn(self, winner: int) -> Self:
        deal = self
        for seat in (winner, 1 - winner):
            if deal.stock:
                hand = in_order([*deal.held[seat], Held(deal.stock[0])])
                event = Event("drew", seat, deal.stock[:1], secret=True)
                deal = deal._after(event, held=swapped(deal.held, seat, hand), stock=deal.stock[1:])
                deal = deal._sevens_shown(seat)
            elif card := deal.turn_up:
                event = Event("drew", seat, (card,), name="turn-up")
                deal = deal._after(event, turn_up=None, **deal._changing(seat, [], [Held(card)]))
        if self.trick == LAST_DRAW:
            deal = replace(deal, held=_picked_up(deal.held), known=_picked_up(deal.known))
        return replace(deal, stage="play", trick=self.trick + 1)

    def __repr__(self) -> str:
        return repr(self.view(0))


def _picked_up(hands: tuple[tuple[Held, ...], ...]) -> tuple[tuple[Held, ...], ...]:
    """Nothing scores from the hand in the play-off, so cards forget their past and twins are alike again."""
    return tuple(tuple(Held(held.card) for held in hand) for hand in hands)


@dataclass(frozen=True, kw_only=True, repr=False)
class View(Board):
    seat: int
    held: tuple[Held, ...]
    opened: tuple[tuple[Held, ...] | None, ...] = (None, None)
    """By seat, a hand that a demonstration has turned face up."""

    @property
    def hand(self) -> Hand:
        return Hand(held.card for held in self.held)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are in the stock or hidden in the other hand."""
        theirs = [held.card for held in self.known[1 - self.seat]]
        face_up = [card for card in (self.led, self.turn_up) if card]
        return rest_of(PACK, [*self.hand, *theirs, *face_up, *self.piles[0], *self.piles[1]])

    def waiting(self, seat: int) -> tuple[melds.Meld, ...]:
        return melds.waiting(self.known[seat], self.trump, self.rules)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.moves_for(self.held) if self.to_move == self.seat else ()

    def sample(self, chance: Random) -> Deal:
        """A deal that would look just like this from this seat."""
        cards = shuffled(self.unseen, chance)
        hidden = len(cards) - self.face_down
        if self.rules.seven == "at_once":  # a held seven would have been shown
            cards.sort(key=lambda card: card == self.seven)
        return self.with_stock(shuffled(cards[hidden:], chance))

    def with_stock(self, stock: Sequence[Card]) -> Deal:
        """The deal in which the other unseen cards are in the other hand."""
        theirs = in_order([*self.known[1 - self.seat], *map(Held, without(self.unseen, stock))])
        return Deal(held=swapped((theirs, theirs), self.seat, self.held), stock=tuple(stock), **self.public())

    def __repr__(self) -> str:
        parts = {
            "trumps": self.trump,
            "turn-up": self.turn_up,
            "led": self.led,
            "hand": written(held for held in self.held if not held.on_table),
            "table": written(held for held in self.held if held.on_table),
            "their table": written(held for held in self.known[1 - self.seat] if held.on_table),
            "points": self.points,
        }
        facts = "; ".join(f"{name} {value}" for name, value in parts.items() if value)
        return f"Bezique, trick {self.trick} ({self.stage}), seat {self.seat}: {facts}"
