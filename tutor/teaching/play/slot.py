"""A saved game's place in the learner's progress."""

from tutor.errors import Unreadable
from tutor.teaching.games import GameName
from tutor.teaching.learner import Learner
from tutor.teaching.play.match import Match
from tutor.teaching.play.saved import from_data, to_data
from tutor.teaching.progress import Progress


class Slot:
    """One saved game. It writes only over what it last read or wrote, because another tab may share it."""

    def __init__(self, learner: Learner, game: GameName, name: str) -> None:
        self.learner, self.game, self.name = learner, game, name
        self.match: Match | None = None
        self.damage = ""
        """Why a stored game cannot be opened, until there is a new one beside it."""
        self._key = name
        self._stored: object = None

    def catch_up(self) -> bool:
        """Takes up the stored game if it has changed, and says whether it had."""
        games = self.learner.progress.games
        stored = games.get(self._key)
        if stored == self._stored or (stored is None and self.learner.trouble):
            return False
        self._key, self.match, self.damage = self.name, None, ""
        while (stored := games.get(self._key)) is not None:
            try:
                self.match, self.damage = from_data(stored, self.game), ""
                break
            except Unreadable as error:
                self.damage = f"{error} It has been left as it is, and a new game is saved beside it."
                self._key += "-spare"
        self._stored = stored
        return True

    def keep(self, match: Match) -> bool:
        """Saves `match`. If another tab has saved since, takes up that game instead and returns False."""
        key, before, data = self._key, self._stored, to_data(match)

        def change(progress: Progress) -> Progress:
            return progress.with_game(key, data) if progress.games.get(key) in (before, None) else progress

        if data != before:
            self.learner.change(change)
        self._stored, self.match, self.damage = data, match, ""
        return not self.catch_up()
