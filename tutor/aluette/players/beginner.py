"""The beginner: knows the ranking, and makes the mistakes that learners make."""

from random import Random

from tutor.aluette.board import CHANT, NO_CHANT, Move
from tutor.aluette.deal import View
from tutor.aluette.pack import STRENGTH
from tutor.aluette.rules import partner_of

SLIPS = 0.12


def choose(view: View, chance: Random) -> Move:
    """Cashes top cards at once, grabs tricks whoever needs them, and never spoils on purpose."""
    moves = view.legal_moves()
    if view.stage == "chant":
        return CHANT if chance.random() < 0.8 else NO_CHANT
    if view.stage == "discard":
        return moves[-1]
    if chance.random() < SLIPS:
        return moves[int(chance.random() * len(moves))]
    top = max((STRENGTH[card] for card in view.trick.cards), default=0)
    winners = [Move("play", card) for card in view.hand if STRENGTH[card] > top]
    if not winners or (view.trick.winner == partner_of(view.seat) and chance.random() < 0.7):
        return moves[-1]
    return winners[0] if chance.random() < (0.25 if view.trick.cards else 0.5) else winners[-1]
