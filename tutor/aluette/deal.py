"""One deal of Aluette, and what one seat knows of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from tutor.aluette import board, pack, signals
from tutor.aluette.board import Board, Move, Trick
from tutor.aluette.pack import PACK, in_order
from tutor.aluette.rules import PACKET, SEATS, STANDARD, TRICKS, Rules, chanters, left_of, partner_of
from tutor.aluette.signals import Sent, Signal
from tutor.cards import Card, Hand, check_whole, rest_of, shuffled, swapped, without, written
from tutor.errors import Illegal
from tutor.game import MAX_DEAL_NUMBER, Event, Start, check_number, check_rules, witnessed

DEALT = TRICKS * len(SEATS)


def packets(cards: Sequence[Card], dealer: int) -> Iterator[tuple[int, tuple[Card, ...]]]:
    """Who gets which cards from the top of the pack, in the order dealt."""
    for turn, at in enumerate(range(0, DEALT, PACKET)):
        yield left_of(dealer + turn), tuple(cards[at : at + PACKET])


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal(Board):
    hands: tuple[Hand, ...]
    stock: tuple[Card, ...]
    discards: tuple[tuple[Card, ...], ...] = ((), (), (), ())
    signals: tuple[tuple[Sent, frozenset[int]], ...] = ()
    """Each signal, with the seats that saw it."""
    start: Start = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def from_pack(cls, cards: str | Sequence[Card], rules: Rules = STANDARD, dealer: int = 3) -> Self:
        """Deals from all 48 cards, top first."""
        check_rules(rules, Rules)
        check_number("The dealer", dealer, 0, 3)
        cards = pack.hand(cards)
        check_whole(PACK, cards)
        dealt = tuple(Event("dealt", seat, packet, secret=True) for seat, packet in packets(cards, dealer))
        return cls(
            rules=rules,
            dealer=dealer,
            stage="play" if rules.chant == "none" else "chant",
            to_move=left_of(dealer),
            trick=Trick(left_of(dealer), ()),
            hands=tuple(
                in_order(card for event in dealt if event.seat == seat for card in event.cards)
                for seat in SEATS
            ),
            stock=tuple(cards[DEALT:]),
            events=dealt,
            start=(("cards", written(cards)), ("dealer", dealer)),
        )

    @classmethod
    def numbered(cls, number: int, rules: Rules = STANDARD, dealer: int = 3) -> Self:
        """The same number always gives the same cards."""
        check_number("A deal number", number, 0, MAX_DEAL_NUMBER)
        return cls.from_pack(shuffled(PACK, Random(number)), rules, dealer)

    def hand(self, seat: int) -> Hand:
        return self.hands[seat]

    def view(self, seat: int) -> View:
        check_number("A seat", seat, 0, 3)
        return View(
            seat=seat,
            hand=self.hands[seat],
            discards=self.discards[seat],
            holds=tuple(map(len, self.hands)),
            signals=tuple(sent for sent, seen_by in self.signals if seat == sent.seat or seat in seen_by),
            **self.public(events=witnessed(self.events, seat)),
        )

    def open_view(self, seat: int = 0, hands: Sequence[int] = SEATS) -> View:
        """The view from `seat` with `hands` face up, for a demonstration."""
        opened = tuple(self.hands[other] if other in hands else None for other in SEATS)
        return replace(self.view(seat), opened=opened)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.to_move is None else self.moves_for(self.hands[self.to_move])

    def read(self, text: str) -> Move:
        return board.read(text)

    def play(self, move: Move | Card | str) -> Self:
        """The deal after `move`. Raises `Illegal`, `Unreadable` or `Ambiguous`."""
        if not (isinstance(move, Move) and move in board.MOVES):
            move = self.read(str(move))
        seat = self.to_move or 0
        if objection := self.objection(self.hands[seat], move):
            raise objection
        if move.card is None:
            return self._spoken(seat, move)
        hands = swapped(self.hands, seat, Hand(without(self.hands[seat], [move.card])))
        deal = replace(self, hands=hands, moves=(*self.moves, move))
        return deal._discarded(seat, move.card) if move.verb == "discard" else deal._played(seat, move.card)

    def signal(self, seat: int, signal: Signal | str, seen_by: Iterable[int] | None = None) -> Self:
        """The deal after `seat` signals. It is not a turn. By default only the partner sees it."""
        check_number("A seat", seat, 0, 3)
        watchers = frozenset([partner_of(seat)] if seen_by is None else seen_by)
        for watcher in watchers:
            check_number("A seat", watcher, 0, 3)
        sent = Sent(seat, signals.read(signal), len(self.moves))
        if not self.rules.signals:
            raise Illegal(f"This table plays without signals, so you may not {sent.signal}.", "signals")
        if self.stage == "over":
            raise Illegal("The deal is over, so there is nothing left to signal.", "signals")
        return replace(self, signals=(*self.signals, (sent, watchers)))

    def _after(self, event: Event, **changes: Any) -> Self:
        return replace(self, events=(*self.events, event), **changes)

    def _spoken(self, seat: int, move: Move) -> Self:
        deal = self._after(Event(move.verb, seat), moves=(*self.moves, move), to_move=left_of(seat))
        if move == board.NO_CHANT:
            return replace(deal, stage="play", to_move=self.trick.leader)
        if seat != self.dealer:
            return deal
        for turn, chanter in enumerate(chanters(self.dealer, self.rules)):
            extra = self.stock[turn::2]
            hands = swapped(deal.hands, chanter, in_order([*deal.hands[chanter], *extra]))
            deal = deal._after(Event("drew", chanter, extra, secret=True), hands=hands)
        return replace(deal, stage="discard", stock=(), chanted=True)

    def _discarded(self, seat: int, card: Card) -> Self:
        overfull = [other for other in chanters(self.dealer, self.rules) if len(self.hands[other]) > TRICKS]
        return self._after(
            Event("discarded", seat, (card,), secret=True),
            discards=swapped(self.discards, seat, (*self.discards[seat], card)),
            stage="discard" if overfull else "play",
            to_move=overfull[0] if overfull else self.trick.leader,
        )

    def _played(self, seat: int, card: Card) -> Self:
        trick = Trick(self.trick.leader, (*self.trick.cards, card))
        deal = self._after(Event("played", seat, (card,)), trick=trick, to_move=left_of(seat))
        if len(trick.cards) < len(SEATS):
            return deal
        leader = trick.leader if trick.winner is None else trick.winner
        over = len(self.tricks) + 1 == TRICKS
        return deal._after(
            Event("spoiled" if trick.winner is None else "won", trick.winner, trick.cards),
            tricks=(*self.tricks, trick),
            trick=Trick(leader, ()),
            stage="over" if over else "play",
            to_move=None if over else leader,
        )

    def __repr__(self) -> str:
        return repr(self.view(0))


@dataclass(frozen=True, kw_only=True, repr=False)
class View(Board):
    seat: int
    hand: Hand
    discards: tuple[Card, ...]
    holds: tuple[int, ...]
    """How many cards each seat has."""
    signals: tuple[Sent, ...]
    """Those that this seat made or saw."""
    opened: tuple[Hand | None, ...] = (None, None, None, None)
    """By seat, a hand that a demonstration has turned face up."""

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands, in the stock or discarded by others."""
        return rest_of(PACK, [*self.hand, *self.discards, *self.played])

    def legal_moves(self) -> tuple[Move, ...]:
        return self.moves_for(self.hand) if self.to_move == self.seat else ()

    def sample(self, chance: Random) -> Deal:
        """A deal that would look just like this from this seat. Signals may be bluffs, so it ignores them."""
        cards = iter(shuffled(self.unseen, chance))
        discarded = [sum(e.kind == "discarded" and e.seat == seat for e in self.events) for seat in SEATS]

        def dealt(own: Sequence[Card], sizes: Sequence[int]) -> Iterator[Sequence[Card]]:
            return (own if seat == self.seat else [next(cards) for _ in range(sizes[seat])] for seat in SEATS)

        return Deal(
            hands=tuple(map(in_order, dealt(self.hand, self.holds))),
            discards=tuple(map(tuple, dealt(self.discards, discarded))),
            stock=tuple(cards),
            signals=tuple((sent, frozenset([self.seat])) for sent in self.signals),
            **self.public(),
        )

    def __repr__(self) -> str:
        parts = {
            "hand": self.hand,
            "trick": written(self.trick.cards),
            "winners": written("-" if seat is None else seat for seat in self.winners),
            "signals": ", ".join(f"{sent.seat} {sent.signal}" for sent in self.signals),
        }
        facts = "; ".join(f"{name} {value}" for name, value in parts.items() if value)
        return f"Aluette ({self.stage}), seat {self.seat}: {facts}"
