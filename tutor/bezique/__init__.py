"""Bezique for two."""

from tutor.bezique.deal import Deal, View
from tutor.bezique.game import Game
from tutor.bezique.moves import Move
from tutor.bezique.pack import PACK, card, hand
from tutor.bezique.players import choose_move
from tutor.bezique.positions import position
from tutor.bezique.rulebook import rulebook
from tutor.bezique.rules import HOUSE, STANDARD, Rules

__all__ = [
    "HOUSE",
    "PACK",
    "STANDARD",
    "Deal",
    "Game",
    "Move",
    "Rules",
    "View",
    "card",
    "choose_move",
    "hand",
    "position",
    "rulebook",
]
