"""Settles a question at a real table, given the cards as text. Bad input raises `Refused`."""

from tutor.teaching.referee.aluette import aluette_deal, aluette_hand, aluette_trick
from tutor.teaching.referee.bezique import bezique_hand, bezique_play_off, bezique_trick
from tutor.teaching.referee.bezique_score import bezique_deal
from tutor.teaching.referee.ruling import Incomplete, Ruling

__all__ = [
    "Incomplete",
    "Ruling",
    "aluette_deal",
    "aluette_hand",
    "aluette_trick",
    "bezique_deal",
    "bezique_hand",
    "bezique_play_off",
    "bezique_trick",
]
