"""Lesson text in a table, with its glossary words one click from their meaning."""

import re

import htpy as h
from htpy import Node

from tutor.lessons.glossary import SPOTTED, Term
from tutor.view.look import Look
from tutor.view.pieces import button, note
from tutor.view.screen import Base

WORD = re.compile(r"([(“]?)(\w[\w'-]*)([.,:;?!)”]*)")
"""A word, and the punctuation that must stay on its line."""


class Prose(Base):
    glossary = True
    _term: Term | None = None
    _look = Look()

    def do_define(self, word: str) -> None:
        self._term = None if SPOTTED.get(word) == self._term else SPOTTED.get(word)

    def prose(self, text: str, look: Look) -> Node:
        self._look = look
        parts: list[Node] = []
        text, done, met = look.say(text), 0, set()
        for found in WORD.finditer(text) if self.glossary else ():
            start, word, stop = found.groups()
            if (term := SPOTTED.get(word.casefold())) and term not in met:
                met.add(term)
                action = f"define {word.casefold()}"
                link = h.button(".ct-term", type="button", data_act=action, data_key=action)[word]
                parts += [text[done : found.start()], h.span(".ct-whole")[start, link, stop]]
                done = found.end()
        return h.span[parts, text[done:]]

    def definition(self) -> Node:
        if not (term := self._term):
            return None
        # The cavalière's entry is about both packs, so it keeps its words.
        meaning = term.meaning if "ordinary" in term.meaning else self._look.say(term.meaning)
        return h.div(".ct-definition")[
            note("plain", f"{term.name}.", f"{meaning} {term.in_french}"),
            button("✕", "define", aria_label="Close this meaning"),
        ]
