"""Worksheets, and their keys."""

from itertools import batched

import htpy as h
from htpy import Node

from tutor.teaching.exercise import Exercise
from tutor.teaching.games import rulebook
from tutor.teaching.tasks import Choose, Order
from tutor.teaching.worksheets import answer, on_paper, worksheet
from tutor.view import pieces
from tutor.view.look import Look
from tutor.view.paper import parts
from tutor.view.paper.parts import cards, page
from tutor.view.pieces import option_label
from tutor.wording import capital

TO_A_PAGE = 6


def pages(order: parts.Order, *, key: bool = False) -> Node:
    questions, look = list(enumerate(worksheet(order.number, order.rules), 1)), order.look
    if key:
        return page(order, h.ol(".key")[(_answered(exercise, look) for _, exercise in questions)])
    return [
        page(
            order,
            h.p(".names")[h.span["Name"], h.span["Date"]],
            h.div(".questions")[(_asked(number, exercise, look) for number, exercise in some)],
        )
        for some in batched(questions, TO_A_PAGE, strict=False)
    ]


def _asked(number: int, exercise: Exercise, look: Look) -> Node:
    printed, task = on_paper(exercise), exercise.task
    rows, faces = printed.table.rows, printed.table.faces
    if isinstance(task, Choose):
        blank = h.div(".answer")[(h.span[option_label(one, look)] for one in task.options)]
    else:
        how = "Number the cards, starting from 1." if isinstance(task, Order) else "Circle your answer."
        blank = h.div(".answer.aside")[how]
    return h.article(class_=["question", {"ordering": isinstance(task, Order)}])[
        h.p[h.b[f"{number}. "], look.say(exercise.question), " ", h.b[printed.facts]],
        h.div(".row")[
            (h.figure[pieces.face(label, 2, doing, look), h.figcaption[label]] for label, doing in faces),
            (cards(row.cards, look, row.label) for row in rows),
        ],
        (printed.winners and h.ol(".winners")[(h.li[name] for name in printed.winners)]) or None,
        blank,
    ]


def _answered(exercise: Exercise, look: Look) -> Node:
    rule = rulebook(exercise.position.rules).get(exercise.rule)
    reason = exercise.check(exercise.solution).reason
    said = capital(look.say(answer(exercise)))
    return h.li[h.b[said, ". "], look.say(reason), rule and f" (Rule {rule.number}.)"]
