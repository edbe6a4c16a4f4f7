"""Either game, by name."""

from typing import Literal

from tutor import aluette, bezique
from tutor.aluette.rules import SEAT_NAMES
from tutor.errors import Unreadable
from tutor.game import Rule
from tutor.reading import Reader

type GameName = Literal["bezique", "aluette"]
type Deal = bezique.Deal | aluette.Deal
type View = bezique.View | aluette.View
type Move = bezique.Move | aluette.Move
type Rules = bezique.Rules | aluette.Rules

GAMES = {"bezique": bezique, "aluette": aluette}
PLAYERS = {"bezique": ("You", "Opponent"), "aluette": SEAT_NAMES}


def named(name: object) -> GameName:
    match str(name).strip().casefold():
        case "bezique" | "bézique":
            return "bezique"
        case "aluette":
            return "aluette"
    raise Unreadable(f"There is no game called {name!r:.40}. Write “bezique” or “aluette”.")


def game_of(rules: Rules) -> GameName:
    return "bezique" if isinstance(rules, bezique.Rules) else "aluette"


def reader_of(rules: Rules) -> Reader:
    return bezique.pack.READER if isinstance(rules, bezique.Rules) else aluette.pack.READER


def rulebook(rules: Rules) -> dict[str, Rule]:
    return bezique.rulebook(rules) if isinstance(rules, bezique.Rules) else aluette.rulebook(rules)
