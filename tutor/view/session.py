"""One live table: a host sends it actions and shows the frames that come back."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from tutor import lessons
from tutor.errors import Refused, Unreadable
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.lesson import Table
from tutor.view import art, share
from tutor.view.pieces import button, note, toggle
from tutor.view.screen import STALE, Base, Host, number
from tutor.view.screens import demo, exercise, picture

HERE = Path(__file__).parent
SCRIPT = HERE / "table.js"

type Shown = Exercise | Demo | Table | picture.Pictured


@cache
def stylesheet() -> str:
    sheets = sorted((HERE / "styles").glob("*.css"), key=lambda sheet: (sheet.stem != "base", sheet.stem))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


class Frame(NamedTuple):
    html: str
    art: str
    """The drawings that `html` uses."""
    saved: bool = False
    """Progress or settings changed, so the other tables should refresh."""


class Session:
    def __init__(self, shown: Shown, host: Host) -> None:
        self.shown, self.host = shown, host
        self.notice: Node = None
        self.sharing: int | None = None
        """Which address the Share panel shows, if it is open."""
        self._current = self._for_learner()
        self.screen = _screen(self._current, host)
        self.screen.do_refresh("")

    def _for_learner(self) -> Shown:
        """The course's own tables follow the learner's choice of rules."""
        match self.shown:
            case (
                Exercise(lesson=lesson_id, id=table_id)
                | Demo(lesson=lesson_id, id=table_id)
                | Table(kind="course", options={"lesson": lesson_id, "id": table_id})
            ) if lesson_id:
                rules = self.host.learner.rules(lessons.game_of_lesson(lesson_id))
                for table in lessons.lesson(lesson_id, rules).tables:
                    if table.id == table_id:
                        return replace(table, lesson=lesson_id)
                raise Unreadable("This table is no longer in the course. Reload the page.")
        return self.shown

    def act(self, action: str, fields: Mapping[str, Any] | None = None) -> Frame:
        """Never raises: a dead button is worse than a message."""
        verb, _, argument = action.partition(" ")
        changes, self.screen.fields = self.host.learner.changes, fields or {}
        if verb not in {"refresh", "tick"}:
            self.notice = None
            self.sharing = self.sharing if verb == "site" else None  # on a projector it hides the table
        try:
            try:
                doer = getattr(self, f"do_{verb}", None) or getattr(self.screen, f"do_{verb}", None)
                if doer is None:
                    raise Unreadable(STALE)
                doer(argument)
            except Refused as refusal:
                self.notice = note("wrong", "", str(refusal))
            frame = self.frame()
        except Exception as error:
            text = f"Your progress is safe; reload the page to carry on. ({type(error).__name__}: {error})"
            frame = Frame(str(h.div(".ct")[note("error", "This table has hit a fault.", text)]), "")
        return frame._replace(saved=changes != self.host.learner.changes)

    def do_refresh(self, _: str) -> None:
        if (current := self._for_learner()) is not self._current and current != self._current:
            screen = _screen(current, self.host)
            screen.projector = self.screen.projector
            self._current, self.screen = current, screen
        self.screen.do_refresh("")

    def do_projector(self, state: str) -> None:
        self.screen.projector, self.screen.opened = state == "on", None

    def do_share(self, choice: str) -> None:
        self.sharing = None if choice == "off" else number(choice, 2)

    def do_site(self, box: str) -> None:
        share.set_site(self.screen, box)

    def do_open(self, seat: str) -> None:
        self.screen.opened = self._opened() ^ {number(seat, len(self.screen.seats))}

    def _opened(self) -> frozenset[int]:
        return self.screen.usually_open if self.screen.opened is None else self.screen.opened

    def frame(self) -> Frame:
        content, trouble = self.screen.render(), self.host.learner.trouble
        html = str(
            h.div(class_=["ct", {"ct-projector": self.screen.projector}])[
                content,
                h.div(".ct-foot")[
                    self.sharing is not None and share.panel(self._current, self.screen, self.sharing),
                    self.notice,
                    trouble and note("hint", "", trouble, say=False),
                    self._tools(),
                ],
            ]
        )
        return Frame(html, art.sprite(art.symbols_for(html)))

    def _tools(self) -> Node:
        if not self.screen.projects:
            return h.div(".ct-tools")
        if not self.screen.projector:
            return h.div(".ct-tools")[
                share.opener(self.sharing),
                button("Projector", "projector on", data_key="projector", data_fill=True),
            ]
        seats = enumerate(self.screen.seats)
        return h.div(".ct-tools")[
            self.screen.seats and h.span["Show hands:"],
            (toggle(name, f"open {seat}", seat in self._opened()) for seat, name in seats),
            share.opener(self.sharing),
            button("Leave projector", "projector off", data_key="projector", data_press="Escape"),
        ]

    def text(self) -> str:
        """The table in plain words, the same on every run."""
        if not isinstance(self.shown, Table):
            return repr(self.shown)
        return Markup(" ".join(h.fragment[self.screen.render()].iter_chunks())).striptags()


def _screen(shown: Shown, host: Host) -> Base:
    match shown:
        case Exercise():
            return exercise.Screen(host, shown)
        case Demo():
            return demo.Screen(host, shown)
        case Table(kind=kind, options=options):
            name = str(kind).replace("-", "_")
            if not (re.fullmatch("[a-z][a-z_]*", name) and any((HERE / "screens").glob(f"{name}.py*"))):
                raise Unreadable(f"There is no kind of table called {kind!r:.40}.")
            screen: Base = import_module(f"tutor.view.screens.{name}").Screen(host, **options)
            return screen
    return picture.Screen(host, shown)


def still(shown: picture.Pictured, host: Host, *, with_art: bool = True) -> str:
    """A position with no controls. It needs only the stylesheet."""
    html = str(h.div(".ct.ct-still")[picture.Screen(host, shown).render()])
    return str(h.div(".ct-host")[with_art and art.sprite(art.symbols_for(html)), Markup(html)])
