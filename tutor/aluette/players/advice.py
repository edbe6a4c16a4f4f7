"""The coach's judgement, from one seat's view alone."""

from random import Random

from tutor.aluette.board import Move
from tutor.aluette.deal import View
from tutor.aluette.players import check_turn, choose_move, expert, reasons, warnings
from tutor.aluette.players.play import Play
from tutor.aluette.rules import team_of
from tutor.game import Reason

SAMPLES = 20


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
    if len(view.hand) == 1:
        chance = Random(seed)
        return {best: sum(_finished(view, chance) for _ in range(SAMPLES)) / SAMPLES}
    if best.card and view.stage == "play" and (team := Play(view, best.card).decided()) is not None:
        return dict.fromkeys((best, *view.legal_moves()), -1.0 if team else 1.0)
    return {best: 0.0} | expert.values(view)


def _finished(view: View, chance: Random) -> int:
    """One way that the last trick could go."""
    deal, team = view.sample(chance), team_of(view.seat)
    while moves := deal.legal_moves():
        deal = deal.play(moves[0])
    return deal.points[team] - deal.points[1 - team]


def _check(view: View, move: Move) -> None:
    check_turn(view)
    if objection := view.objection(view.hand, move):
        raise objection
