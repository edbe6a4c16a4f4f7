"""A live table as an ipywidgets widget."""

from pathlib import Path
from threading import RLock
from typing import Any

from anywidget import AnyWidget
from traitlets import Any as Anything
from traitlets import Dict, Int, Unicode, observe, validate

from tutor import aluette, bezique
from tutor.cards import Card, Hand
from tutor.errors import Refused
from tutor.hosts.notebook.store import learner
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.learner import Learner
from tutor.teaching.lesson import Table
from tutor.teaching.rewind import rewound
from tutor.teaching.spread import Spread
from tutor.view.screen import Host
from tutor.view.screens import demo
from tutor.view.session import SCRIPT, Frame, Session, Shown, stylesheet

HERE = Path(__file__).parent
LIVE = (Exercise, Demo, Table)
STILL = (bezique.Deal, bezique.View, aluette.Deal, aluette.View, Spread, Hand, Card)

TURN = RLock()
"""Clicks arrive on another thread than cells, and every table shares one learner."""


def styles() -> str:
    return stylesheet() + (HERE / "widget.css").read_text(encoding="utf-8")


def in_words(shown: Shown) -> str:
    """The table as a new learner would find it."""
    return Session(shown, Host(Learner())).text()


class CardTable(AnyWidget):
    """Shows an exercise, a demonstration, a deal, a hand or any other table.

    Set `shown` to change it. `step` goes from 0 to `last_step` through a demonstration or a deal's moves.
    """

    # anywidget loads its script from a blob, where imports fail.
    _esm = "\n".join(file.read_text(encoding="utf-8") for file in (SCRIPT, HERE / "widget.js"))
    _css = styles()
    _frame = Dict().tag(sync=True)
    _art = Unicode().tag(sync=True)
    """Apart from the frame, because it is most of the bytes and is sent only when it changes."""

    shown = Anything()
    step = Int(0)
    last_step = Int(0, read_only=True)

    def __init__(self, shown: Shown, step: int | None = None, **options: Any) -> None:
        """A deal opens as it stands and a demonstration at its start, unless `step` says otherwise."""
        _check(shown)
        super().__init__(**options)
        self.on_msg(self._clicked)
        self.shown = shown
        if step is not None:
            self.step = step

    @validate("shown")
    def _showable(self, proposal: dict[str, Any]) -> Any:
        _check(proposal["value"])
        return proposal["value"]

    @observe("shown")
    def _lay_out(self, _: object) -> None:
        shown = self.shown
        played = isinstance(shown, bezique.Deal | aluette.Deal) and bool(shown.start and shown.moves)
        with TURN, self.hold_sync():
            self._session = Session(rewound(shown) if played else shown, Host(learner()))
            screen = self._session.screen
            last = len(screen.demo.steps) - 1 if isinstance(screen, demo.Screen) else 0
            self.set_trait("last_step", last)
            self.step = last if played else 0
            self._turn_to_step()

    @validate("step")
    def _within_reach(self, proposal: dict[str, Any]) -> int:
        # A linked slider may still be as long as the deal before.
        return max(0, min(int(proposal["value"]), self.last_step))

    @observe("step")
    def _turn_to_step(self, _: object = None) -> None:
        with TURN:
            self._present(self._session.act(f"step {self.step}" if self.last_step else "refresh"))

    def _clicked(self, _: object, message: dict[str, Any], buffers: object) -> None:
        with TURN, self.hold_sync():
            frame = self._session.act(message["action"], message["fields"])
            try:
                if isinstance(screen := self._session.screen, demo.Screen):
                    self.step = screen.step
            finally:
                self._present(frame, message["id"])

    def _present(self, frame: Frame, answers: str = "") -> None:
        self._art = frame.art
        self._frame = {"html": frame.html, "saved": frame.saved, "answers": answers}

    def __repr__(self) -> str:
        return in_words(self.shown)


def _check(shown: object) -> None:
    if not isinstance(shown, LIVE + STILL):
        raise Refused(f"A table shows an exercise, a demonstration, a deal or some cards, not {shown!r:.40}.")
