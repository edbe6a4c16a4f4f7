"""What to agree with the other players before the first deal."""

import htpy as h
from htpy import Node

from tutor import bezique
from tutor.aluette.rulebook import OPTION_NAMES, VALUE_NAMES
from tutor.aluette.rules import OPTIONS
from tutor.bezique.rulebook import differences, options
from tutor.teaching.games import named
from tutor.view import pieces
from tutor.view.screen import Base, Host, number

type Point = tuple[str, list[str]]
"""A matter to settle, and the ways to settle it. The first is the way the learner was taught."""


class Screen(Base):
    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host)
        self.game = named(game)
        self.agreed: dict[str, str] = {}

    def _points(self) -> list[Point]:
        return _bezique(self.learner.bezique_rules) if self.game == "bezique" else _aluette()

    def do_agree(self, choice: str) -> None:
        point, _, way = choice.partition(" ")
        name, ways = self._points()[number(point, len(self._points()))]
        self.agreed[name] = ways[number(way, len(ways))]

    def render(self) -> Node:
        points = self._points()
        rows = (
            h.div(".ct-point", role="group", aria_label=name)[
                h.strong[name],
                (
                    pieces.toggle(way, f"agree {at} {n}", self.agreed.get(name) == way)
                    for n, way in enumerate(ways)
                ),
            ]
            for at, (name, ways) in enumerate(points)
        )
        return [
            h.div(".ct-head")[
                h.p(".ct-question")["Agree these before you deal. The first way is the one you learnt."],
                h.span(".ct-steps", data_say=True)[f"{len(self.agreed)} of {len(points)}"],
            ],
            h.div(".ct-felt")[rows],
        ]


def _bezique(rules: bezique.Rules) -> list[Point]:
    learnt = options(rules)
    return [
        *((name, sorted(ways, key=lambda way: way != learnt[name])) for name, *ways in differences()),
        ("First dealer", ["the lower cut", "the higher cut"]),
        ("Brisques", ["counted after the deal", "marked as they are won"]),
        ("Game", [f"to {rules.target:,}", "to another total"]),
    ]


def _aluette() -> list[Point]:
    return [
        *((name, [VALUE_NAMES[way] for way in OPTIONS[field]]) for field, name in OPTION_NAMES.items()),
        ("A team with bad cards", ["plays on", "may give up at once: ask what that scores"]),
    ]
