"""Aluette for four."""

from tutor.aluette.board import Move
from tutor.aluette.deal import Deal, View
from tutor.aluette.game import Game
from tutor.aluette.pack import PACK, card, hand
from tutor.aluette.players import choose_move, choose_signal
from tutor.aluette.positions import position
from tutor.aluette.rulebook import rulebook
from tutor.aluette.rules import STANDARD, Rules
from tutor.aluette.signals import Signal

__all__ = [
    "PACK",
    "STANDARD",
    "Deal",
    "Game",
    "Move",
    "Rules",
    "Signal",
    "View",
    "card",
    "choose_move",
    "choose_signal",
    "hand",
    "position",
    "rulebook",
]
