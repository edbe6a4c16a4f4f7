"""The menu. In mkdocs.yml, "@bezique" stands for that track's notebooks, so the menu cannot go stale."""

from collections.abc import Collection, Iterator
from typing import Any

from tutor.lessons import TRACKS

AFTER_LESSONS = ("whole-deal", "test", "drills", "play", "tomorrow")


def page_of(notebook: str) -> str:
    return f"learn/{notebook}.ipynb"


def expanded(nav: list[Any], course: Collection[str], extra: Collection[str]) -> list[Any]:
    """`course` and `extra` name the notebooks that exist. A heading with nothing under it is dropped."""
    groups = {"@extra": list(extra)} | {
        f"@{game}": [
            name for name in (*lessons, *(f"{game}-{end}" for end in AFTER_LESSONS)) if name in course
        ]
        for game, lessons in TRACKS.items()
    }

    def entries(items: list[Any]) -> Iterator[Any]:
        for item in items:
            if isinstance(item, str):
                yield from map(page_of, groups[item]) if item in groups else [item]
                continue
            [(heading, under)] = item.items()
            if under := list(entries(under)) if isinstance(under, list) else under:
                yield {heading: under}

    return list(entries(nav))
