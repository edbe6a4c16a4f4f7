"""How the score ran, as a chart."""

from itertools import pairwise
from math import ceil

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.game import Score, added, ahead
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import SIDES
from tutor.wording import counted

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 340, 160, 42, 6, 10, 22
TRICKS = {"bezique": bezique.rules.TRICKS, "aluette": aluette.rules.TRICKS}
_line, _path, _text = h.Element("line"), h.Element("path"), h.Element("text")


def running(match: Match) -> list[tuple[float, Score]]:
    """The totals at each change, by how many deals had gone. What one trick scores is one change."""
    run: dict[float, Score] = {0: (0, 0)}
    totals = (0, 0)
    for at, record in enumerate(match.sheet):
        for tricks, side, points in record.gains:
            totals = added([totals, (0, points) if side else (points, 0)])
            run[at + max(tricks, 0.5) / TRICKS[match.setup.game]] = totals
        run[at + 1] = totals
    return list(run.items())


def chart(match: Match) -> Node:
    run, sides, deals, totals = running(match), SIDES[match.setup.game], len(match.sheet), match.totals
    # Bezique scores jump as the tricks go; Aluette's come only once a deal.
    step, notch = ("H{}V{}", 100) if match.setup.game == "bezique" else ("L{} {}", 2)
    top = notch * ceil(max(*totals, 1) / notch)

    def x(gone: float) -> int:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * gone / deals)

    def y(points: int) -> int:
        return round(HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * points / top)

    def level(points: int) -> Node:
        rule = _line(x1=LEFT, x2=x(deals), y1=y(points), y2=y(points))
        return [rule, _text(".ct-scale", x=LEFT - 5, y=y(points) + 4)[str(points)]]

    def column(deal: int) -> Node:
        rule = _line(x1=x(deal), x2=x(deal), y1=TOP, y2=y(0))
        return [rule, _text(x=x(deal - 0.5), y=HEIGHT - 6)["deal " * (deals < 7), deal]]

    def line(side: int) -> Node:
        steps = "".join(step.format(x(gone), y(score[side])) for gone, score in run)
        return _path(class_=f"ct-side-{side}", d=f"M{x(0)} {y(0)}{steps}")

    leaders = [leader for _, score in run if (leader := ahead(score)) is not None]
    changes = sum(first != second for first, second in pairwise(leaders))
    times = {1: "once", 2: "twice"}.get(changes, counted(changes, "time"))
    lead = f"The side in front changed {times}." if changes else "The side in front never changed."
    words = f"A chart of the score. {sides[0]} {totals[0]:,}, {sides[1].lower()} {totals[1]:,}. {lead}"
    return h.figure(".ct-run")[
        h.p(".ct-heading")["How the score ran"],
        h.svg(viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=words)[
            map(level, (0, top // 2, top)),
            map(column, range(1, deals + 1, 1 + deals // 12)),
            map(line, (0, 1)),
        ],
        h.figcaption[
            [h.span(class_=f"ct-key ct-side-{side}")[name] for side, name in enumerate(sides)], lead
        ],
    ]
