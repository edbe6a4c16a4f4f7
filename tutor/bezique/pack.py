"""The Bezique pack, and which card takes a trick."""

from collections.abc import Iterable

from tutor.cards import FRENCH_SUITS, Card
from tutor.errors import Unreadable
from tutor.reading import FRENCH, words

RANKS = ("A", "10", "K", "Q", "J", "9", "8", "7")
PACK = tuple(Card(rank, suit) for suit in FRENCH_SUITS for rank in RANKS for _ in range(2))
STRENGTH = {card: len(RANKS) - RANKS.index(card.rank) for card in PACK}
ORDER = {card: place for place, card in enumerate(PACK)}
BRISQUE = 10
READER = FRENCH._replace(game="Bezique", pack=frozenset(PACK))

card = READER.card
hand = READER.cards


def read_suit(text: str) -> str:
    if (suit := READER.suits.get(" ".join(words(text)))) is None:
        raise Unreadable(f"“{text[:40]}” is not a suit. Write spades, hearts, clubs or diamonds.")
    return suit


def beats(reply: Card, led: Card, trump: str) -> bool:
    if reply.suit == led.suit:
        return STRENGTH[reply] > STRENGTH[led]
    return reply.suit == trump


def brisque_points(cards: Iterable[Card]) -> int:
    return BRISQUE * sum(card.rank in {"A", "10"} for card in cards)


def explain_trick(led: Card, reply: Card, trump: str) -> str:
    """Why the trick goes where it does."""
    if led == reply:
        return f"The two cards are twins, so the {led.name} that was led keeps the trick."
    winner, loser = (reply, led) if beats(reply, led, trump) else (led, reply)
    if led.suit == reply.suit:
        ten = " (the ten ranks just below the ace)" if winner.rank == "10" else ""
        return f"Both are {led.suit_name}, and the {winner.rank_name} outranks the {loser.rank_name}{ten}."
    if winner.suit == trump:
        return f"The {winner.name} is a trump and the {loser.name} is not, so the trump takes the trick."
    return (
        f"{led.suit_name.capitalize()} were led and {FRENCH_SUITS[trump]} are trumps. "
        f"The {reply.name} is neither, so the {led.name} keeps the trick."
    )
