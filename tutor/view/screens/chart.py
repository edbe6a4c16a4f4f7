"""A reference chart that follows the learner's rule set and pack."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from tutor import aluette
from tutor.errors import Unreadable
from tutor.view import charts
from tutor.view.look import Look
from tutor.view.screen import Base, Host
from tutor.wording import listed


class Screen(Base):
    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host)
        self.name = name
        if name not in (known := self._charts()):
            raise Unreadable(f"There is no chart called {name!r:.40}. Choose {listed(known, 'or')}.")

    def _charts(self) -> dict[str, tuple[str, Callable[[], Node]]]:
        rules, look = self.learner.bezique_rules, Look(ordinary=self.learner.ordinary_pack)
        return {
            "ranks": ("The order of the cards", charts.ranks),
            "melds": ("The melds, and what they score", lambda: charts.melds(rules)),
            "house": ("Standard and house rules, side by side", charts.house),
            "bezique-rules": ("The rules of Bezique", lambda: charts.numbered_rules(rules, Look())),
            "ranking": ("The whole ranking, strongest first", lambda: charts.ranking(look)),
            "signals": ("The signals", lambda: charts.signals(look)),
            "options": ("Where Aluette tables differ", charts.options),
            "aluette-rules": ("The rules of Aluette", lambda: charts.numbered_rules(aluette.STANDARD, look)),
        }

    def render(self) -> Node:
        title, draw = self._charts()[self.name]
        return [h.div(".ct-head")[h.p(".ct-question")[title]], draw()]
