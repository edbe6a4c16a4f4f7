"""Lesson text in a table, with its glossary words one click from their meaning."""

import htpy as h
from htpy import Node

from tutor.view.look import Look
from tutor.view.screen import Base


class Prose(Base):
    def prose(self, text: str, look: Look) -> Node:
        return h.span[look.say(text)]

    def definition(self) -> Node:
        return None
