"""The points on which Aluette tables differ, and who sits where."""

from dataclasses import dataclass
from typing import Literal

from tutor.game import check_options

SEATS = range(4)
SEAT_NAMES = ("You", "Left", "Partner", "Right")
"""As seen from seat 0. Play runs clockwise, so the next player sits on your left."""
TRICKS = 9
PACKET = 3
EXTRA = 6
OPTIONS: dict[str, tuple[object, ...]] = {
    "game_end": ("five_deals", "first_to_5"),
    "chant": ("left_and_dealer", "left_and_partner", "none"),
    "mordienne": (True, False),
    "signals": (True, False),
}


@dataclass(frozen=True)
class Rules:
    game_end: Literal["five_deals", "first_to_5"] = "five_deals"
    chant: Literal["left_and_dealer", "left_and_partner", "none"] = "left_and_dealer"
    mordienne: bool = True
    signals: bool = True

    def __post_init__(self) -> None:
        check_options(self, OPTIONS)


STANDARD = Rules()


def left_of(seat: int) -> int:
    return (seat + 1) % 4


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def right_of(seat: int) -> int:
    return (seat + 3) % 4


def team_of(seat: int) -> int:
    return seat % 2


def chanters(dealer: int, rules: Rules) -> tuple[int, ...]:
    """The seats that share the twelve spare cards, in the order they discard."""
    if rules.chant == "none":
        return ()
    return left_of(dealer), dealer if rules.chant == "left_and_dealer" else partner_of(dealer)
