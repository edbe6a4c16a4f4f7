"""A lesson, and the other tables that a page can hold."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise


class Lesson(NamedTuple):
    id: str
    title: str
    tables: Sequence[Exercise | Demo]

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(table for table in self.tables if isinstance(table, Exercise))

    def __repr__(self) -> str:
        return f"<Lesson {self.id}: {self.title}, {len(self.exercises)} exercises>"


class Table:
    """A table that is not one exercise, such as `Table("drills", game="bezique")`."""

    def __init__(self, kind: str, **options: Any) -> None:
        self.kind = kind
        self.options = options

    def __repr__(self) -> str:
        options = (f", {name}={value!r}" for name, value in self.options.items())
        return f"Table({self.kind!r}{''.join(options)})"
