"""Checks and phrases that Aluette's goals share."""

from collections.abc import Callable, Sequence

from tutor.aluette import Deal, pack
from tutor.aluette.pack import NAMED, PACK
from tutor.aluette.rules import SEAT_NAMES, SEATS
from tutor.cards import Card, rest_of
from tutor.errors import Impossible
from tutor.teaching.spread import Position, Spread
from tutor.teaching.tasks import Option
from tutor.wording import capital

MAX_OPTIONS = 8
TEAMS = ("your team", "the other team")


def who(seat: int) -> str:
    """A player's name in the middle of a sentence."""
    return SEAT_NAMES[seat] if seat else "you"


def whose(seat: int) -> str:
    return f"{SEAT_NAMES[seat]}'s" if seat else "your"


def cards_of(position: Position, least: int = 1, most: int = len(PACK)) -> Sequence[Card]:
    """The face-up cards of a spread, or your hand in a deal."""
    cards = position.cards if isinstance(position, Spread) else position.hand(0)
    if not isinstance(position, Spread | Deal) or any(card not in PACK for card in cards):
        raise Impossible("This goal needs Aluette's cards.")
    rest_of(PACK, cards)  # refuses a card that is there twice
    if not least <= len(cards) <= most:
        number = least if least == most else f"from {least} to {most}"
        raise Impossible(f"The number of cards face up must be {number} for this goal, not {len(cards)}.")
    return cards


def offered[Thing](things: Sequence[Thing], *needed: Thing) -> Sequence[Thing]:
    if not 2 <= len(things) <= MAX_OPTIONS or len(set(things)) < len(things):
        raise Impossible(f"Offer from 2 to {MAX_OPTIONS} answers, all different.")
    if missing := [thing for thing in needed if thing not in things]:
        raise Impossible(f"The answers on offer must include the right one: {missing[0]}.")
    return things


def players(right: int | None, reason: Callable[[int], str]) -> list[Option]:
    """The four players as answers."""
    return [Option(SEAT_NAMES[seat], seat == right, capital(reason(seat))) for seat in SEATS]


def describe(card: Card) -> str:
    """A sentence on where a card belongs."""
    kind = pack.card_class(card)
    if card in NAMED:
        return f"The {card.name} is {pack.called(card)}, one of the four {kind}."
    return f"The {card.name} has no name: it is one of the {kind}."
