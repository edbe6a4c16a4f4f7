from collections.abc import Iterator

from tutor.bezique import HOUSE, STANDARD, Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "House rules, side by side"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    """Every table here names its own rules, whichever the learner has chosen."""
    yield Demo(
        "house-melds",
        "Two differences in the melds",
        [
            Step(
                "Standard rules: a bezique is the queen of spades and the jack of diamonds.",
                spread(STANDARD, {"Standard bezique: 40": "QS JD"}),
            ),
            Step(
                "House rules: the king of hearts takes the jack's place, in the double bezique too.",
                spread(HOUSE, {"House bezique: 40": "QS KH"}),
                glow="KH",
            ),
            Step(
                f"Standard rules: the sequence scores {STANDARD.sequence}.",
                spread(STANDARD, {f"Standard sequence: {STANDARD.sequence}": "AC 10C KC QC JC"}, trump="C"),
            ),
            Step(
                f"House rules: the same five cards score only {HOUSE.sequence}.",
                spread(HOUSE, {f"House sequence: {HOUSE.sequence}": "AC 10C KC QC JC"}, trump="C"),
            ),
        ],
    )
    yield Exercise(
        "the-house-bezique",
        "House rules. You have won the trick: declare a bezique.",
        position(turn_up="9C", hand="QS 9S KH 8H 8C JD 7D", just_won=4, rules=HOUSE),
        goal=goals.most_points(),
        rule="melds",
        hints=("The black queen is the same in both sets of rules.", "In this house she prefers a king."),
    )
    yield Exercise(
        "not-a-standard-bezique",
        "Standard rules. A friend lays down these two cards. What do they score?",
        spread(STANDARD, "QS KH", trump="D"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=(
            "They are of different suits, so they are no marriage.",
            "Which red card belongs in the standard bezique?",
        ),
    )
    yield Exercise(
        "the-house-sequence",
        "House rules. What do these five score, declared together?",
        spread(HOUSE, "AS 10S KS QS JS", trump="S"),
        goal=goals.name_the_meld(),
        rule="melds",
        hints=("They are the five highest trumps.", "The house pays less than half the standard score."),
    )
    yield Demo(
        "house-play",
        "Three differences in the play",
        [
            Step(
                "Standard rules: the seven of trumps waits for a won trick.",
                position(
                    turn_up="AC", hand="7C 9S 8S 8H JH 9D 8D", just_won=4, stock="10S 9H", rules=STANDARD
                ),
                glow="7C AC",
            ),
            Step("Then you may exchange it for the turn-up, and score 10.", play="seven", glow="7C AC"),
            Step(
                "House rules: you show it for 10 as soon as you get it. There is no exchange.",
                position(turn_up="AC", hand="10S 9S 8S 8H JH 9D 8D", just_won=4, stock="7C 9H", rules=HOUSE),
                play="draw",
                glow="7C",
            ),
            Step(
                "Standard rules: in the play-off you must win if you can. Only the ace may be played.",
                position(trump="H", hand="AS 8S 9H JC 7D", trick=28, led="KS", rules=STANDARD),
                glow="AS",
            ),
            Step(
                "House rules: you must follow suit, but you may play low.",
                position(trump="H", hand="AS 8S 9H JC 7D", trick=28, led="KS", rules=HOUSE),
                glow="AS 8S",
            ),
            Step(
                "Standard rules: you win trick 24 and get no bonus. The 10 goes with trick 32.",
                position(
                    turn_up="9H", hand="AS 9S 8H JC 8C 9D 7D", trick=24, led="9C", reply="KC", rules=STANDARD
                ),
            ),
            Step(
                "House rules: the 10 goes with trick 24, the last with a draw. See your score.",
                position(
                    turn_up="9H", hand="AS 9S 8H JC 8C 9D 7D", trick=24, led="9C", reply="KC", rules=HOUSE
                ),
            ),
        ],
    )
    yield Exercise(
        "the-house-seven",
        "House rules. You lost the trick, and then drew this seven. What can you do with it straight away?",
        spread(HOUSE, {"You drew": "7H", "Turn-up": "AH"}, trump="H"),
        goal=goals.seven_just_drawn(),
        rule="exchange",
        hints=("The house does not make a seven wait.", "Nor does it let anyone take the turn-up early."),
    )
    yield Exercise(
        "no-duty-to-win",
        "House rules, in the play-off. Pick every card that you may play.",
        position(trump="S", hand="9S AH 10D QD 7D 8C", trick=27, led="JD", rules=HOUSE),
        goal=goals.legal_replies(),
        rule="play-off",
        show="stock trick hand",
        hints=(
            "You must still follow suit.",
            "Standard rules would forbid one of your diamonds. These do not.",
        ),
    )
    yield Exercise(
        "the-house-last-trick",
        "House rules. This is trick 32, the very last. Who scores a bonus of 10 for it?",
        position(trump="D", trick=32, led="JC", reply="KC", rules=HOUSE),
        goal=goals.who_scores_the_last_trick(),
        rule="last-trick",
        show="trick",
        hints=(
            "The two sets of rules mean different things by “last”.",
            "The house paid its bonus when the stock ran out.",
        ),
    )
    yield Exercise(
        "let-the-king-go",
        "House rules. Two tricks are left, and you can see their card. Win as many points as you can.",
        position(trump="H", hand="AC 7C", their_hand="10C", trick=31, led="KC", rules=HOUSE),
        goal=goals.best_play_off(turns=2),
        rule="play-off",
        show="open trick hand",
        hints=(
            "Their king is worth nothing in your pile. Their other card is.",
            "Here you are allowed to lose this trick.",
        ),
    )
