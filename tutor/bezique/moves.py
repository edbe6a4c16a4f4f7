"""Moves, and their text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tutor.bezique.melds import Held, Meld, in_order, meld_of
from tutor.bezique.pack import READER
from tutor.bezique.rules import Rules
from tutor.cards import Card
from tutor.errors import Ambiguous, Illegal, Unreadable
from tutor.reading import words


class Move(NamedTuple):
    verb: Literal["play", "declare", "seven", "draw"]
    text: str
    held: tuple[Held, ...] = ()
    meld: Meld | None = None

    @property
    def card(self) -> Card:
        return self.held[0].card

    def __repr__(self) -> str:
        return self.text


DRAW = Move("draw", "draw")
SEVEN = Move("seven", "seven")
SHORT_MOVES = {
    **dict.fromkeys(("draw", "pass", "just draw"), DRAW),
    **dict.fromkeys(("seven", "7", "dix", "exchange", "exchange seven", "show seven"), SEVEN),
}


def _twins(hand: Sequence[Held], card: Card, meld: Meld | None) -> list[Held]:
    """The held copies of `card`; the first is the one meant when there is no star."""
    twins = [held for held in hand if held.card == card]
    return sorted(twins, key=lambda held: not held.may_join(meld)) if meld else twins


def _text(hand: Sequence[Held], chosen: Sequence[Held], meld: Meld | None) -> str:
    def starred(held: Held) -> bool:
        return any(first not in chosen for first in _twins(hand, held.card, meld)[:1])

    return " ".join(f"{held.card}{'*' if starred(held) else ''}" for held in chosen)


def playing(hand: Sequence[Held], held: Held) -> Move:
    return Move("play", _text(hand, [held], None), (held,))


def declaring(hand: Sequence[Held], chosen: Sequence[Held], meld: Meld | None) -> Move:
    chosen = in_order(chosen)
    return Move("declare", f"declare {_text(hand, chosen, meld)}", chosen, meld)


def restated(hand: Sequence[Held], move: Move, trump: str, rules: Rules) -> Move:
    """`move` with the text and the meld that it has here: it may have come from another deal."""
    if move.verb == "declare":
        return declaring(hand, move.held, meld_of([held.card for held in move.held], trump, rules))
    return playing(hand, move.held[0]) if move.verb == "play" else SHORT_MOVES[move.verb]


def pick(hand: Sequence[Held], named: Sequence[tuple[Card, bool]], meld: Meld | None) -> list[Held]:
    """The held cards that `named` (cards, each with or without a star) stands for."""
    left, chosen = list(hand), []
    for card, starred in named:
        twins = _twins(left, card, meld)
        if not twins:
            which = "a second" if any(held.card == card for held in hand) else "the"
            raise Illegal(f"You do not hold {which} {card.name}.", "play")
        chosen.append(twins[-1 if starred else 0])
        left.remove(chosen[-1])
    return chosen


def read(text: str, hand: Sequence[Held], trump: str, rules: Rules) -> Move:
    """The move that `text` means for a player who holds `hand`. It may still be illegal."""
    found = words(text)
    if short := SHORT_MOVES.get(" ".join(found)):
        return short
    verb = found.pop(0) if found and found[0] in {"declare", "meld", "play", "lead"} else ""
    named = list(READER.scan(found))
    if not named:
        raise Unreadable("Name a card such as QS, or write “declare KH QH”, “seven” or “draw”.")
    if verb in {"declare", "meld"}:
        meld = meld_of([card for card, _ in named], trump, rules)
        return declaring(hand, pick(hand, named, meld), meld)
    if len(named) > 1:
        raise Ambiguous(f"That names {len(named)} cards. Play one, or write “declare” before a meld.")
    return playing(hand, *pick(hand, named, None))
