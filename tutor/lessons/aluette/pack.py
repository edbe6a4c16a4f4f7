from collections.abc import Iterator

from tutor.aluette import Rules, hand
from tutor.aluette.pack import ordinary
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread, spread

TITLE = "The Spanish pack"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    def laid(cards: str) -> Spread:
        return spread(rules, cards, as_drawn=True)

    def beside_ordinary(cards: str) -> Spread:
        rows = {"Spanish pack": hand(cards), "Ordinary pack": [ordinary(card) for card in hand(cards)]}
        return spread(rules, rows, as_drawn=True)

    yield Demo(
        "meet-the-spanish-suits",
        "Four families of cards",
        [
            Step("Round and golden: these are coins.", laid("4-coins 6-coins 7-coins")),
            Step("Goblets on a stem: these are cups.", laid("4-cups 6-cups 7-cups")),
            Step("Knobbly wooden sticks: these are batons.", laid("4-batons 6-batons 7-batons")),
            Step("A blade and a hilt: these are swords.", laid("4-swords 6-swords 7-swords")),
            Step(
                "Each family is called a suit. The corner of a card shows its number and its suit.",
                laid("4-coins 4-cups 4-batons 4-swords"),
            ),
        ],
    )
    yield Exercise(
        "pick-the-cups",
        "Pick the two cards that belong to the suit of cups.",
        laid("4-coins 5-cups 6-swords 7-cups"),
        goal=goals.pick_the_suit("cups"),
        rule="pack",
        hints=("Look for something that you could drink from.", "The numbers do not matter here."),
    )
    yield Exercise(
        "swords-or-batons",
        "Two suits are long and thin. Pick all the swords.",
        laid("5-batons 8-swords ace-batons 3-swords 7-batons ace-swords 6-batons"),
        goal=goals.pick_the_suit("swords"),
        rule="pack",
        hints=("One suit is made of steel and the other of wood.", "Three of these cards show blades."),
    )
    numbers = " ".join(f"{number}-batons" for number in range(2, 10))
    yield Demo(
        "one-whole-suit",
        "The twelve cards of a suit",
        [
            Step("The card with one big sign is the ace. Every suit begins with one.", laid("ace-batons")),
            Step("Then come the numbers, from two to nine. There is no ten.", laid(f"ace-batons {numbers}")),
            Step(
                "Three picture cards finish the suit: the jack on foot, the cavalière on her horse, and the "
                "king in his crown.",
                laid("jack-batons cavaliere-batons king-batons"),
            ),
            Step(
                "Ace, five, king and so on are a card's rank. Twelve ranks in four suits make 48 cards.",
                laid(f"ace-batons {numbers} jack-batons cavaliere-batons king-batons"),
            ),
        ],
    )
    yield Exercise(
        "pick-the-cavalieres",
        "Pick all the cavalières.",
        laid("king-cups cavaliere-coins jack-swords cavaliere-swords jack-cups king-coins"),
        goal=goals.pick_the_rank("cavaliere"),
        rule="pack",
        hints=("The word is French for “horsewoman”.", "Look for a C in the corner."),
    )
    yield Exercise(
        "name-the-picture-card",
        "What is this card called?",
        laid("jack-coins"),
        goal=goals.name_the_spanish_card("king-coins jack-cups jack-coins cavaliere-coins"),
        rule="pack",
        hints=("Is there a crown, or a horse?", "The thing in the person's hand tells you the suit."),
    )
    yield Exercise(
        "find-the-missing-sword",
        "One card has slipped out of this suit. Which?",
        laid(" ".join(f"{rank}-swords" for rank in ["king", 4, 9, "ace", 6, 2, "jack", 8, 3, 7, 5])),
        goal=goals.find_the_missing_card("ace-swords 7-swords jack-swords cavaliere-swords"),
        rule="pack",
        hints=(
            "Count up from the ace, and see whether a number is skipped.",
            "A suit has three people in it.",
        ),
    )
    yield Demo(
        "use-an-ordinary-pack",
        "Playing with an ordinary pack",
        [
            Step(
                "Take the four tens out of an ordinary pack, and any jokers. Diamonds stand for coins, and "
                "hearts for cups.",
                beside_ordinary("6-coins 6-cups"),
            ),
            Step("Clubs stand for batons, and spades for swords.", beside_ordinary("6-batons 6-swords")),
            Step(
                "Jacks and kings stay as they are. The queen stands for the cavalière.",
                beside_ordinary("jack-cups cavaliere-cups king-cups"),
            ),
        ],
    )
    yield Exercise(
        "stand-in-for-the-cavaliere",
        "You have only an ordinary pack. Which card stands for this one?",
        laid("cavaliere-batons"),
        goal=goals.find_the_stand_in("jack-batons cavaliere-swords cavaliere-batons cavaliere-coins"),
        rule="pack",
        hints=("One picture card in each pack is a woman.", "A heavy wooden stick is also called a club."),
    )
