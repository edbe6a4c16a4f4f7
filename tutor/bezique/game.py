"""A whole game of Bezique: the cut, then deals until someone reaches the target."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tutor.bezique.deal import Deal
from tutor.bezique.moves import Move
from tutor.bezique.pack import PACK, STRENGTH
from tutor.bezique.rules import STANDARD, Rules
from tutor.cards import Card, shuffled
from tutor.game import MAX_DEAL_NUMBER, Score, added, ahead, check_number, deal_number


def first_dealer(first_cut: Card, second_cut: Card) -> int | None:
    """The seat that cut lower; None if they must cut again."""
    return ahead((STRENGTH[second_cut], STRENGTH[first_cut]))


def game_winner(totals: Score, rules: Rules) -> int | None:
    """Who has won, given the totals at the end of a deal."""
    return ahead(totals) if max(totals) >= rules.target else None


@dataclass(frozen=True)
class Game:
    seed: int
    rules: Rules
    cuts: tuple[tuple[Card, Card], ...]
    deals: tuple[Deal, ...]

    @classmethod
    def new(cls, seed: int, rules: Rules = STANDARD) -> Self:
        check_number("A deal number", seed, 0, MAX_DEAL_NUMBER)
        chance = Random(MAX_DEAL_NUMBER + 1 + seed)  # not the first deal's shuffle, which it would give away
        cuts, dealer = [], None
        while dealer is None:
            first, second, *_ = shuffled(PACK, chance)
            cuts.append((first, second))
            dealer = first_dealer(first, second)
        return cls(seed, rules, tuple(cuts), (Deal.numbered(seed, rules, dealer),))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def totals(self) -> Score:
        """The points of the finished deals."""
        return added(deal.points for deal in self.deals if deal.to_move is None)

    @property
    def winner(self) -> int | None:
        return game_winner(self.totals, self.rules)

    @property
    def over(self) -> bool:
        return self.winner is not None

    def play(self, move: Move | Card | str) -> Self:
        """The game after `move`. When that ends a deal but not the game, the next is dealt."""
        game = replace(self, deals=(*self.deals[:-1], self.deal.play(move)))
        if game.deal.to_move is not None or game.over:
            return game
        deal = Deal.numbered(deal_number(self.seed, len(self.deals)), self.rules, 1 - self.deal.dealer)
        return replace(game, deals=(*game.deals, deal))
