from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "Marriages, the sequence and fours"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "win-declare-draw",
        "Win, declare, draw",
        [
            Step(
                "You hold the king and queen of clubs. To score them, you must first win a trick.",
                position(
                    turn_up="9H",
                    hand="KC QC AD 8D 9S 7S 8H JC",
                    trick=3,
                    led="9D",
                    stock="10S 8C",
                    rules=rules,
                ),
                glow="KC QC",
            ),
            Step("Your ace of diamonds takes the trick. Do not draw yet!", play="AD"),
            Step(
                "Lay the pair face up and score 20: you have declared a marriage. Then you both draw.",
                play="declare KC QC",
                glow="KC QC",
            ),
            Step(
                "The pair stays on the table, but still counts among your eight cards. "
                "You may even lead one, and the 20 stays yours.",
                play="QC",
                glow="QC",
            ),
        ],
    )
    yield Exercise(
        "declare-a-marriage",
        "You have just won a trick. Declare your marriage.",
        position(turn_up="9H", hand="9S 7S 8H JC 8C KD QD", just_won=2, rules=rules),
        goal=goals.most_points(),
        rule="melds",
        hints=("Look for a king and a queen.", "Pick both diamonds, then press Declare."),
    )
    yield Exercise(
        "a-mismatched-couple",
        "What do these two cards score together?",
        spread(rules, "KC QD", trump="C"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=("Look at the corner of each card.", "A couple must share a suit."),
    )
    yield Exercise(
        "choose-the-royal-marriage",
        "You may declare only one meld for this trick. Score as much as you can.",
        position(turn_up="8D", hand="9S 8H KC QC 7C KD QD", just_won=4, rules=rules),
        goal=goals.most_points(),
        rule="declaring",
        hints=("You hold two couples, and they are not worth the same.", "Look at the turn-up."),
    )
    yield Exercise(
        "only-the-winner-declares",
        "You hold the king and queen of clubs. May you declare them after this trick?",
        position(turn_up="9H", hand="9S 7S 8H KC QC 8C 7D", trick=5, led="JS", reply="8S", rules=rules),
        goal=goals.may_you_declare("KC QC"),
        rule="declaring",
        show="stock trick hand",
        hints=("The cards are a good marriage. Look at the trick.", "Declaring is the prize for winning."),
    )
    yield Demo(
        "the-bigger-melds",
        "Fours and the sequence",
        [
            Step(
                "Four aces score 100, and four kings 80.",
                spread(rules, {"100": "AS AH AC AD", "80": "KS KH KC KD"}),
            ),
            Step(
                "Four queens score 60, and four jacks 40. Any suits will do, twins too. "
                "Other ranks make no four.",
                spread(rules, {"60": "QH QH QC QD", "40": "JS JS JC JC"}),
            ),
            Step(
                f"The five highest trumps are the sequence, worth {rules.sequence}. "
                "In a plain suit they are no sequence.",
                spread(rules, {str(rules.sequence): "AC 10C KC QC JC"}, trump="C"),
            ),
        ],
    )
    yield Exercise(
        "four-with-twins",
        "You have won the trick. Find a meld, and declare it.",
        position(turn_up="9D", hand="JS JS 8S JH KC JC 10D", just_won=6, rules=rules),
        goal=goals.most_points(),
        rule="melds",
        hints=(
            "Your king has no queen. Count the other ranks.",
            "A four need not have four different suits.",
        ),
    )
    yield Exercise(
        "four-aces-in-two-suits",
        "What do these four score together?",
        spread(rules, "AS AD AS AD", trump="C"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=(
            "A four need not have one card of each suit.",
            "The higher the rank, the more its four is worth.",
        ),
    )
    yield Exercise(
        "four-tens",
        "Tens are high cards. What do these four score?",
        spread(rules, "10S 10H 10C 10D", trump="H"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=("Only four of the ranks make a four.", "They are the three picture cards and the ace."),
    )
    yield Exercise(
        "four-queens-or-a-couple",
        "One declaration: which scores most?",
        position(turn_up="8C", hand="9S QH QH KC QC QD 7D", just_won=8, rules=rules),
        goal=goals.most_points(),
        rule="melds",
        hints=(
            "The queen of clubs could join either of two melds.",
            "A royal marriage is 40. What are four queens?",
        ),
    )
    yield Exercise(
        "declare-the-sequence",
        "Score as much as you can with this one declaration.",
        position(turn_up="8C", hand="AS AH AC 10C KC QC JC", just_won=22, rules=rules),
        goal=goals.most_points(),
        rule="melds",
        hints=("Three aces are not enough. Look at your trumps.", "The best meld here takes five cards."),
    )
    yield Exercise(
        "five-in-a-plain-suit",
        "Hearts are trumps. What do these five score, declared together?",
        spread(rules, "AC 10C KC QC JC", trump="H"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=("The ranks are right. What else does a sequence need?", "Compare their suit with trumps."),
    )
    yield Exercise(
        "play-from-the-table",
        "Your four aces have scored, and lie on the table. Take this trick.",
        position(
            turn_up="9H", hand="AS AC AC AD 9S 8C KD 7D", melds="AS AC AC AD", trick=9, led="10D", rules=rules
        ),
        goal=goals.take_the_trick(),
        rule="table",
        hints=("Nothing in your hand beats a ten.", "The cards on the table are still yours to play."),
    )
    yield Exercise(
        "win-without-spoiling-it",
        "Take this trick, so that you can then declare as much as possible.",
        position(turn_up="9D", hand="AS AH AC AC 10C KC 8S 7H", trick=10, led="KC", rules=rules),
        goal=goals.win_and_declare(),
        rule="declaring",
        hints=(
            "Find your meld first. A card played to the trick cannot be part of it.",
            "Aces are not the only cards above a king.",
        ),
    )
