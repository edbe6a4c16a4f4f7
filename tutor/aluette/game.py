"""A whole game of Aluette: the draw for partners, then deals until a team has won."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tutor.aluette.board import Move
from tutor.aluette.deal import Deal
from tutor.aluette.pack import LUETTES, PACK
from tutor.aluette.rules import SEATS, STANDARD, Rules, left_of
from tutor.aluette.scoring import game_winner
from tutor.aluette.signals import Signal
from tutor.cards import Card, shuffled
from tutor.game import MAX_DEAL_NUMBER, Score, added, check_number, deal_number

MONSIEUR, MADAME, BORGNE, VACHE = LUETTES
PARTNER_CARD = {MONSIEUR: MADAME, MADAME: MONSIEUR, BORGNE: VACHE, VACHE: BORGNE}


def draw_for_partners(cards: Iterable[Card]) -> tuple[tuple[int, Card], ...]:
    """Each card dealt face up, with who got it, until all four players have a luette."""
    waiting, dealt = list(SEATS), []
    for card in cards:
        player = waiting.pop(0)
        dealt.append((player, card))
        if card not in LUETTES:
            waiting.append(player)
        if not waiting:
            break
    return tuple(dealt)


def seating(luettes: Sequence[Card]) -> tuple[int, ...]:
    """The player in each seat, given each player's luette. Player 0 stays in seat 0."""
    partner = luettes.index(PARTNER_CARD[luettes[0]])
    left, right = (player for player in SEATS if player not in {0, partner})
    return 0, left, partner, right


@dataclass(frozen=True)
class Game:
    seed: int
    rules: Rules
    draw: tuple[tuple[int, Card], ...]
    luettes: tuple[Card, ...]
    """The luette that each seat's player drew."""
    deals: tuple[Deal, ...]

    @classmethod
    def new(cls, seed: int, rules: Rules = STANDARD) -> Self:
        check_number("A deal number", seed, 0, MAX_DEAL_NUMBER)
        chance = Random(MAX_DEAL_NUMBER + 1 + seed)  # not the first deal's shuffle, which it would give away
        draw = draw_for_partners(shuffled(PACK, chance))
        drawn = [card for _, card in sorted(draw) if card in LUETTES]
        luettes = tuple(drawn[player] for player in seating(drawn))
        return cls(seed, rules, draw, luettes, (Deal.numbered(seed, rules, luettes.index(MADAME)),))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def totals(self) -> Score:
        return added(deal.points for deal in self.deals)

    @property
    def winner(self) -> int | None:
        """The winning team: 0 is seats 0 and 2."""
        return game_winner([deal.points for deal in self.deals], self.rules)

    @property
    def over(self) -> bool:
        return self.winner is not None

    def play(self, move: Move | Card | str) -> Self:
        """The game after `move`. When that ends a deal but not the game, the next is dealt."""
        game = replace(self, deals=(*self.deals[:-1], self.deal.play(move)))
        if game.deal.to_move is not None or game.over:
            return game
        dealer = left_of(self.deal.dealer) if any(game.deal.points) else self.deal.dealer
        deal = Deal.numbered(deal_number(self.seed, len(self.deals)), self.rules, dealer)
        return replace(game, deals=(*game.deals, deal))

    def signal(self, seat: int, signal: Signal | str, seen_by: Iterable[int] | None = None) -> Self:
        return replace(self, deals=(*self.deals[:-1], self.deal.signal(seat, signal, seen_by)))
