"""A match as plain data, and its place in the learner's progress."""

from dataclasses import replace
from typing import Any

from tutor.errors import Unreadable
from tutor.game import check_number
from tutor.teaching.data import DAMAGE, Data, history, replay, rules_from_data, rules_to_data
from tutor.teaching.games import GameName
from tutor.teaching.learner import Learner
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import Setup
from tutor.teaching.progress import Progress

VERSION = 1
MAX_DEALS = 150
"""Every deal of Bezique shares out 170 points or more, so the highest target is reached sooner."""
SETTINGS = ("number", "level", "relaxed", "dealer")


def to_data(match: Match) -> Data:
    return {
        "version": VERSION,
        **rules_to_data(match.setup.rules),
        **{name: getattr(match.setup, name) for name in SETTINGS},
        "slips": match.slips,
        "deals": [history(deal) for deal in match.deals],
    }


def from_data(data: Any, game: GameName) -> Match:
    """Raises `Unreadable` for anything that `to_data` could not have made from a match of `game`."""
    if isinstance(data, dict) and type(data.get("version")) is int and data["version"] > VERSION:
        raise Unreadable("Your saved game was made by a newer card-tutor. Upgrade to open it.")
    try:
        deals = data["deals"]
        if (data["version"], data["game"]) != (VERSION, game) or not isinstance(deals, list):
            raise ValueError(data["game"])
        check_number("The number of deals", len(deals), 0, MAX_DEALS)
        check_number("The number of slips", data["slips"], 0, 1_000_000)
        match = Match.new(Setup(rules_from_data(data), **{name: data[name] for name in SETTINGS}))
        for steps in deals:
            match = replay(match.dealt(), steps)
    except DAMAGE as error:
        raise Unreadable("Your saved game is damaged, so it cannot be opened.") from error
    return replace(match, slips=data["slips"])


class Slot:
    """One saved game. It writes only over what it last read or wrote, because another tab may share it."""

    def __init__(self, learner: Learner, game: GameName, name: str) -> None:
        self.learner, self.game, self.name = learner, game, name
        self.match: Match | None = None
        self.damage = ""
        """Why the stored game cannot be opened, if it cannot."""
        self._stored: object = None

    def catch_up(self) -> bool:
        """Takes up the stored game if it has changed, and says whether it had."""
        stored = self.learner.progress.games.get(self.name)
        if stored == self._stored or (stored is None and self.learner.trouble):
            return False
        self._stored, self.match, self.damage = stored, None, ""
        try:
            self.match = None if stored is None else from_data(stored, self.game)
        except Unreadable as error:
            self.damage = str(error)
        return True

    def keep(self, match: Match) -> bool:
        """Saves `match`. If another tab has saved since, takes up that game instead and returns False."""
        before, data = self._stored, to_data(match)

        def change(progress: Progress) -> Progress:
            ours = progress.games.get(self.name) in (before, None)
            return progress.with_game(self.name, data) if ours else progress

        if data != before:
            self.learner.change(change)
        self._stored, self.match, self.damage = data, match, ""
        return not self.catch_up()
