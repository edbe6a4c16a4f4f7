"""Lesson text in a table, with its glossary words one click from their meaning."""

import re

import htpy as h
from htpy import Node

from tutor.lessons.glossary import SPOTTED, Term
from tutor.view.look import Look
from tutor.view.pieces import button, note
from tutor.view.screen import Base

WORD = re.compile(r"(\w[\w'-]*)")


class Prose(Base):
    glossary = True
    _term: Term | None = None
    _look = Look()

    def do_define(self, word: str) -> None:
        self._term = None if SPOTTED.get(word) == self._term else SPOTTED.get(word)

    def prose(self, text: str, look: Look) -> Node:
        self._look = look
        parts: list[Node] = []
        plain, met = "", set()
        for part in WORD.split(look.say(text)):
            term = SPOTTED.get(part.casefold()) if self.glossary else None
            if term is None or term in met:
                plain += part
                continue
            met.add(term)
            action = f"define {part.casefold()}"
            parts += [plain, h.button(".ct-term", type="button", data_act=action, data_key=action)[part]]
            plain = ""
        return h.span[parts, plain]

    def definition(self) -> Node:
        if not (term := self._term):
            return None
        # The cavalière's entry is about both packs, so it keeps its words.
        meaning = term.meaning if "ordinary" in term.meaning else self._look.say(term.meaning)
        return h.div(".ct-definition")[
            note("plain", f"{term.name}.", f"{meaning} {term.in_french}"),
            button("✕", "define", aria_label="Close this meaning"),
        ]
