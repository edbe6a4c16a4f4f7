"""Sheets to print. Each is one HTML document that needs nothing else, and fits both A4 and Letter."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from tutor.errors import Unreadable
from tutor.teaching.games import GameName
from tutor.teaching.learner import Learner
from tutor.view import art
from tutor.view.paper import cutting, reference, scoring, worksheets
from tutor.view.paper.parts import Order
from tutor.wording import listed


class Sheet(NamedTuple):
    title: str
    pages: Callable[[Order], Node]
    games: tuple[GameName, ...] = ("bezique", "aluette")
    numbered: bool = False


SHEETS = {
    "rules": Sheet("Rule card", reference.rule_card),
    "chart": Sheet("Ranking and signals", reference.chart, ("aluette",)),
    "scores": Sheet("Score sheet", scoring.score_sheet),
    "short-deals": Sheet("Short deals", reference.short_deals),
    "worksheet": Sheet("Worksheet", worksheets.pages, numbered=True),
    "key": Sheet("Answer key", partial(worksheets.pages, key=True), numbered=True),
    "pack": Sheet("Pack to cut out", cutting.pack, ("aluette",)),
}


def sheets_for(game: GameName) -> dict[str, Sheet]:
    return {name: sheet for name, sheet in SHEETS.items() if game in sheet.games}


def sheet_called(game: GameName, name: str) -> Sheet:
    if name not in (sheets := sheets_for(game)):
        raise Unreadable(f"{game.title()} has no sheet called {name!r:.40}. Choose {listed(sheets, 'or')}.")
    return sheets[name]


def document(game: GameName, name: str, learner: Learner, number: int = 1) -> str:
    """The sheet, for the learner's rule set and pack. `number` picks a worksheet's questions."""
    sheet = sheet_called(game, name)
    title = f"{game.title()}: {sheet.title.lower()}{f' {number}' * sheet.numbered}"
    return _document(sheet, Order(title, learner.rules(game), learner.ordinary_for(game), number))


@lru_cache(maxsize=16)
def _document(sheet: Sheet, order: Order) -> str:
    title = order.title
    pages = Markup(h.fragment[sheet.pages(order)])
    styles = Path(__file__).with_name("print.css").read_text(encoding="utf-8")
    return str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width"),
                h.title[title],
                h.style[Markup(styles)],
            ],
            h.body[
                h.main(aria_label=title)[h.button(type="button", onclick="print()")["Print"], pages],
                art.sprite(art.symbols_for(pages)),
            ],
        ]
    )
