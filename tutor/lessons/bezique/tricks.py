from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "Tricks and trumps"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "your-first-trick",
        "One card each",
        [
            Step(
                "You dealt, so your opponent plays first. Playing first is called leading.",
                position(
                    turn_up="9H",
                    hand="KS 8S 8H AC 9C 7C 10D 8D",
                    their_hand="9S 7D",
                    leader=1,
                    stock="JC 9D",
                    rules=rules,
                ),
            ),
            Step("They lead the nine of spades. You must answer with one card.", play="9S", glow="9S"),
            Step(
                "Your king is a higher spade, so you win both cards. The two together are a trick.",
                play="KS",
                glow="KS",
            ),
            Step(
                "The trick goes face down on your pile. "
                "You draw the top card of the stock, then they draw: eight cards each again.",
                play="draw",
                glow="JC",
            ),
            Step("The winner leads next. You try the seven of clubs.", play="7C", glow="7C"),
            Step(
                "They answer with a diamond. That is the wrong suit, so your little club wins.",
                play="7D",
                glow="7C",
            ),
        ],
        show="others stock trick hand",
    )
    yield Exercise(
        "beat-the-jack",
        "Your opponent has led the jack of clubs. Take the trick.",
        position(turn_up="9H", hand="9S 8S 7S KC 8C 9D 8D 7D", trick=2, led="JC", rules=rules),
        goal=goals.take_the_trick(),
        rule="trick",
        show="stock trick hand",
        hints=("Look at your clubs.", "Only one of your clubs ranks above a jack."),
    )
    yield Exercise(
        "an-ace-in-the-wrong-suit",
        "You led the eight of spades, and they answered with an ace. Who takes the trick?",
        position(turn_up="9H", trick=3, leader=0, led="8S", reply="AD", rules=rules),
        goal=goals.who_takes_the_trick(),
        rule="trick",
        show="trick",
        hints=("Compare the suits before the ranks.", "The ace is not a spade. Is it a trump?"),
    )
    yield Demo(
        "trumps-and-twins",
        "Trumps, and twins",
        [
            Step(
                "Hearts are trumps. Your opponent leads an ace, and no club can beat it.",
                position(
                    turn_up="9H",
                    hand="KS 8S 8H JC 9C 7C 10D 8D",
                    their_hand="10D",
                    trick=4,
                    led="AC",
                    stock="9S 7S",
                    rules=rules,
                ),
                glow="AC",
            ),
            Step(
                "But any trump beats any card of another suit. You may play one even though you hold clubs.",
                play="8H",
                glow="8H",
            ),
            Step("You both draw, and you lead the ten of diamonds.", play="draw; 10D", glow="10D"),
            Step("They play its twin. Equal is not enough: the card that was led wins.", play="10D"),
        ],
        show="stock trick hand",
    )
    yield Exercise(
        "take-it-with-a-trump",
        "Hearts are trumps. Take this trick.",
        position(turn_up="9H", hand="KS QS AD 8D 9S 7S 8H JD", trick=3, led="7C", rules=rules),
        goal=goals.take_the_trick(),
        rule="trick",
        show="stock trick hand",
        hints=("You have no clubs.", "One suit beats all the others."),
    )
    yield Exercise(
        "twin-aces",
        "They led the ace of trumps, and you played its twin. Who takes the trick?",
        position(turn_up="8S", trick=5, led="AS", reply="AS", rules=rules),
        goal=goals.who_takes_the_trick(),
        rule="trick",
        show="trick",
        hints=("Both are trumps, so that settles nothing.", "The second card has to be higher to win."),
    )
    yield Exercise(
        "any-card-will-do",
        "They led a diamond. Pick every card that you are allowed to play, whether it wins or not.",
        position(turn_up="JS", hand="9S 10H 7H QC 8C AD 9D 7D", trick=6, led="KD", rules=rules),
        goal=goals.legal_replies(),
        rule="play",
        show="stock trick hand",
        hints=(
            "Some games make you play the suit that was led. Does this one, while there is a stock?",
            "You may lose a trick on purpose, with whatever you like.",
        ),
    )
    yield Exercise(
        "who-draws-first",
        "The trick is complete. Who draws the top card of the stock?",
        position(turn_up="JD", trick=7, leader=0, led="KC", reply="10C", rules=rules),
        goal=goals.who_draws_first(),
        rule="trick",
        show="stock trick",
        hints=("The winner draws before the loser.", "Remember where the ten ranks."),
    )
    yield Exercise(
        "every-way-to-win",
        "Clubs are trumps. Pick every card that would take this trick.",
        position(turn_up="9C", hand="AS 10H KH QH 8C JC AH 10D", trick=8, led="KH", rules=rules),
        goal=goals.cards_that_win(),
        rule="trick",
        show="stock trick hand",
        hints=(
            "There are two ways to win: go higher in the same suit, or play a trump.",
            "A twin is not higher, but a ten is.",
        ),
    )
