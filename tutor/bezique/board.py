"""What both players can see, and which moves it allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tutor.bezique import melds, moves
from tutor.bezique.melds import Held
from tutor.bezique.moves import Move
from tutor.bezique.pack import beats
from tutor.bezique.rules import LAST_DRAW, TRICKS, Rules
from tutor.cards import Card, without
from tutor.errors import Illegal
from tutor.game import Event, Score
from tutor.wording import listed


class Trick(NamedTuple):
    leader: int
    led: Card
    reply: Card
    winner: int


def replies(cards: Sequence[Card], led: Card, trump: str, rules: Rules) -> Sequence[Card]:
    """The cards that may answer `led` in the play-off."""
    same_suit = [card for card in cards if card.suit == led.suit]
    higher = [card for card in same_suit if rules.must_win and beats(card, led, trump)]
    return higher or same_suit or [card for card in cards if card.suit == trump] or cards


@dataclass(frozen=True, kw_only=True, repr=False)
class Board:
    rules: Rules
    dealer: int
    trump: str
    turn_up: Card | None
    leader: int
    """Who leads this trick; once it is complete, who won it."""
    trick: int = 1
    stage: Literal["play", "declare", "over"] = "play"
    led: Card | None = None
    last_trick: Trick | None = None
    piles: tuple[tuple[Card, ...], ...] = ((), ())
    points: Score = (0, 0)
    known: tuple[tuple[Held, ...], ...] = ((), ())
    """By seat, the held cards that the other has seen: melds, a shown seven, an old turn-up."""
    events: tuple[Event, ...] = ()

    @property
    def to_move(self) -> int | None:
        if self.stage == "over":
            return None
        return 1 - self.leader if self.led else self.leader

    @property
    def play_off(self) -> bool:
        return self.trick > LAST_DRAW

    @property
    def face_down(self) -> int:
        """How many cards the stock has, the turn-up aside."""
        return max(0, 2 * (LAST_DRAW - self.trick) + 1)

    @property
    def seven(self) -> Card:
        return Card("7", self.trump)

    def holds(self, seat: int) -> int:
        """How many cards `seat` has, in hand and on the table."""
        if self.stage == "over":
            return 0
        played = self.stage == "declare" or (self.led is not None and seat == self.leader)
        return min(TRICKS - LAST_DRAW, TRICKS - self.trick + 1) - played

    def public(self, **changes: Any) -> dict[str, Any]:
        """The fields that a deal and a view share."""
        return {name: getattr(self, name) for name in Board.__dataclass_fields__} | changes

    def moves_for(self, hand: Sequence[Held]) -> tuple[Move, ...]:
        """The legal moves of the player to move, who holds `hand`."""
        if self.stage == "declare":
            ways = melds.possible(hand, self.trump, self.rules)
            tries = [*(moves.declaring(hand, chosen, meld) for meld, chosen in ways), moves.SEVEN, moves.DRAW]
        else:
            tries = [moves.playing(hand, held) for held in dict.fromkeys(hand)]
        return tuple(move for move in tries if self.objection(hand, move) is None)

    def objection(self, hand: Sequence[Held], move: Move) -> Illegal | None:
        """Why the player to move, who holds `hand`, may not make `move`. None if they may."""
        if self.stage == "over":
            return Illegal("The deal is over: all 32 tricks have been played.", "game")
        if missing := without(move.held, hand):
            return Illegal(f"You do not hold that {missing[0].card.name}.", "play")
        if move.verb == "play":
            return self._against_playing(hand, move.card)
        if move.verb == "seven" and self.rules.seven == "at_once":
            return Illegal("Here the seven of trumps scores when you get it, with no exchange.", "exchange")
        if self.play_off:
            return Illegal("The stock is gone, so there is no more declaring or drawing.", "last-draw")
        if self.stage != "declare":
            return Illegal(
                "You may declare or draw only just after winning a trick. Play a card.", "declaring"
            )
        if move.verb == "declare":
            return melds.objection(move.held, self.trump, self.rules)
        if move.verb == "seven" and Held(self.seven) not in hand:
            if Held(self.seven, shown=True) in hand:
                return Illegal(f"Your {self.seven.name} has already scored its 10.", "seven-once")
            return Illegal(
                f"That takes the seven of trumps, the {self.seven.name}. You have none.", "exchange"
            )
        return None

    def _against_playing(self, hand: Sequence[Held], card: Card) -> Illegal | None:
        if self.stage == "declare":
            return Illegal(f"You won the trick: declare or draw before leading the {card.name}.", "declaring")
        if not (self.play_off and self.led):
            return None
        allowed = replies([held.card for held in hand], self.led, self.trump, self.rules)
        if card in allowed:
            return None
        if allowed[0].suit != self.led.suit:
            duty = f"You have no {self.led.suit_name}, so you must trump"
        elif card.suit == self.led.suit:
            duty = f"You can beat the {self.led.name}, so you must"
        else:
            duty = f"{self.led.suit_name.capitalize()} were led, so you must follow suit"
        names = listed((f"the {option.name}" for option in dict.fromkeys(allowed)), "or")
        return Illegal(f"Not the {card.name}, now that the stock is gone. {duty}: play {names}.", "play-off")
