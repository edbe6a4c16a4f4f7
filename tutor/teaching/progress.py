"""What a learner has done, in the one format that both hosts store, export and import."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from tutor.errors import Unreadable

FORMAT = "card-tutor progress"
VERSION = 1
MAX_BYTES = 1_000_000
MAX_MISSES = 5


class Progress(NamedTuple):
    stars: Mapping[str, int] = {}
    """The best result, from 1 to 3, by exercise id."""
    missed: Mapping[str, int] = {}
    """By "game/rule": misses not yet made up for by right answers."""
    last: str = ""
    """The lesson worked on most recently."""
    settings: Mapping[str, Any] = {}
    games: Mapping[str, Any] = {}
    """Saved games, by name. Each carries its own version."""

    def with_stars(self, exercise: str, stars: int) -> Self:
        return self._replace(stars={**self.stars, exercise: max(stars, self.stars.get(exercise, 0))})

    def with_answer(self, rule: str, right: bool) -> Self:
        misses = min(MAX_MISSES, self.missed.get(rule, 0) + (-1 if right else 2))
        return self._replace(missed={name: n for name, n in {**self.missed, rule: misses}.items() if n > 0})

    def with_setting(self, name: str, value: object) -> Self:
        return self._replace(settings={**self.settings, name: value})

    def with_game(self, name: str, saved: object) -> Self:
        return self._replace(games={**self.games, name: saved})

    def merged(self, other: Progress) -> Self:
        """Both learners' stars. Elsewhere `other` wins, except that it never replaces a game in progress."""
        best = {name: max(stars, self.stars.get(name, 0)) for name, stars in other.stars.items()}
        return self._replace(
            stars={**self.stars, **best},
            missed={**self.missed, **other.missed},
            last=other.last or self.last,
            settings={**self.settings, **other.settings},
            games={**other.games, **{name: saved for name, saved in self.games.items() if saved}},
        )

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, "version": VERSION, **self._asdict()})

    @classmethod
    def from_json(cls, saved: str | bytes) -> Self:
        """Raises `Unreadable` with the cause. Bytes may be in any encoding that JSON allows."""
        if len(saved) > MAX_BYTES:
            raise Unreadable(f"That is too big to be saved progress: the limit is {MAX_BYTES:,} bytes.")
        try:
            data = json.loads(saved)
        except (ValueError, RecursionError) as error:
            raise Unreadable("The progress is damaged: it is cut short, or is not JSON.") from error
        if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
            raise Unreadable("That is not card-tutor progress.")
        version = data.pop("version", None)
        if type(version) is int and version > VERSION:
            raise Unreadable("The progress was saved by a newer card-tutor. Upgrade to open it.")
        for name, value in {"version": version, **data}.items():
            if not SOUND.get(name, lambda _: False)(value):
                raise Unreadable(f"The progress is damaged: its “{name:.40}” makes no sense.")
        return cls(**data)


def _counts(value: object, most: int) -> bool:
    return isinstance(value, dict) and all(type(n) is int and 1 <= n <= most for n in value.values())


SOUND: dict[str, Any] = {
    "version": lambda value: value == VERSION,
    "stars": lambda value: _counts(value, 3),
    "missed": lambda value: _counts(value, MAX_MISSES),
    "last": lambda value: isinstance(value, str),
    "settings": lambda value: isinstance(value, dict),
    "games": lambda value: isinstance(value, dict),
}
