"""How the course's objects look as a cell's output."""

from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from tutor.errors import Refused
from tutor.hosts.notebook.store import learner
from tutor.hosts.notebook.widget import LIVE, STILL, TURN, CardTable, styles
from tutor.teaching.tasks import Outcome, Verdict
from tutor.view.pieces import note
from tutor.view.screen import Host
from tutor.view.screens.picture import Pictured
from tutor.view.session import Shown, still

TONES = {Outcome.RIGHT: "right", Outcome.NOT_ATTEMPTED: "plain"}


def register(shell: Any) -> None:
    formatter = shell.display_formatter.mimebundle_formatter
    for kinds, show in ((LIVE, live), (STILL, picture), ((Verdict,), verdict)):
        for kind in kinds:
            formatter.for_type(kind, show)
    # A refusal says all there is to say, so IPython need not print a traceback.
    Refused._render_traceback_ = lambda refusal: [f"{type(refusal).__name__}: {refusal}"]  # type: ignore[attr-defined]


def live(shown: Shown) -> object:
    return CardTable(shown)._repr_mimebundle_()


def picture(shown: Pictured) -> dict[str, str]:
    with TURN:
        return _styled(Markup(still(shown, Host(learner()))), repr(shown))


def verdict(given: Verdict) -> dict[str, str]:
    words = note(TONES.get(given.outcome, "wrong"), f"{given.outcome.capitalize()}.", given.reason)
    return _styled(h.div(".ct-host")[h.div(".ct.ct-verdict")[words]], repr(given))


def _styled(content: Node, text: str) -> dict[str, str]:
    return {"text/html": str(h.fragment[h.style[Markup(styles())], content]), "text/plain": text}
