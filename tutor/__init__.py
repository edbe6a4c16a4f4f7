"""Learn Bezique and Aluette."""

import os
import sys
from typing import Any

from tutor import aluette, bezique
from tutor.errors import Ambiguous, Illegal, Impossible, Refused, Unreadable
from tutor.lessons import course, course_map, demo, exercise, lesson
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
    "course_map",
    "demo",
    "exercise",
    "goals",
    "lesson",
    "spread",
]


def __getattr__(name: str) -> Any:
    """`CardTable` needs ipywidgets, which is slow to import and absent from the site."""
    if name != "CardTable":
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    from tutor.hosts.notebook.widget import CardTable

    return CardTable


# In a notebook, tables draw themselves. The site's build asks for plain objects, to draw them its own way.
_shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
if hasattr(_shell, "kernel") and not os.environ.get("CARD_TUTOR_PLAIN"):
    from tutor.hosts.notebook.formatters import register

    register(_shell)
