"""A game against the computer, one deal at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, Self

from tutor.bezique.moves import DRAW
from tutor.errors import Impossible
from tutor.game import Score, added, deal_number
from tutor.teaching.data import history, replay
from tutor.teaching.games import GAMES, Deal, Move
from tutor.teaching.play.setup import Setup


@dataclass(frozen=True)
class Match:
    setup: Setup
    game: Any
    """Either game's `Game`. It deals again as soon as a deal ends, so it can be one deal ahead."""
    begun: int = 0
    """How many deals the learner has picked up; none during the cut."""
    slips: int = 0
    """Suggestions asked for and warnings ignored, where they count towards stars."""

    @classmethod
    def new(cls, setup: Setup) -> Self:
        package = GAMES[setup.game]
        game = package.Game.new(setup.number, setup.rules)
        if setup.dealer is not None:
            game = replace(game, deals=(package.Deal.numbered(setup.number, setup.rules, setup.dealer),))
        return cls(setup, game)

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(self.game.deals[: self.begun])

    @property
    def deal(self) -> Deal:
        deal: Deal = self.game.deals[max(self.begun - 1, 0)]
        return deal

    @property
    def number(self) -> int:
        return deal_number(self.setup.number, max(self.begun - 1, 0))

    @property
    def totals(self) -> Score:
        return added(deal.points for deal in self.deals)

    @property
    def playing(self) -> bool:
        return self.begun > 0 and self.deal.to_move is not None

    @property
    def your_turn(self) -> bool:
        """With nothing to declare, the draw is made for you."""
        deal = self.deal
        return (
            self.playing and deal.to_move == 0 and (deal.stage != "declare" or deal.legal_moves() != (DRAW,))
        )

    def dealt(self) -> Self:
        if self.playing or self.game.over:
            raise Impossible("There is no new deal to pick up now.")
        return replace(self, begun=self.begun + 1)

    def play(self, move: Move | str) -> Self:
        return replace(self, game=self._in_play().play(move))

    def signal(self, seat: int, signal: object, seen_by: Iterable[int]) -> Self:
        return replace(self, game=self._in_play().signal(seat, signal, seen_by))

    def _in_play(self) -> Any:
        if not self.playing:
            raise Impossible("No deal is being played now.")
        return self.game

    def stepped(self) -> Self:
        """After the computer's move, or the only move you have. A player's six discards go together."""
        seat = self.deal.to_move or 0
        view = self.deal.view(seat)
        choose = GAMES[self.setup.game].choose_move
        match = self.play(choose(view, self.setup.level, self.number) if seat else view.legal_moves()[0])
        return (
            match.stepped()
            if view.stage == match.deal.stage == "discard" and match.deal.to_move == seat
            else match
        )

    def moments(self) -> list[tuple[Deal, Move]]:
        """Each of your moves in this deal, with the deal as it stood before it."""
        deal, steps = self.deal, history(self.deal)
        start = GAMES[self.setup.game].Deal.numbered(self.number, deal.rules, deal.dealer)

        def after(now: Any, step: object) -> Any:
            # The move itself is much quicker to play than its text.
            return now.play(deal.moves[len(now.moves)]) if isinstance(step, str) else replay(now, [step])

        states = zip(accumulate(steps, after, initial=start), steps, strict=False)
        return [
            (now, deal.moves[len(now.moves)]) for now, s in states if now.to_move == 0 and isinstance(s, str)
        ]

    def undone(self) -> Self:
        """Back at your last decision in this deal, if you have made one."""
        before = next((deal for deal, _ in reversed(self.moments()) if is_decision(deal)), None)
        return replace(self, game=replace(self.game, deals=(*self.deals[:-1], before))) if before else self


def is_decision(deal: Deal) -> bool:
    return deal.to_move == 0 and len(deal.legal_moves()) > 1
