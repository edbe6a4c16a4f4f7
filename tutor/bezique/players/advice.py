"""The coach's judgement, from one seat's view alone."""

from tutor.bezique.deal import View
from tutor.bezique.moves import Move
from tutor.bezique.players import check_turn, choose_move, expert
from tutor.bezique.players.mistakes import faults
from tutor.bezique.players.reasons import reasons
from tutor.game import Reason

COSTLY = 10
"""A fault other than a needless draw earns a warning only if the expert says that it costs this much."""


def suggest(view: View, seed: int = 1) -> tuple[Move, Reason]:
    move = choose_move(view, "expert", seed)
    return move, reason(view, move)


def reason(view: View, move: Move) -> Reason:
    """The best true thing to say for a legal move."""
    _check(view, move)
    return next(reasons(view, move))


def warning(view: View, move: Move) -> Reason | None:
    """Why a legal move is a plain mistake, if it is."""
    _check(view, move)
    if (fault := next(faults(view, move), None)) is None:
        return None
    worth = expert.values(view)
    cost = max(worth.values()) - worth[move]
    return fault if cost >= COSTLY or move.verb == "draw" else None


def values(view: View, seed: int = 1) -> dict[Move, float]:
    """For each legal move, this seat's expected points from here on, less the other's."""
    check_turn(view, seed)
    return expert.values(view)


def _check(view: View, move: Move) -> None:
    check_turn(view)
    if objection := view.objection(view.held, move):
        raise objection
