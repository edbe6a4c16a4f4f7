"""What all four players can see, and which moves it allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tutor.aluette import pack, scoring
from tutor.aluette.rules import Rules
from tutor.cards import Card
from tutor.errors import Illegal, Unreadable
from tutor.game import Event, Score
from tutor.reading import words

type Stage = Literal["chant", "discard", "play", "over"]


class Move(NamedTuple):
    verb: Literal["chant", "no chant", "discard", "play"]
    card: Card | None = None

    def __repr__(self) -> str:
        if self.verb == "play":
            return str(self.card)
        return f"{self.verb} {self.card}" if self.card else self.verb


CHANT, NO_CHANT = Move("chant"), Move("no chant")
MOVES = {CHANT, NO_CHANT, *(move for c in pack.PACK for move in (Move("discard", c), Move("play", c)))}
SHORT_MOVES = {
    **dict.fromkeys(("chant", "yes", "agree"), CHANT),
    **dict.fromkeys(("no chant", "nochant", "no", "refuse"), NO_CHANT),
}


def read(text: str) -> Move:
    found = words(text)
    if short := SHORT_MOVES.get(" ".join(found)):
        return short
    verb = found.pop(0) if found and found[0] in {"discard", "play", "lead"} else ""
    if not found:
        raise Unreadable("Name a card such as 3-coins, or write “chant”, “no chant” or “discard 4-cups”.")
    return Move("discard" if verb == "discard" else "play", pack.card(" ".join(found)))


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]

    @property
    def winner(self) -> int | None:
        """The seat with the highest card so far; None if that is tied."""
        place = pack.best(self.cards) if self.cards else None
        return None if place is None else (self.leader + place) % 4

    @property
    def plays(self) -> dict[int, Card]:
        return {(self.leader + place) % 4: card for place, card in enumerate(self.cards)}


@dataclass(frozen=True, kw_only=True, repr=False)
class Board:
    rules: Rules
    dealer: int
    stage: Stage
    to_move: int | None
    trick: Trick
    """The trick in progress."""
    tricks: tuple[Trick, ...] = ()
    chanted: bool = False
    events: tuple[Event, ...] = ()

    @property
    def winners(self) -> tuple[int | None, ...]:
        return tuple(trick.winner for trick in self.tricks)

    @property
    def played(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def result(self) -> scoring.Result | None:
        return scoring.result(self.winners, self.rules) if self.stage == "over" else None

    @property
    def points(self) -> Score:
        return self.result.points if self.result else (0, 0)

    def public(self, **changes: Any) -> dict[str, Any]:
        """The fields that a deal and a view share."""
        return {name: getattr(self, name) for name in Board.__dataclass_fields__} | changes

    def moves_for(self, hand: Sequence[Card]) -> tuple[Move, ...]:
        """The legal moves of the player to move, who holds `hand`."""
        tries = (CHANT, NO_CHANT, *(Move("discard" if self.stage == "discard" else "play", c) for c in hand))
        return tuple(move for move in tries if self.objection(hand, move) is None)

    def objection(self, hand: Sequence[Card], move: Move) -> Illegal | None:
        """Why the player to move, who holds `hand`, may not make `move`. None if they may."""
        if self.stage == "over":
            return Illegal("The deal is over: all nine tricks have been played.", "game")
        if move.card is None:
            if self.stage == "chant":
                return None
            why = (
                "This table plays without the chant" if self.rules.chant == "none" else "The chant is settled"
            )
            return Illegal(f"{why}, so {self.stage} a card.", "chant")
        if move.card not in hand:
            return Illegal(f"You do not hold {pack.in_full(move.card)}.", "play")
        if move.verb == self.stage:
            return None
        first = {
            "chant": "say “chant” or “no chant” first",
            "discard": "you must first discard down to nine cards",
            "play": "only the two who draw in the chant discard, and only before the first trick",
        }[self.stage]
        return Illegal(f"You cannot {move.verb} {pack.called(move.card)} now: {first}.", "chant")
