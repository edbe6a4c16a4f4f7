"""The rules of Bezique in words, for hints, the rules page and the referee."""

from tutor.bezique.melds import CLASS_NAMES, Meld, patterns
from tutor.bezique.rules import HOUSE, STANDARD, Rules
from tutor.cards import Card, Hand
from tutor.game import Rule
from tutor.wording import listed

CONVENTION = "The books leave this open; it is this tutorial's convention."


def rulebook(rules: Rules = STANDARD) -> dict[str, Rule]:
    """The numbered rules, by the names that `Illegal.rule` and `Exercise.rule` use."""
    pair = listed(f"the {card.name}" for card in rules.pair)
    exchange = rules.seven == "exchange"
    entries = {
        "pack": (
            "The pack",
            "Bezique uses 64 cards: two of each card from seven to ace. "
            "From high to low they run ace, ten, king, queen, jack, nine, eight, seven.",
        ),
        "cut": (
            "The cut",
            "Both players cut, and the lower card deals first. Equal ranks cut again. After that you "
            "take turns to deal. (In most books the higher card deals, or chooses who does.)",
        ),
        "deal": (
            "The deal",
            "Deal eight cards each in packets of three, two and three, starting with the non-dealer. Turn "
            "up the next card: its suit is trumps, and if it is a seven the dealer scores 10. The other 47 "
            "are the stock. The turn-up is the last card to be drawn.",
        ),
        "play": (
            "Playing a card",
            "The non-dealer leads first; after that, whoever won the last trick. While the stock lasts you "
            "may play any card you hold, whether it is in your hand or face up in front of you.",
        ),
        "trick": (
            "Who takes the trick",
            "The card led wins, unless the second card is higher in the same suit, or is a trump played on "
            "another suit. Of two identical cards, the one led wins.",
        ),
        "declaring": (
            "Declare, then draw",
            "Only the winner of a trick may declare, and only one "
            + ("thing: a meld or the seven of trumps" if exchange else "meld")
            + ". Then the winner draws, and then the loser. So the card just played and the card about "
            "to be drawn are never part of that meld.",
        ),
        "melds": (
            "The melds",
            "A king and queen of one suit score 20, or 40 in trumps. Ace, ten, king, queen and jack of "
            f"trumps score {rules.sequence}. A bezique, {pair}, scores 40; both beziques together score "
            "500. Four aces score 100, four kings 80, four queens 60 and four jacks 40, in any suits. "
            "Nothing else is a meld.",
        ),
        "table": (
            "Cards on the table",
            "You never have to declare. Melded cards lie face up, still count among your eight, and may be "
            "played. Their points stay scored.",
        ),
        "re-use": (
            "Using a card again",
            f"Melds come in three classes: {'; '.join(CLASS_NAMES)}. A card may score in each class. Within "
            "a class it may score again only by moving up: from marriage to sequence, or from bezique to "
            "double bezique.",
        ),
        "two-singles": (
            "Two single beziques",
            "Two beziques that have each scored as a single cannot then score as a double.",
        ),
        "waiting": (
            "Melds that wait",
            "A meld that lies complete on the table waits until you win another trick; players say “twenty "
            "to score”. Score your melds in any order. A waiting meld is lost if you play one of its cards "
            "or the stock ends.",
        ),
        "exchange": (
            "The seven of trumps",
            "Instead of a meld, the winner of a trick may exchange the seven of trumps for the turn-up and "
            "score 10. The new card can be melded after a later trick. If the turn-up is already a seven, "
            "show yours for 10 and keep it."
            if exchange
            else "Show the seven of trumps for 10 as soon as it is dealt to you or you draw it. You keep it: "
            "there is no exchange.",
        ),
        "played-seven": (
            "Playing the seven",
            "A seven of trumps that has not yet scored gives 10 when you play it to one of the first 24 "
            f"tricks, win or lose. If you win you may still declare. {CONVENTION}"
            if exchange
            else "A seven of trumps scored when you got it, so playing it scores nothing more.",
        ),
        "seven-once": (
            "Each seven scores once",
            "Each seven of trumps scores only once, whether turned up, exchanged, shown or played. "
            + CONVENTION
            if exchange
            else "Each seven of trumps scores only once. A turned-up seven scores for the dealer alone.",
        ),
        "last-draw": (
            "The last draw",
            "The winner of trick 24 may still declare, then takes the last face-down card; the loser takes "
            "the turn-up. Both pick up their table cards, and declaring is over.",
        ),
        "play-off": (
            "The play-off",
            "In the last eight tricks you must follow suit"
            + (", and beat the card led if you can" if rules.must_win else ", though you need not win")
            + ". With none of that suit you must play a trump. With neither, play anything.",
        ),
        "last-trick": ("The last trick", f"The winner of {_last_trick(rules)} scores 10."),
        "brisques": (
            "Brisques",
            "When the deal ends, each ace and each ten in the tricks you won scores 10. These are the "
            "brisques: 160 points in all.",
        ),
        "game": (
            "The game",
            f"The game is to {rules.target:,}, checked when a deal ends. If both players are there, the "
            "higher total wins. If they are level, play another deal (this tutorial's convention).",
        ),
    }
    return {name: Rule(number, *entry) for number, (name, entry) in enumerate(entries.items(), 1)}


def _last_trick(rules: Rules) -> str:
    return f"trick {rules.last_trick}, the last {'of all' if rules.last_trick == 32 else 'with a draw'},"


def meld_examples(rules: Rules = STANDARD, trump: str = "H") -> dict[Meld, Hand]:
    """Each meld with cards that make it."""
    most_suits_last = sorted(patterns(trump, rules).items(), key=lambda entry: _suits(entry[0]))
    examples = {meld: Hand(cards) for cards, meld in most_suits_last}
    order = sorted(examples, key=lambda meld: (meld.group, meld.points))
    return {meld: examples[meld] for meld in order}


def _suits(cards: tuple[Card, ...]) -> int:
    return len({card.suit for card in cards})


def options(rules: Rules) -> dict[str, str]:
    """How `rules` settles each point on which tables differ."""
    return {
        "Bezique": " and ".join(card.name for card in rules.pair),
        "Sequence": f"{rules.sequence} points",
        "Last eight tricks": "follow suit and win if you can"
        if rules.must_win
        else "follow suit, high or low",
        "Seven of trumps": "10 when exchanged, shown or played"
        if rules.seven == "exchange"
        else "10 as soon as you get it; no exchange",
        "10 for the last trick": f"trick {rules.last_trick}",
    }


def differences() -> list[tuple[str, str, str]]:
    """Each point, with how STANDARD and HOUSE settle it."""
    return [(point, way, options(HOUSE)[point]) for point, way in options(STANDARD).items()]
