"""Plays one level against another, with each deal played from both sides."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from tutor import aluette, bezique
from tutor.aluette.rules import SEATS, left_of, partner_of, right_of, team_of
from tutor.teaching.games import GAMES

FIRST_DEAL = 5_000_000
"""Tuning uses deal numbers below 100,000, and fitting shuffles for itself."""
CAUGHT = 0.25
"""The chance that each opponent catches a signal."""


def numbers(count):
    return range(FIRST_DEAL, FIRST_DEAL + count)


def positions(game, number, levels, signalling=(), caught=CAUGHT):
    """Each state of one deal. `levels` are by side, and the sides in `signalling` signal."""
    rules = bezique.STANDARD if game is bezique else aluette.Rules(signals=bool(signalling))
    deal, chance = game.Deal.numbered(number, rules), Random(f"moves {number}")
    while (mover := deal.to_move) is not None:
        # Hands change only in the chant, so players signal before it and before the first lead.
        if signalling and (not deal.moves or (deal.stage == "play" and not deal.played)):
            for seat in (seat for seat in SEATS if team_of(seat) in signalling):
                while signal := aluette.choose_signal(deal.view(seat), levels[team_of(seat)], number):
                    spies = [spy for spy in (left_of(seat), right_of(seat)) if chance.random() < caught]
                    deal = deal.signal(seat, signal, [partner_of(seat), *spies])
        yield deal
        level, view = levels[mover % 2], deal.view(mover)
        deal = deal.play(
            chance.choice(view.legal_moves()) if level == "random" else game.choose_move(view, level, number)
        )
    yield deal


def match(game, first, second, deals, caught=None):
    """The points by which `first` leads after each deal: from one side, then from the other.

    Given `caught`, `first` alone signals, and each opponent catches that share.
    """

    def result(number, side):
        levels = (second, first) if side else (first, second)
        *_, deal = positions(game, number, levels, () if caught is None else [side], caught)
        return deal.points[side] - deal.points[1 - side]

    return [(result(number, 0), result(number, 1)) for number in deals]


def both_sides(name, first, second, caught, number):
    """One deal of a `match`, in terms that can be sent to another process."""
    return match(GAMES[name], first, second, [number], *caught)[0]


def leads(results):
    return list(map(fmean, results))


def wins(results):
    return [fmean(lead > 0 for lead in pair) for pair in results]


def interval(results):
    """The mean, and the ends of its 95% interval."""
    mean, margin = fmean(results), 1.96 * stdev(results) / sqrt(len(results))
    return mean, mean - margin, mean + margin
