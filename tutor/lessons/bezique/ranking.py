from collections.abc import Iterator

from tutor.bezique import Rules
from tutor.reading import FRENCH
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "The pack and its order"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "meet-the-pack",
        "Meet the Bezique pack",
        [
            Step(
                "Cards come in four families, called suits: spades, hearts, clubs and diamonds.",
                spread(rules, {"Spades": "AS", "Hearts": "AH", "Clubs": "AC", "Diamonds": "AD"}),
            ),
            Step(
                "Here are all the hearts of an ordinary pack. "
                "A is the ace, K the king, Q the queen and J the jack.",
                spread(rules, {"Hearts": FRENCH.cards("AH KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H")}),
            ),
            Step(
                "Bezique leaves out the twos to sixes. Eight cards are left in each suit.",
                spread(rules, {"Hearts": "AH KH QH JH 10H 9H 8H 7H"}),
            ),
            Step(
                "Do the same with a second pack, and mix the two. Every card now has a twin: "
                "64 cards in all.",
                spread(
                    rules, {"Hearts": "AH KH QH JH 10H 9H 8H 7H", "Their twins": "AH KH QH JH 10H 9H 8H 7H"}
                ),
            ),
        ],
    )
    yield Exercise(
        "back-in-the-box",
        "You are making a Bezique pack. Which of these cards do you leave out?",
        spread(rules, {"": FRENCH.cards("KS 7D 4C AH")}),
        goal=goals.not_in_the_pack(),
        rule="pack",
        hints=(
            "Every picture card stays, and so does every ace.",
            "The smallest number in the pack is seven.",
        ),
    )
    yield Exercise(
        "count-the-queens",
        "Here are three queens. How many more queens are in the Bezique pack?",
        spread(rules, "QH QH QC"),
        goal=goals.count_the_rest(),
        rule="pack",
        hints=("Two of these are twins. Every card has one.", "Count two queens for each of the four suits."),
    )
    yield Demo(
        "the-ten-moves-up",
        "From highest to lowest",
        [
            Step(
                "Many games rank the cards like this, with the ten below the jack.",
                spread(rules, {"Highest to lowest": "AC KC QC JC 10C 9C 8C 7C"}),
                glow="10C",
            ),
            Step(
                "In Bezique the ten jumps over the king, queen and jack. Only the ace is higher.",
                spread(rules, {"Highest to lowest": "AC 10C KC QC JC 9C 8C 7C"}),
                glow="10C",
            ),
            Step(
                "Every suit runs the same way. Say it aloud: "
                "ace, ten, king, queen, jack, nine, eight, seven.",
                spread(rules, {"Highest to lowest": "AD 10D KD QD JD 9D 8D 7D"}),
            ),
        ],
    )
    yield Exercise(
        "order-the-pictures",
        "Put these spades in order, highest first.",
        spread(rules, "JS KS 9S QS"),
        goal=goals.order_by_strength(),
        rule="pack",
        hints=(
            "All three picture cards are above the nine.",
            "Think of a royal court: the jack is the servant.",
        ),
    )
    yield Exercise(
        "find-the-highest",
        "Which of these cards is the highest?",
        spread(rules, "KD JD 10D QD"),
        goal=goals.highest_card(),
        rule="pack",
        hints=("A picture does not make a card the highest.", "One card jumps up to sit just below the ace."),
    )
    yield Exercise(
        "above-the-queen",
        "Pick every card that ranks higher than a queen.",
        spread(rules, "JH AH 9H QH 10H 7H KH"),
        goal=goals.cards_that_outrank("QH"),
        rule="pack",
        hints=(
            "Say the order from the top, and stop when you reach the queen.",
            "One of the three has a number on it.",
        ),
    )
    yield Exercise(
        "order-a-whole-suit",
        "Here is a whole suit. Put all eight in order, highest first.",
        spread(rules, "9C KC 7C AC JC 10C 8C QC"),
        goal=goals.order_by_strength(),
        rule="pack",
        hints=(
            "Two cards come before the king.",
            "The pictures stay together, and the three small cards come last.",
        ),
    )
