from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "Marriages, the sequence and fours"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "win-declare-draw",
        "Win, declare, draw",
        [
            Step(
                "You hold the king and queen of clubs. To score them, you must first win a trick.",
                position(turn_up="9H", hand="KC QC AD 8D 9S 7S 8H JC", trick=3, led="9D", rules=rules),
                glow="KC QC",
            ),
            Step("Your ace of diamonds takes the trick.", play="AD"),
            Step("Lay the pair face up and score 20. Then you both draw.", play="declare KC QC"),
        ],
    )
    yield Exercise(
        "take-it-with-a-trump",
        "Hearts are trumps. Take this trick.",
        position(turn_up="9H", hand="KS QS AD 8D 9S 7S 8H JD", trick=3, led="7C", rules=rules),
        goal=goals.take_the_trick(),
        rule="trick",
        hints=("You have no clubs.", "One suit beats all the others."),
        show="stock trick hand",
    )
    yield Exercise(
        "marry-before-the-sequence",
        "You have won this trick and will win one more. What do you declare now?",
        position(trump="H", hand="AH 10H KH QH JH 9C 8S", just_won=5, rules=rules),
        goal=goals.most_points(declarations=2),
        rule="re-use",
        hints=("Two melds share some cards.", "Cards may move up within a class, never down."),
    )
