"""How the score ran, as a chart."""

from itertools import pairwise

import htpy as h
from htpy import Node

from tutor.game import Score, added, ahead
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import SIDES
from tutor.wording import counted

WIDTH, HEIGHT, LEFT, TOP, BOTTOM = 340, 150, 38, 10, 22
_line, _path, _text = h.Element("line"), h.Element("path"), h.Element("text")


def running(match: Match) -> list[tuple[float, Score]]:
    """The totals at each change, by how many deals had gone."""
    run: list[tuple[float, Score]] = [(0, (0, 0))]
    for at, deal in enumerate(match.deals):
        start = run[-1][1]
        for place, event in enumerate(deal.events):
            if event.points:
                gain = (0, event.points) if event.seat else (event.points, 0)
                run.append((at + place / len(deal.events), added([run[-1][1], gain])))
        run.append((at + 1, added([start, deal.points])))
    return run


def chart(match: Match) -> Node:
    run, sides, deals = running(match), SIDES[match.setup.game], match.begun
    top = max(*match.totals, 2)

    def x(gone: float) -> int:
        return round(LEFT + (WIDTH - LEFT - 6) * gone / deals)

    def y(points: int) -> int:
        return round(HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * points / top)

    leaders = [leader for _, score in run if (leader := ahead(score)) is not None]
    changes = sum(first != second for first, second in pairwise(leaders))
    lead = f"changed hands {counted(changes, 'time')}" if changes else "never changed hands"
    words = f"{sides[0]} {match.totals[0]:,}, {sides[1].lower()} {match.totals[1]:,}. The lead {lead}."
    # Bezique scores jump as the tricks go; Aluette's come only once a deal.
    step = "H{}V{}" if match.setup.game == "bezique" else "L{} {}"
    return h.figure(".ct-chart")[
        h.p(".ct-title")["How the score ran"],
        h.svg(viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=f"A chart of the score. {words}")[
            [
                [
                    _line(x1=LEFT, x2=x(deals), y1=y(n), y2=y(n)),
                    _text(".ct-scale", x=LEFT - 5, y=y(n) + 4)[str(n)],
                ]
                for n in (0, top // 2, top)
            ],
            [
                [
                    _line(x1=x(n), x2=x(n), y1=TOP, y2=y(0)),
                    _text(x=x(n - 0.5), y=HEIGHT - 6)["deal " * (deals < 7), n],
                ]
                for n in range(1, deals + 1, 1 + deals // 12)
            ],
            [
                _path(
                    class_=f"ct-side-{side}",
                    d=f"M{x(0)} {y(0)}"
                    + "".join(step.format(x(gone), y(score[side])) for gone, score in run),
                )
                for side in (0, 1)
            ],
        ],
        h.figcaption[
            [h.span(class_=f"ct-key ct-side-{side}")[name] for side, name in enumerate(sides)],
            f"The lead {lead}.",
        ],
    ]
