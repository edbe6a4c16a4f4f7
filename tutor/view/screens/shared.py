"""The exercise or demonstration that a link holds."""

from collections.abc import Callable
from urllib.parse import urlsplit

import htpy as h
from htpy import Node

from tutor.errors import Refused
from tutor.teaching import links
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.view.pieces import button, controls, note, stars
from tutor.view.screen import Base, Host
from tutor.view.screens import demo, exercise


class Unrecorded(exercise.Screen):
    """Anyone can write a link, with any id, so it never touches the learner's progress."""

    def record(self) -> None:
        pass

    def badge(self) -> Node:
        return stars(self.attempt.stars)


class Screen(Base):
    def __init__(self, host: Host, link: str = "") -> None:
        super().__init__(host)
        self.inner: Base | None = None
        self.opened_link: Exercise | Demo | None = None
        self.trouble = ""
        if address := link or urlsplit(host.page).fragment:
            self._open(address)

    def _open(self, address: str) -> None:
        try:
            table = links.opened(address)
            inner = (
                Unrecorded(self.host, table) if isinstance(table, Exercise) else demo.Screen(self.host, table)
            )
        except Refused as refusal:
            self.trouble = str(refusal)
        else:
            self.opened_link, self.inner, self.trouble = table, inner, ""

    def do_paste(self, _: str) -> None:
        self._open(str(self.fields.get("link", "")))

    def do_another(self, _: str) -> None:
        self.inner = self.opened_link = None

    def __getattr__(self, name: str) -> Callable[[str], None]:
        """Every other action belongs to the table in the link."""
        if not name.startswith("do_"):
            raise AttributeError(name)
        action: Callable[[str], None] = getattr(self.inner, name)
        return action

    @property
    def seats(self) -> tuple[str, ...]:
        return self.inner.seats if self.inner else ()

    @property
    def usually_open(self) -> frozenset[int]:
        return self.inner.usually_open if self.inner else frozenset()

    def render(self) -> Node:
        if self.inner:
            self.inner.projector, self.inner.opened = self.projector, self.opened
            another = not self.projector and h.div(".ct-tools")[button("Open another link", "another")]
            return [self.inner.render(), another]
        typed = str(self.fields.get("link", ""))[: 4 * links.MAX_PACKED + 1]
        return [
            h.div(".ct-head")[h.p(".ct-question")["Open a shared exercise"]],
            h.div(".ct-talk")[
                note("wrong", "", self.trouble)
                if self.trouble
                else h.p(".ct-prompt")["If a link brought you here, its exercise opens in a moment."],
                h.label(".ct-field")[
                    "Paste its link here", h.input(type="text", name="link", value=typed, data_act="paste")
                ],
                controls(button("Open", "paste", main=True)),
            ],
        ]
