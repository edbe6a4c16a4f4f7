"""Who wins a deal, and who wins the game."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.aluette.rules import SEAT_NAMES, SEATS, TRICKS, Rules, team_of
from tutor.game import Score, added, ahead
from tutor.wording import counted, listed

DEALS = 5
TARGET = 5

type Winners = Sequence[int | None]
"""The seat that took each trick so far; None for a spoiled one."""


class Result(NamedTuple):
    winner: int | None
    mordienne: bool
    points: Score


def in_front(winners: Winners) -> int | None:
    """The player with most tricks; of several, the first to get that many."""
    counts, front = [0] * 4, None
    for seat in winners:
        if seat is not None:
            counts[seat] += 1
            if front is None or counts[seat] > counts[front]:
                front = seat
    return front


def result(winners: Winners, rules: Rules) -> Result:
    """The outcome of a deal's nine tricks."""
    winner = in_front(winners)
    if winner is None:
        return Result(None, False, (0, 0))
    taken = winners.count(winner)
    mordienne = rules.mordienne and taken > 1 and all(seat == winner for seat in winners[-taken:])
    points = 2 if mordienne else 1
    return Result(winner, mordienne, (0, points) if team_of(winner) else (points, 0))


def explain_result(winners: Winners, rules: Rules, names: Sequence[str] = SEAT_NAMES) -> str:
    """Why the deal goes where it does, and why it is or is not a mordienne."""
    winner, mordienne, _ = result(winners, rules)
    if winner is None:
        return "All nine tricks were spoiled, so nobody scores and the same dealer deals again."
    name, taken = names[winner], winners.count(winner)
    own = [trick for trick, seat in enumerate(winners, 1) if seat == winner]
    if len(level := [names[seat] for seat in SEATS if winners.count(seat) == taken]) > 1:
        why = f"{listed(level)} took {counted(taken, 'trick')} each, "
        why += f"but {name} got there first, at trick {own[-1]}."
    else:
        why = f"{name} took {counted(taken, 'trick')}, more than any other one player."
    if mordienne:
        why += (
            f" They were the last {counted(taken, 'trick')} in a row, with none before: mordienne, 2 points."
        )
    elif not rules.mordienne or own[-1] != TRICKS:
        why += f" That is 1 point for {'your' if name == 'You' else f"{name}'s"} team."
    elif taken == 1:
        why += " A single trick is no run, so it is not a mordienne: 1 point."
    else:
        why += f" It is not a mordienne, as trick {own[0]} is cut off from the last run: 1 point."
    return why.replace("but You ", "but you ")


def game_winner(scores: Sequence[Score], rules: Rules) -> int | None:
    """The team that has won after deals with these scores, if either has."""
    totals = added(scores)
    if rules.game_end == "first_to_5":
        return ahead(totals) if max(totals) >= TARGET else None
    return ahead(totals) if sum(map(any, scores)) >= DEALS else None
