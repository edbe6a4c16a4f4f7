"""Every answer that a learner could give to an exercise, or enough of them to reach every reason."""

from itertools import pairwise

import tutor
from tutor import bezique
from tutor.cards import without, written
from tutor.teaching.tasks import Choose, Order, Select

STANDARD = [exercise for lesson in tutor.course(bezique=bezique.STANDARD) for exercise in lesson.exercises]
HOUSE = [
    exercise
    for lesson in tutor.course(bezique=bezique.HOUSE)
    for exercise in lesson.exercises
    if exercise.game == "bezique"
]


def answers(exercise):
    task = exercise.task
    if isinstance(task, Choose):
        return list(task.choices)
    if isinstance(task, Select):
        more = ([*task.answer, card] for card in without(task.cards, task.answer))
        fewer = (without(task.answer, [card]) for card in task.answer)
        return [written(cards) for cards in (task.answer, *more, *fewer) if cards]
    if isinstance(task, Order):
        cards = task.answer
        swaps = ([*cards[:at], b, a, *cards[at + 2 :]] for at, (a, b) in enumerate(pairwise(cards)))
        return [written(order) for order in (cards, *swaps)]
    return list(_lines(task, task.deal, []))


def _lines(task, deal, line):
    for move in map(str, deal.legal_moves()):
        verdict, after = task.step(deal, move)
        if verdict and len(line) + 1 < task.turns:
            yield from _lines(task, after, [*line, move])
        else:
            yield ", ".join([*line, move])


def outcomes(exercise):
    return {answer: exercise.check(answer).outcome for answer in answers(exercise)}
