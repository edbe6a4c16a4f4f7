"""How tables get into pages. A cell or a fence leaves a mark, which `fill` turns into a <card-table>."""

import json
import re
from base64 import b64decode, b64encode
from collections import Counter
from itertools import count
from typing import Any, get_args

import htpy as h
from markupsafe import Markup

from tutor.errors import Refused
from tutor.teaching.data import from_data, to_data
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.learner import Learner
from tutor.teaching.lesson import Table
from tutor.view import art
from tutor.view.screen import Host
from tutor.view.session import Session, Shown, still

STARTUP = f"import {__name__}; {__name__}.register(get_ipython())"
MARK = re.compile(r"<!--table ([\w+/=]+)-->")
IN_SIGHT = 2
"""So many tables may show as a page opens, and would move if their layout were put off."""


def kinds(alias: Any = Shown) -> tuple[type, ...]:
    """The classes that a type alias stands for."""
    if isinstance(alias, type):
        return (alias,)
    return tuple(kind for part in get_args(alias) or [alias.__value__] for kind in kinds(part))


def register(shell: Any) -> None:
    """Runs in the kernel that builds the site."""
    for kind in kinds():
        shell.display_formatter.ipython_display_formatter.for_type(
            kind, lambda shown: shell.display_pub.publish({"text/html": output(shown)})
        )


def output(shown: Shown) -> str:
    if isinstance(shown, Exercise | Demo | Table):
        return f"<!--table {b64encode(json.dumps(to_data(shown)).encode()).decode()}-->"
    if not isinstance(shown, kinds()):
        raise Refused(f"That gives {type(shown).__name__}, not a table or a position.")
    return still(shown, Host(Learner()), with_art=False)


def fill(page: str, root: str) -> str:
    """Draws each marked table from its data, as the browser will, and adds the art that the page uses.

    `root` leads from the page to the top of the site.
    """
    taken, places = Counter(set(re.findall(r' id="([^"]+)"', page))), count()

    def element(mark: re.Match[str]) -> str:
        data = b64decode(mark[1]).decode()
        shown = from_data(json.loads(data))
        session = Session(shown, Host(Learner(), lambda name: f"{root}learn/{name}/"))
        name = _name(shown)
        taken[name] += 1
        anchor = f"{name}-{taken[name]}" if taken[name] > 1 else name
        put_off = next(places) >= IN_SIGHT
        table = h.card_table(id=anchor, data_table=data, class_=["ct-host", {"site-put-off": put_off}])
        folded = session.screen.folded()
        return str(table[Markup(session.frame().html), h.div(".ct-folded")[folded] if folded else None])

    page = MARK.sub(element, page)
    return page.replace("<!--art-->", art.sprite(art.symbols_for(page)))


def _name(shown: Exercise | Demo | Table) -> str:
    if not isinstance(shown, Table):
        return shown.id
    return str(shown.options["id"] if shown.kind == "course" else shown.kind)
