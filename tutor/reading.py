"""Reads cards as people type them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.cards import FRENCH_SUITS, Card, Hand
from tutor.errors import Ambiguous, Unreadable
from tutor.wording import NUMBERS, listed

MAX_TEXT = 4000
FILLERS = frozenset({"the", "of", "and", "an", "then", "le", "la", "de", "et"})
SUIT_SIGNS = str.maketrans("♤♡❤♧♢", "♠♥♥♣♦")


def words(text: str) -> list[str]:
    """The words of `text`, whatever its case, accents, articles and separators."""
    if not isinstance(text, str):
        raise Unreadable(f"Write that as text in quotes, not as a {type(text).__name__}.")
    if len(text) > MAX_TEXT:
        raise Unreadable(f"That text is too long: the limit is {MAX_TEXT:,} characters.")
    plain = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold().translate(SUIT_SIGNS)
    if not plain.isascii():
        plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    plain = re.sub(r"\b[dl]['’‘`ʼ](?=\w)", "", plain)
    # A picture of a card counts as a word, so that it is refused and not skipped as a separator.
    return [word for word in re.findall(r"\d+|[^\W\d_]+|[♠♥♣♦*🂠-🃵]", plain) if word not in FILLERS]


def spellings(table: Mapping[str, str]) -> dict[str, str]:
    """Turns `{"Q": "q queen"}` into `{"q": "Q", "queen": "Q"}`."""
    return {word: meaning for meaning, spelt in table.items() for word in spelt.split()}


PIPS = {str(pips): f"{pips} {NUMBERS[pips]}" for pips in range(2, 11)}
FRENCH_RANKS = spellings(
    PIPS | {"A": "a ace", "10": "10 t ten", "K": "k king", "Q": "q queen", "J": "j jack knave"}
)
FRENCH_SUIT_WORDS = spellings(
    {
        suit: f"{suit.lower()} {name} {name[:-1]} {sign}"
        for (suit, name), sign in zip(FRENCH_SUITS.items(), "♠♥♣♦", strict=True)
    }
)


class Reader(NamedTuple):
    """One pack's vocabulary. A suit word with several meanings lists them, split by spaces."""

    game: str
    pack: frozenset[Card]
    ranks: Mapping[str, str]
    suits: Mapping[str, str]
    example: str
    nicknames: Mapping[tuple[str, ...], Card] = {}

    def cards(self, text: str | Sequence[Card | str]) -> Hand:
        """Any number of cards."""
        if isinstance(text, list | tuple):
            text = str(text) if isinstance(text, Card) else ", ".join(map(str, text))
        return Hand(card for card, _ in self.scan(words(text)))  # type: ignore[arg-type]

    def card(self, text: str | Card) -> Card:
        """Exactly one card."""
        found = self.cards(text)
        if len(found) > 1:
            raise Ambiguous(f"That names {len(found)} cards. Name just one.")
        if not found:
            raise Unreadable(f"That names no card. Write one like {self.example}.")
        return found[0]

    def scan(self, found: Sequence[str]) -> Iterator[tuple[Card, bool]]:
        """Each card, and whether a star follows it."""
        at = 0
        while at < len(found):
            card, used = self._first(found[at : at + 3])
            starred = "*" in found[at + used : at + used + 1]
            yield card, starred
            at += used + starred

    def _first(self, found: Sequence[str]) -> tuple[Card, int]:
        for length in range(len(found), 0, -1):
            if card := self.nicknames.get(tuple(found[:length])):
                return card, length
        word, following, *_ = *found, ""
        # The article in "a spade" and "a 7 of hearts", but the ace in "A spades" and "A KH".
        article = word == "a" and (following + "s" in self.suits or following not in self.suits)
        if article and (len(following) > 2 or (following.isdigit() and len(found[-1]) > 2)):
            card, used = self._first(found[1:])
            return card, used + 1
        for rank, suit, used in ((word, following, 2), (word[:1], word[1:], 1), (following, word, 2)):
            # "ten" must not be read as t + en, so only one-letter suits may be joined on.
            if rank in self.ranks and suit in self.suits and (used == 2 or len(suit) == 1):
                return self._card(rank, suit), used
        if word in self.ranks and (not following or following in self.ranks or len(following) == 2):
            raise Ambiguous(f"“{word}” of which suit? Write a card like {self.example}.")
        unknown = f"{word} {following}" if word in self.ranks else word
        raise Unreadable(f"“{unknown[:40]}” is not a card. Write one like {self.example}.")

    def _card(self, rank: str, suit: str) -> Card:
        suits = self.suits[suit].split()
        if len(suits) > 1:
            raise Ambiguous(f"“{suit}” could mean {listed(suits, 'or')}. Write the suit in full.")
        card = Card(self.ranks[rank], suits[0])
        if card not in self.pack:
            raise Unreadable(f"The {self.game} pack has no {card.name}.")
        return card


FRENCH = Reader(
    "ordinary",
    frozenset(Card(rank, suit) for rank in FRENCH_RANKS.values() for suit in FRENCH_SUITS),
    FRENCH_RANKS,
    FRENCH_SUIT_WORDS,
    "QS or “queen of spades”",
)
