"""Score sheets."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from tutor import bezique
from tutor.aluette.rules import TRICKS
from tutor.aluette.scoring import DEALS
from tutor.bezique.pack import BRISQUE
from tutor.bezique.rules import LAST_TRICK
from tutor.teaching.games import rulebook
from tutor.teaching.referee.bezique_score import scores
from tutor.view.paper.parts import Order, page
from tutor.wording import capital

BEZIQUE_DEALS = 4


def _blank(headings: Sequence[str], rows: Iterable[str]) -> Node:
    return h.table(".blank")[
        h.tr[[h.th(scope="col")[heading] for heading in headings]],
        [h.tr[h.th(scope="row")[row], [h.td] * (len(headings) - 1)] for row in rows],
    ]


def _names(*labels: str) -> Node:
    return h.p(".names")[[h.span[label] for label in labels]]


def score_sheet(order: Order) -> Node:
    book, rules = rulebook(order.rules), order.rules
    if isinstance(rules, bezique.Rules):
        rows = [f"{capital(name)}: {points}" for name, points in scores(rules).items()]
        rows += [f"Trick {rules.last_trick}: {LAST_TRICK}", f"Each ace and ten: {BRISQUE}"]
        deals = [f"Deal {deal}\n{player}" for deal in range(1, BEZIQUE_DEALS + 1) for player in "AB"]
        table = _blank(["Points", *deals], [*rows, "This deal", "Running total"])
        return page(order, _names("Player A", "Player B"), h.div(".tall")[table], h.p[book["game"].text])
    headings = ["Deal", "Dealer", *map(str, range(1, TRICKS + 1)), "Winner", "A + C", "B + D"]
    table = _blank(headings, [*map(str, range(1, DEALS + 1)), "Extra", "Total"])
    game = [_names("A", "B", "C", "D"), table]
    how = "Sit clockwise from A to D. Under each trick write who took it, or a dash if it was spoiled."
    return page(order, h.p[how], game, game, h.p[book["winner"].text], h.p[book["mordienne"].text])
