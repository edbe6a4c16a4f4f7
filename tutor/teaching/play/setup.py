"""What is agreed before a game, as a form or an address gives it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import randrange
from typing import Any, NamedTuple, Self

from tutor import bezique
from tutor.aluette.rulebook import OPTION_NAMES, VALUE_NAMES
from tutor.aluette.rules import OPTIONS
from tutor.bezique.rulebook import options
from tutor.errors import Unreadable
from tutor.game import LEVELS, MAX_DEAL_NUMBER, check_number, check_options
from tutor.teaching.games import GameName, Rules, game_of

SIDES = {"bezique": ("You", "Opponent"), "aluette": ("Your team", "Their team")}
MAX_TYPED = 80
WHOLE_NUMBER = r"(?i)(#|no\.?)? ?(\d{1,12}|\d{1,3}([,.'\s]\d{3}){1,3})"
"""As people write one, or copy it from the table: 1000, 1,000, 1 000, no. 1000."""


class Question(NamedTuple):
    label: str
    choices: Mapping[str, str] = {}
    """The words for each answer. With none, the answer is a number."""


@dataclass(frozen=True)
class Setup:
    rules: Rules
    number: int
    level: str = "beginner"
    relaxed: bool = False

    def __post_init__(self) -> None:
        check_number("The deal number", self.number, 0, MAX_DEAL_NUMBER)
        check_options(self, {"level": LEVELS, "relaxed": (False, True)})

    @property
    def game(self) -> GameName:
        return game_of(self.rules)

    @property
    def answers(self) -> dict[str, str]:
        """The text that `read` turns back into this set-up."""
        values = {"deal": self.number, "level": self.level, "relaxed": self.relaxed}
        return {name: _text((values | vars(self.rules))[name]) for name in questions(self.game)}

    def read(self, answers: Mapping[str, str]) -> Self:
        """This set-up with `answers` in place of its own. No deal number means any."""
        said, asked = self.answers | dict(answers), questions(self.game)

        def value(name: str, kind: type) -> Any:
            text, label = said[name].strip(), asked[name].label
            if kind is bool:
                if text.casefold() not in {"on", "off"}:
                    raise Unreadable(f"“{label}” must be on or off, not “{text}”.")
                return text.casefold() == "on"
            if kind is int and not re.fullmatch(WHOLE_NUMBER, text):
                raise Unreadable(f"“{label}” must be a whole number, not “{text}”.")
            return int(re.sub(r"\D", "", text)) if kind is int else text.casefold()

        return replace(
            self,
            rules=replace(self.rules, **{name: value(name, type(v)) for name, v in vars(self.rules).items()}),
            number=value("deal", int) if said["deal"].strip() else randrange(1, 100_000),
            level=value("level", str),
            relaxed="relaxed" in asked and value("relaxed", bool),
        )


def _text(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


@cache
def questions(game: GameName) -> Mapping[str, Question]:
    levels = ("Beginner: makes mistakes", "Club: plays by the book", "Expert: hard to beat")
    whose = "opponent's" if game == "bezique" else "opponents'"
    asked = {"level": Question(f"Your {whose} level", dict(zip(LEVELS, levels, strict=True)))}
    if game == "aluette":
        for name, values in OPTIONS.items():
            asked[name] = Question(OPTION_NAMES[name], {_text(one): VALUE_NAMES[one] for one in values})
        paces = {"off": "Timed: watch the faces", "on": "Relaxed: no timing, captions"}
        asked["relaxed"] = Question("Pace of signals", paces)
    else:
        asked["target"] = Question("Points to win")
        # The rulebook words every option but the last, the target.
        for name, label in zip(vars(bezique.STANDARD), options(bezique.STANDARD), strict=False):
            both = (bezique.STANDARD, bezique.HOUSE)
            ways = {_text(getattr(rules, name)): options(rules)[label] for rules in both}
            asked[name] = Question("Points for a sequence") if name == "sequence" else Question(label, ways)
    return asked | {"deal": Question("Deal number")}


def answers_in(given: Mapping[str, object], game: GameName) -> dict[str, str]:
    """The part of a form, or of an address's query, that answers the questions."""
    return {name: str(given[name])[:MAX_TYPED] for name in questions(game) if name in given}
