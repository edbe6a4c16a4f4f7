"""Goals for Bezique."""

from tutor.teaching.goals.bezique.melds import most_points
from tutor.teaching.goals.bezique.tricks import take_the_trick

__all__ = ["most_points", "take_the_trick"]
