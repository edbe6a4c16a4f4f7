"""The course. A lesson is a file with a TITLE and a function `tables(rules)`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from tutor.aluette import Rules as AluetteRules
from tutor.bezique import Rules as BeziqueRules
from tutor.errors import Unreadable
from tutor.lessons import aluette as aluette_track
from tutor.lessons import bezique as bezique_track
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import GAMES, GameName, Rules, game_of, named
from tutor.teaching.lesson import Lesson, Table

TRACKS: dict[GameName, tuple[str, ...]] = {"bezique": bezique_track.LESSONS, "aluette": aluette_track.LESSONS}


FINALES = {"whole-deal": "A whole deal", "test": "Final test"}


class Stop(NamedTuple):
    """A place on the course map."""

    id: str
    title: str
    exercises: tuple[str, ...]


def game_of_lesson(lesson_id: str) -> GameName:
    return named(lesson_id.partition("-")[0])


@lru_cache(maxsize=128)
def lesson(lesson_id: str, rules: Rules | None = None) -> Lesson:
    """Without `rules` it has the standard ones, and its live tables follow the learner's choice."""
    if not any(lesson_id in track for track in TRACKS.values()):
        raise Unreadable(f"There is no lesson called {lesson_id!r:.40}.")
    game = game_of_lesson(lesson_id)
    if rules is None:
        standard = lesson(lesson_id, GAMES[game].STANDARD)
        return standard._replace(tables=tuple(replace(table, lesson=lesson_id) for table in standard.tables))
    if game_of(rules) != game:
        raise Unreadable(f"The lesson {lesson_id} needs rules for {game.title()}.")
    module = import_module(f"{__name__}.{lesson_id.replace('-', '.', 1).replace('-', '_')}")
    return Lesson(lesson_id, module.TITLE, tuple(module.tables(rules)))


def _lessons(bezique: BeziqueRules | None, aluette: AluetteRules | None) -> Iterator[Lesson]:
    for game, rules in zip(TRACKS, (bezique, aluette), strict=True):
        yield from (lesson(lesson_id, rules) for lesson_id in TRACKS[game])


def course(bezique: BeziqueRules | None = None, aluette: AluetteRules | None = None) -> tuple[Lesson, ...]:
    """The lessons in order."""
    return tuple(_lessons(bezique, aluette))


def course_map() -> Table:
    """The map lists its stops, so that a page can draw it without setting up every exercise."""
    stops: list[Stop] = []
    for game, track in TRACKS.items():
        stops += [
            Stop(one.id, one.title, tuple(each.id for each in one.exercises)) for one in map(lesson, track)
        ]
        stops += [Stop(f"{game}-{name}", title, (f"{game}-{name}",)) for name, title in FINALES.items()]
    return Table("map", stops=stops)


def _find[Kind](kind: type[Kind], table_id: str, lessons: Iterator[Lesson]) -> Kind:
    ids = []
    for table in (table for found in lessons for table in found.tables if isinstance(table, kind)):
        if table.id == str(table_id).strip().casefold():
            return table
        ids.append(table.id)
    from difflib import get_close_matches  # only a mistake needs it

    close = "".join(f" Did you mean {guess!r}?" for guess in get_close_matches(str(table_id)[:80], ids, 1))
    raise Unreadable(f"There is no {kind.__name__.lower()} called {table_id!r:.40}.{close}")


def exercise(id: str, bezique: BeziqueRules | None = None, aluette: AluetteRules | None = None) -> Exercise:
    return _find(Exercise, id, _lessons(bezique, aluette))


def demo(id: str, bezique: BeziqueRules | None = None, aluette: AluetteRules | None = None) -> Demo:
    return _find(Demo, id, _lessons(bezique, aluette))
