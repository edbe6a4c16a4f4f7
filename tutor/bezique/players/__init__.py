"""The computer players. Each is loaded when it is first asked to move."""

from importlib import import_module
from random import Random

from tutor.bezique.deal import View
from tutor.bezique.moves import Move
from tutor.errors import Refused
from tutor.game import LEVELS
from tutor.wording import listed


def choose_move(view: View, level: str = "expert", seed: int = 1) -> Move:
    """The move that a player of `level` makes, knowing only `view`."""
    if level not in LEVELS:
        raise Refused(f"The level must be {listed(LEVELS, 'or')}, not {level!r:.40}.")
    check_turn(view, seed)
    chance = Random(seed * 1000 + len(view.events) + view.trick)
    move: Move = import_module(f"{__name__}.{level}").choose(view, chance)
    return move


def check_turn(view: View, seed: int = 1) -> None:
    if not isinstance(view, View):
        raise Refused("A player needs one seat's view of a Bezique deal, such as deal.view(0).")
    if type(seed) is not int:
        raise Refused(f"The seed must be a whole number, not {seed!r:.40}.")
    if view.to_move is None:
        raise Refused("The deal is over, so there is no move to choose.")
    if view.to_move != view.seat:
        raise Refused(f"This is seat {view.seat}'s view, but it is seat {view.to_move}'s turn.")
