"""The coach's judgement, from one seat's view alone."""

from tutor.aluette.board import Move
from tutor.aluette.deal import View
from tutor.aluette.players import check_turn, choose_move, expert, reasons, warnings
from tutor.game import Reason


def suggest(view: View, seed: int = 1) -> tuple[Move, Reason]:
    """The expert's move, and why."""
    move = choose_move(view, "expert", seed)
    return move, reasons.reason(view, move)


def reason(view: View, move: Move) -> Reason:
    """The best true thing to say for a legal move."""
    _check(view, move)
    return reasons.reason(view, move)


def warning(view: View, move: Move) -> Reason | None:
    """Why a legal move is a plain mistake, if it is. The expert's own move never is."""
    _check(view, move)
    return warnings.warning(view, move)


def values(view: View, seed: int = 1) -> dict[Move, float]:
    """For each legal move, this team's expected points less the other team's. The expert's comes first."""
    best = choose_move(view, "expert", seed)
    return {best: 0.0} | expert.values(view)


def _check(view: View, move: Move) -> None:
    check_turn(view)
    if objection := view.objection(view.hand, move):
        raise objection
