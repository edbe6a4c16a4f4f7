"""The page that follows a deal: its costliest decisions, the chart and the score sheet."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from tutor.teaching.play.coach import Decision, Review, places_of
from tutor.teaching.play.match import Match
from tutor.view import pieces
from tutor.view.look import Look
from tutor.view.play import panels
from tutor.view.play.chart import chart

COST = "A cost is the coach's estimate of how much more a better move would score, on average."


def review_page(match: Match, review: Review, look: Look, retry: Callable[[int], Node]) -> Node:
    """`retry` makes the button for the decision in a given place."""
    done = len(review.judged)
    findings: Node
    if review.waiting:
        total = done + len(review.waiting)
        findings = h.label[f"Weighing decision {done + 1} of {total}", h.progress(value=done, max=total)]
    elif review.costliest:
        items = (h.li[_decision(decision, look), retry(at)] for at, decision in enumerate(review.costliest))
        findings = [h.ol(".ct-decisions")[items], h.small[COST]]
    else:
        findings = h.p(data_say=True)["None of your decisions cost anything to speak of. Well played!"]
    return h.div(".ct-pad.ct-review")[
        h.div(".ct-findings")[
            h.p(".ct-heading")[
                "The decisions that cost most ", h.small["judged on what you could know then"]
            ],
            findings,
        ],
        chart(match),
        h.div[panels.score_sheet(match)],
    ]


def _decision(decision: Decision, look: Look) -> Node:
    view = decision.view
    cards = [view.hand[place] for place in places_of(view, decision.move)]
    return [
        pieces.card(cards[0], look) if cards else h.span,
        h.p(data_say=True)[
            look.say(decision.title), " ", h.small[f"Average cost: {decision.price(decision.move)}."]
        ],
    ]
