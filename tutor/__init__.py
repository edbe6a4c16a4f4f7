"""Learn Bezique and Aluette."""

from tutor import aluette, bezique
from tutor.errors import Ambiguous, Illegal, Impossible, Refused, Unreadable
from tutor.lessons import course, demo, exercise, lesson
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.lesson import Lesson, Table
from tutor.teaching.spread import spread

__all__ = [
    "Ambiguous",
    "Demo",
    "Exercise",
    "Illegal",
    "Impossible",
    "Lesson",
    "Refused",
    "Step",
    "Table",
    "Unreadable",
    "aluette",
    "bezique",
    "course",
    "demo",
    "exercise",
    "goals",
    "lesson",
    "spread",
]
