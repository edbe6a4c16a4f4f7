"""A learner's progress, kept in whatever store the host hands in."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Protocol

from tutor import aluette, bezique
from tutor.errors import Unreadable
from tutor.teaching.games import GameName, Rules
from tutor.teaching.progress import Progress

UNSAVED = "You can carry on, and export your progress from the course map before you leave."
SET_ASIDE = "“New learner”, on the course map, sets it aside."


class Store(Protocol):
    """Any method may raise OSError."""

    def locked(self) -> AbstractContextManager[object]:
        """Keeps other writers out between a read and a write."""

    def read(self) -> str | bytes | None: ...

    def write(self, text: str) -> None: ...

    def set_aside(self) -> None:
        """Keeps what is stored under another name, leaving the store empty."""


class MemoryStore:
    def __init__(self, text: str | None = None) -> None:
        self.text = text
        self.aside: list[str] = []

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()

    def read(self) -> str | None:
        return self.text

    def write(self, text: str) -> None:
        self.text = text

    def set_aside(self) -> None:
        self.aside += [self.text] if self.text is not None else []
        self.text = None


@lru_cache(maxsize=1)
def _parsed(saved: str | bytes | None) -> Progress:
    return Progress() if saved is None else Progress.from_json(saved)


class Learner:
    """Reads the store afresh each time, because another tab or notebook may have written to it."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or MemoryStore()
        self.trouble = ""
        """Why progress is not being saved, if it is not."""
        self.changes = 0
        self._unsaved: list[Callable[[Progress], Progress]] = []

    @property
    def progress(self) -> Progress:
        try:
            progress = _parsed(self.store.read())
        except (OSError, Unreadable) as error:
            progress, self.trouble = Progress(), _trouble(error)
        else:
            self.trouble = self.trouble if self._unsaved else ""
        return self._with_unsaved(progress)

    def change(self, change: Callable[[Progress], Progress]) -> None:
        """Saves a change. One that cannot be saved is remembered, and tried again with the next."""
        self._unsaved.append(change)
        self.changes += 1
        try:
            with self.store.locked():
                self.store.write(self._with_unsaved(_parsed(self.store.read())).to_json())
        except (OSError, Unreadable) as error:
            self.trouble = _trouble(error)
        else:
            self._unsaved, self.trouble = [], ""

    def start_again(self) -> None:
        """A new learner at the same table: the choice of rules stays. Unreadable progress is set aside."""
        settings = self.progress.settings
        try:
            with self.store.locked():
                try:
                    _parsed(self.store.read())
                except Unreadable:
                    self.store.set_aside()
        except OSError as error:
            self.trouble = _trouble(error)
        self._unsaved = []
        self.change(lambda _: Progress(settings=settings))

    def _with_unsaved(self, progress: Progress) -> Progress:
        for change in self._unsaved:
            progress = change(progress)
        return progress

    @property
    def bezique_rules(self) -> bezique.Rules:
        return bezique.HOUSE if self.progress.settings.get("bezique") == "house" else bezique.STANDARD

    def rules(self, game: GameName) -> Rules:
        """The rules that lessons, drills and charts follow."""
        return self.bezique_rules if game == "bezique" else aluette.STANDARD

    @property
    def ordinary_pack(self) -> bool:
        return self.progress.settings.get("pack") == "ordinary"

    def ordinary_for(self, game: GameName) -> bool:
        """Whether Aluette's cards are on the table, to be shown as an ordinary pack's."""
        return game == "aluette" and self.ordinary_pack


def _trouble(error: OSError | Unreadable) -> str:
    if isinstance(error, Unreadable):
        return f"{error} It has been left untouched, so new stars are not being saved. {SET_ASIDE}"
    return f"Progress cannot be saved here ({error.strerror or error}). {UNSAVED}"
