"""Some rules in words, for prose that would otherwise depend on the rule set."""

import htpy as h
from htpy import Node

from tutor.errors import Unreadable
from tutor.teaching.games import named, rulebook
from tutor.view.screen import Base, Host
from tutor.wording import listed


class Screen(Base):
    projects = False

    def __init__(self, host: Host, game: str, names: str) -> None:
        super().__init__(host)
        self.game, self.names = named(game), names.split()
        if unknown := set(self.names) - (book := rulebook(self.learner.rules(self.game))).keys():
            raise Unreadable(f"There is no rule “{min(unknown):.40}”. Choose from {listed(book, 'or')}.")

    def render(self) -> Node:
        book = rulebook(self.learner.rules(self.game))
        return h.div(".ct-sheet.ct-quoted")[
            (h.p[h.strong[book[name].title], ". ", book[name].text] for name in self.names)
        ]
