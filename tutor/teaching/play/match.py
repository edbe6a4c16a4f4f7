"""A game against the computer, one deal at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple, Self

from tutor import aluette, bezique
from tutor.aluette import scoring
from tutor.bezique.game import game_winner
from tutor.bezique.moves import DRAW
from tutor.errors import Impossible
from tutor.game import MAX_DEAL_NUMBER, Score, added, deal_number
from tutor.teaching.games import GAMES, PLAYERS, Deal, Move, View
from tutor.teaching.play.setup import Setup


class Record(NamedTuple):
    """A deal's line on the score sheet. It is all that is kept of a deal once the next begins."""

    number: int
    dealer: int
    gains: tuple[tuple[int, int, int], ...]
    """Each time a side scored: the tricks played by then, the side and the points."""

    @classmethod
    def of(cls, number: int, deal: Deal) -> Self:
        if isinstance(deal, aluette.Deal):
            gains = [(len(deal.tricks), side, points) for side, points in enumerate(deal.points) if points]
        else:
            gains, tricks = [], 0
            for event in deal.events:
                tricks += event.kind == "won"
                if event.points:
                    gains.append((tricks, event.seat or 0, event.points))
        return cls(number, deal.dealer, tuple(gains))

    @property
    def points(self) -> Score:
        return added((0, points) if side else (points, 0) for _, side, points in self.gains)


@dataclass(frozen=True)
class Match:
    setup: Setup
    number: int
    """This deal's. A new game with this number begins with the same cards and the same dealer."""
    deal: Deal
    past: tuple[Record, ...] = ()
    begun: bool = False
    """False during the cut, or the draw for partners."""
    decisions: tuple[tuple[Deal, Move], ...] = ()
    """Each choice that you made in this deal, with the deal as it stood before it."""
    slips: int = 0
    """Suggestions asked for and warnings ignored, where they count towards stars."""

    @classmethod
    def new(cls, setup: Setup, past: tuple[Record, ...] = ()) -> Self:
        """The game before its first deal, or before the one that follows `past`."""
        number = _number_after(past[-1], setup) if past else setup.number
        return cls(setup, number, _deal(number, setup), past)

    @property
    def sheet(self) -> tuple[Record, ...]:
        return (*self.past, Record.of(self.number, self.deal)) if self.begun else self.past

    @property
    def totals(self) -> Score:
        return added(record.points for record in self.sheet)

    @property
    def winner(self) -> int | None:
        rules = self.setup.rules
        if self.deal.to_move is not None:
            return None
        if isinstance(rules, bezique.Rules):
            return game_winner(self.totals, rules)
        return scoring.game_winner([record.points for record in self.sheet], rules)

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def playing(self) -> bool:
        return self.begun and self.deal.to_move is not None

    @property
    def your_turn(self) -> bool:
        """With nothing to declare, the draw is made for you."""
        deal = self.deal
        return (
            self.playing and deal.to_move == 0 and (deal.stage != "declare" or deal.legal_moves() != (DRAW,))
        )

    def dealt(self) -> Self:
        if self.playing or self.over:
            raise Impossible("There is no new deal to pick up now.")
        return replace(self.new(self.setup, self.sheet) if self.begun else self, begun=True)

    def play(self, move: Move | str) -> Self:
        before = self.deal
        deal = before.play(move)  # type: ignore[arg-type]
        decided = [(before, deal.moves[-1])] if is_decision(before) else []
        return replace(self, deal=deal, decisions=(*self.decisions, *decided))

    def signal(self, seat: int, signal: aluette.Signal | str, seen_by: Iterable[int]) -> Self:
        if not isinstance(self.deal, aluette.Deal):
            raise Impossible("Only Aluette has signals.")
        return replace(self, deal=self.deal.signal(seat, signal, seen_by))

    def level_of(self, view: View) -> str:
        """Only the expert makes full use of signals. So it plays the cards of your partner, and of an
        opponent who has caught one of yours."""
        if isinstance(view, aluette.View) and view.stage == "play":
            informed = view.seat == 2 or any(sent.seat == 0 for sent in view.signals)
            return "expert" if informed else self.setup.level
        return self.setup.level

    def stepped(self) -> Self:
        """After the computer's move, or the only move you have. A player's six discards go together."""
        seat = self.deal.to_move or 0
        view = self.deal.view(seat)
        choose = GAMES[self.setup.game].choose_move
        match = self.play(choose(view, self.level_of(view), self.number) if seat else view.legal_moves()[0])
        discarding = view.stage == match.deal.stage == "discard" and match.deal.to_move == seat
        return match.stepped() if discarding else match

    def undone(self) -> Self:
        """Back at your last decision in this deal, if you have made one."""
        if not self.decisions:
            return self
        return replace(self, deal=self.decisions[-1][0], decisions=self.decisions[:-1])


def is_decision(deal: Deal) -> bool:
    return deal.to_move == 0 and len(deal.legal_moves()) > 1


def _deal(number: int, setup: Setup) -> Deal:
    deal: Deal = GAMES[setup.game].Game.new(number, setup.rules).deal
    return deal


def _number_after(last: Record, setup: Setup) -> int:
    """A number also fixes the cut, so this skips any whose cut would give the deal to the wrong player."""
    dealer = (last.dealer + any(last.points)) % len(PLAYERS[setup.game])
    numbers = (number % (MAX_DEAL_NUMBER + 1) for number in count(deal_number(last.number, 1)))
    return next(number for number in numbers if _deal(number, setup).dealer == dealer)
