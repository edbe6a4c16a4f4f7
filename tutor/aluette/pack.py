"""The Aluette pack, its ranking, and which card takes a trick."""

import re
from collections.abc import Iterable, Sequence

from tutor.cards import FRENCH_SUITS, SPANISH_SUITS, Card, Hand, without
from tutor.reading import FRENCH_SUIT_WORDS, PIPS, Reader, spellings, words
from tutor.wording import capital, listed

NICKNAMES = {
    Card("3", "coins"): "Monsieur",
    Card("3", "cups"): "Madame",
    Card("2", "coins"): "le Borgne",
    Card("2", "cups"): "la Vache",
    Card("9", "cups"): "Grand Neuf",
    Card("9", "coins"): "Petit Neuf",
    Card("2", "batons"): "Deux de chêne",
    Card("2", "swords"): "Deux d'écrit",
}
NAMED = tuple(NICKNAMES)
LUETTES, DOUBLES = NAMED[:4], NAMED[4:]
FIGURES = ("ace", "king", "cavaliere", "jack")
RANKS = (*FIGURES, "9", "8", "7", "6", "5", "4", "3", "2")
LADDER = (
    *((card,) for card in NAMED),
    *(
        without([Card(rank, suit) for suit in SPANISH_SUITS], NAMED)
        for rank in RANKS[:-1]  # every two has a name
    ),
)
"""The rungs of the ranking from the top. Cards on one rung are equal."""
PACK = tuple(card for rung in LADDER for card in rung)
STRENGTH = {card: len(LADDER) - place for place, rung in enumerate(LADDER) for card in rung}
ORDER = {card: place for place, card in enumerate(PACK)}

ORDINARY_SUITS = dict(zip(SPANISH_SUITS, "DHCS", strict=True))
ORDINARY_RANKS = dict(zip(FIGURES, "AKQJ", strict=True))
SPANISH_FOR = {french: spanish for spanish, french in ORDINARY_SUITS.items()}

READER = Reader(
    "Aluette",
    frozenset(PACK),
    spellings(
        PIPS
        | {
            "2": "2 two deux",
            "3": "3 three trois",
            "9": "9 nine neuf",
            "ace": "a ace as 1",
            "king": "k king roi",
            "cavaliere": "c cavaliere cavalier knight q queen",
            "jack": "j jack knave valet",
        }
    ),
    {word: SPANISH_FOR[suit] for word, suit in FRENCH_SUIT_WORDS.items()}
    | spellings(
        {
            "coins": "coins coin deniers denier",
            "cups": "cups cup coupes coupe",
            "batons": "b batons baton",
            "swords": "swords sword epees epee",
            "coins cups clubs": "c",
        }
    ),
    "3-coins, “king of cups” or “la Vache”",
    {tuple(words(nickname)): card for card, nickname in NICKNAMES.items()}
    | dict.fromkeys([("deux", "decrit"), ("deux", "d", "ecrit")], NAMED[7])
    | {("cow",): NAMED[3], ("one", "eyed", "man"): NAMED[2]},
)

card = READER.card
hand = READER.cards


def in_order(cards: Iterable[Card]) -> Hand:
    """Strongest first."""
    return Hand(sorted(cards, key=ORDER.__getitem__))


def card_class(card: Card) -> str:
    if card in NAMED:
        return "luettes" if card in LUETTES else "doubles"
    return "figures" if card.rank in FIGURES else "bigailles"


def called(card: Card) -> str:
    """The card as players speak of it: "la Vache", "the king of cups"."""
    return NICKNAMES.get(card, f"the {card.name}")


def in_full(card: Card) -> str:
    return f"{NICKNAMES[card]} (the {card.name})" if card in NICKNAMES else called(card)


def ordinary(card: Card) -> Card:
    """The card that stands in for this one in an ordinary pack."""
    return Card(ORDINARY_RANKS.get(card.rank, card.rank), ORDINARY_SUITS[card.suit])


def in_ordinary_words(text: str) -> str:
    """`text` with the suits and the cavalière renamed for an ordinary pack."""
    names = {suit[:-1]: FRENCH_SUITS[french][:-1] for suit, french in ORDINARY_SUITS.items()}
    names["cavalière"] = "queen"
    names |= {capital(spanish): capital(french) for spanish, french in names.items()}
    return re.sub(rf"\b({'|'.join(names)})(?=s?\b)", lambda found: names[found[1]], text)


def best(cards: Sequence[Card]) -> int | None:
    """The place in `cards` of the one that takes the trick; None if it is spoiled."""
    strengths = [STRENGTH[card] for card in cards]
    top = max(strengths)
    return strengths.index(top) if strengths.count(top) == 1 else None


def explain_pair(first: Card, second: Card) -> str:
    """Why one of two cards is higher, or neither."""
    high, low = in_order([first, second])
    if STRENGTH[high] == STRENGTH[low]:
        return f"{capital(called(high))} and {called(low)} are equal: suits do not break a tie."
    if low in NAMED:
        why = f"among the named cards they come {_place(high)} and {_place(low)}"
    elif high in NAMED:
        why = "the eight named cards beat all the others"
    elif low.rank == "3":
        why = "the two threes without a name are the weakest cards of all"
    elif high.rank in FIGURES:
        why = "after the named cards come aces, kings, cavalières and jacks, and then the numbers"
    else:
        why = "among plain number cards the bigger number wins, whatever the suit"
    return f"{capital(in_full(high))} beats {in_full(low)}: {why}."


def _place(card: Card) -> str:
    return ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")[NAMED.index(card)]


def explain_trick(cards: Sequence[Card]) -> str:
    """Why the trick goes where it does."""
    top, second, *_ = ranked = in_order(cards)
    if best(cards) is not None:
        return explain_pair(top, second)
    tied = listed(called(card) for card in ranked if STRENGTH[card] == STRENGTH[top])
    return f"{capital(tied)} tie for highest, so the trick is spoiled and nobody takes it."
