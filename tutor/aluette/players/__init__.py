"""Computer players. Each sees one seat's view and nothing else."""

from random import Random

from tutor.aluette.board import Move
from tutor.aluette.deal import View
from tutor.aluette.signals import Signal
from tutor.errors import Refused
from tutor.game import LEVELS
from tutor.wording import listed


def choose_move(view: View, level: str = "expert", seed: int = 1) -> Move:
    """The move of a player at `level`. The same view and seed always give the same move."""
    from tutor.aluette.players import beginner, club, expert

    _check(view, level, seed)
    check_turn(view)
    if level == "beginner":
        return beginner.choose(view, Random(seed * 1000 + len(view.events)))
    return club.choose(view) if level == "club" else expert.choose(view)


def choose_signal(view: View, level: str = "expert", seed: int = 1) -> Signal | None:
    """The next true and useful signal that this seat has not yet made, whoever's turn it is."""
    from tutor.aluette.players import signalling

    _check(view, level, seed)
    return signalling.choose(view, level, Random(seed * 1000 + len(view.signals) * 4 + view.seat))


def check_turn(view: View) -> None:
    _check_view(view)
    if view.to_move is None:
        raise Refused("The deal is over, so there is no move to choose.")
    if view.to_move != view.seat:
        raise Refused(f"It is seat {view.to_move}'s turn, but this is the view from seat {view.seat}.")


def _check_view(view: View) -> None:
    if not isinstance(view, View):
        raise Refused("A player needs one seat's view of an Aluette deal, such as deal.view(0).")


def _check(view: View, level: str, seed: int) -> None:
    _check_view(view)
    if level not in LEVELS:
        raise Refused(f"The level must be {listed(LEVELS, 'or')}, not {level!r:.40}.")
    if type(seed) is not int:
        raise Refused(f"The seed must be a whole number, not {seed!r:.40}.")
