"""The points on which Bezique tables differ."""

from dataclasses import dataclass
from typing import Literal

from tutor.bezique import pack
from tutor.cards import Card, Hand
from tutor.errors import Impossible
from tutor.game import check_number, check_options

HAND = 8
PACKETS = (3, 2, 3)
LAST_DRAW = 24
TRICKS = 32
SEVEN = 10
LAST_TRICK = 10


@dataclass(frozen=True)
class Rules:
    bezique: str = "QS JD"
    sequence: int = 250
    must_win: bool = True
    seven: Literal["exchange", "at_once"] = "exchange"
    last_trick: int = TRICKS
    target: int = 1000

    def __post_init__(self) -> None:
        pair = pack.hand(self.bezique)
        if len(pair) != 2 or pair[0].suit == pair[1].suit or pair[0].rank == pair[1].rank:
            raise Impossible("A bezique is two cards of different suits and ranks, such as “QS JD”.")
        object.__setattr__(self, "bezique", str(pair))
        check_number("The sequence's score", self.sequence, 10, 1000)
        check_number("The target", self.target, 10, 10_000)
        check_options(
            self,
            {"must_win": (True, False), "seven": ("exchange", "at_once"), "last_trick": (TRICKS, LAST_DRAW)},
        )

    @property
    def pair(self) -> Hand:
        """The two cards of a bezique."""
        return Hand(Card(code[:-1], code[-1]) for code in self.bezique.split())


STANDARD = Rules()
HOUSE = Rules(bezique="QS KH", sequence=120, must_win=False, seven="at_once", last_trick=LAST_DRAW)
