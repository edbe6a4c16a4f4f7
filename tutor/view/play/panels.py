"""The score sheet, and the cards that have gone."""

from collections import Counter

import htpy as h
from htpy import Node

from tutor import aluette
from tutor.aluette.pack import LADDER
from tutor.bezique.pack import RANKS
from tutor.cards import FRENCH_SUITS, Card
from tutor.game import added
from tutor.teaching.games import PLAYERS, View
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import SIDES
from tutor.view.look import Look
from tutor.view.pieces import grid, rung_label
from tutor.wording import capital


def score_sheet(match: Match) -> Node:
    game, totals = match.setup.game, (0, 0)
    rows: list[list[Node]] = []
    for at, record in enumerate(match.sheet, 1):
        totals = added([totals, record.points])
        scores: list[Node] = [
            [h.strong[f"{total:,}"], " ", h.small[f"+{points}"]]
            for points, total in zip(record.points, totals, strict=True)
        ]
        rows.append([[f"{at} ", h.small[f"no. {record.number}"]], PLAYERS[game][record.dealer], *scores])
    return grid(["Deal", "Dealer", *SIDES[game]], rows, "Score sheet")


def cards_gone(view: View, look: Look) -> Node:
    caption: Node = ["Cards gone ", h.small["● played, ○ not yet played"]]
    if isinstance(view, aluette.View):
        played = set(view.played)
        rungs = (
            h.li[
                capital(rung_label(rung, look)),
                _dots(len(played.intersection(rung)), len(rung)),
            ]
            for rung in LADDER
        )
        return [h.p(".ct-heading")[caption], h.ul(".ct-rungs")[rungs]]
    gone = Counter([*view.piles[0], *view.piles[1], view.led])
    rows = [
        [capital(name), *(_dots(gone[Card(rank, suit)], 2) for rank in RANKS)]
        for suit, name in FRENCH_SUITS.items()
    ]
    return grid(["Suit", *RANKS], rows, caption)


def _dots(gone: int, of: int) -> Node:
    return h.span(".ct-dots", role="img", aria_label=f"{gone} of {of} gone")["●" * gone, "○" * (of - gone)]
