"""Runs in the browser's worker: the tables on the page, and the learner's progress.

A worker cannot reach localStorage. So the worker puts what is stored in `store` before each request, and
sends back what is there after it. If the page then cannot store that, or another tab got there first,
the page asks for "again".
"""

import json
from collections.abc import Callable
from typing import Any

import htpy as h

from tutor.errors import Refused
from tutor.teaching.data import from_data
from tutor.teaching.learner import Learner, MemoryStore
from tutor.teaching.progress import Progress
from tutor.view.pieces import note
from tutor.view.screen import Host
from tutor.view.session import Frame, Session


class PageStore(MemoryStore):
    unreadable = unwritable = ""
    """The browser's reason, if it refused."""

    def read(self) -> str | None:
        if self.unreadable:
            raise OSError(self.unreadable)
        return self.text

    def write(self, text: str) -> None:
        if self.unwritable:
            raise OSError(self.unwritable)
        self.text = text


class PageLearner(Learner):
    def __init__(self, store: PageStore) -> None:
        super().__init__(store)
        self.unconfirmed: list[Callable[[Progress], Progress]] = []
        """The changes in the last reply, which the page may have failed to store."""

    def change(self, change: Callable[[Progress], Progress]) -> None:
        pending = [*self._unsaved, change]
        super().change(change)
        if not self._unsaved:
            self.unconfirmed += pending


class Tables:
    def __init__(self, site: str) -> None:
        self.site = site
        self.store = PageStore()
        self.learner = PageLearner(self.store)
        self.sessions: dict[int, Session] = {}

    def answer(self, message: str) -> str:
        request, store = json.loads(message), self.store
        store.unreadable, store.unwritable, store.aside = request["unreadable"], request["unwritable"], []
        unconfirmed, self.learner.unconfirmed = self.learner.unconfirmed, []
        self.sessions = {key: session for key, session in self.sessions.items() if key in request["open"]}
        if request["again"]:
            for change in unconfirmed:
                self.learner.change(change)
            frame = self._act(request, "refresh")._replace(saved=True)
        else:
            frame = self._act(request, request["action"])
        return json.dumps({"frame": frame._asdict(), "aside": store.aside})

    def _act(self, request: dict[str, Any], action: str) -> Frame:
        if request["key"] not in self.sessions:
            host = Host(self.learner, lambda name: f"{self.site}learn/{name}/", self.site, request["page"])
            try:
                self.sessions[request["key"]] = Session(from_data(json.loads(request["table"])), host)
            except Refused as refusal:
                return Frame(str(h.div(".ct")[note("error", "", str(refusal))]), "")
        return self.sessions[request["key"]].act(action, request["fields"])
