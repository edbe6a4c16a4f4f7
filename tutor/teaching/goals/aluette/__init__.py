"""Goals for Aluette."""

from tutor.teaching.goals.aluette.ranking import rank_the_cards
from tutor.teaching.goals.aluette.signals import read_the_signal

__all__ = ["rank_the_cards", "read_the_signal"]
