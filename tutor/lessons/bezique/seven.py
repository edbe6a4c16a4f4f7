from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "The seven of trumps"


def _exchanging(rules: Rules) -> list[Step]:
    return [
        Step(
            "Clubs are trumps, and you hold their seven. The turn-up is a fine ace.",
            position(
                turn_up="AC",
                hand="7C 10S 9S 8H JH 9C KD 8D",
                their_hand="AH",
                trick=4,
                led="KS",
                stock="9D 8S",
                rules=rules,
            ),
            glow="7C AC",
        ),
        Step("First win a trick.", play="10S"),
        Step(
            "Instead of declaring a meld, exchange your seven for the turn-up and score 10. Then draw. "
            "The ace can join a meld after a later trick.",
            play="seven",
            glow="7C AC",
        ),
        Step(
            "Later you get the other seven. With a seven turned up there is nothing to exchange.",
            position(
                turn_up="7C",
                hand="7C AC 9S 8H 9C KD 8D",
                just_won=9,
                stock="9D 8S",
                points=(10, 0),
                rules=rules,
            ),
            glow="7C",
        ),
        Step(
            "So, after winning a trick, just show it for 10 and keep it. Each seven scores only once.",
            play="seven",
        ),
        Step(
            "There is one more way. Here is a seven that has not scored, and "
            "a trump lead that it cannot beat.",
            position(turn_up="9C", hand="7C AS 9S 8H JH 8C KD 8D", trick=20, led="KC", rules=rules),
            glow="7C",
        ),
        Step(
            "Play it while the stock lasts, and it scores 10, win or lose. "
            "If it wins, this tutorial lets you declare as well.",
            play="7C",
        ),
    ]


def _showing(rules: Rules) -> list[Step]:
    return [
        Step(
            "Clubs are trumps. You have won a trick, and are about to draw.",
            position(
                turn_up="AC",
                hand="10S 9S 8H JH 9C KD 8D",
                their_hand="8S",
                just_won=4,
                stock="7C 9D",
                rules=rules,
            ),
        ),
        Step(
            "It is the seven of trumps! Under these rules you show it at once and score 10. "
            "So you would if it were dealt to you.",
            play="draw",
            glow="7C",
        ),
        Step(
            "You keep it, and the turn-up stays where it is. Playing it later scores nothing more.", play="7C"
        ),
    ]


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    exchange = rules.seven == "exchange"
    scored = "Read the label under your seven."
    yield Demo(
        "the-lucky-seven", "The lowest trump is worth 10", _exchanging(rules) if exchange else _showing(rules)
    )
    yield Exercise(
        "find-the-dix",
        "Diamonds are trumps. Pick every dix.",
        spread(rules, "7S 7H 10D 7D 7C 8D 7D", trump="D"),
        goal=goals.find_the_dix(),
        rule="exchange",
        hints=("It is named for its score, not for its rank.", "Like every card, it has a twin."),
    )
    yield Exercise(
        "just-drawn-the-seven",
        "You have just drawn the seven of trumps. What can you do with it straight away?",
        spread(rules, {"You drew": "7S", "Turn-up": "KS"}, trump="S"),
        goal=goals.seven_just_drawn(),
        rule="exchange",
        hints=("Remember the order: win, declare, draw.", "The moment for an exchange is before the draw.")
        if exchange
        else ("Under these rules it needs no trick.", "The turn-up stays put until it is drawn."),
    )
    yield Exercise(
        "make-the-seven-pay",
        "You have won the trick. Score what you can.",
        position(
            turn_up="AH",
            hand="9S 8S 7H JC 9C 8D 10D" if exchange else "9S 8S 7H KC QC 8D 10D",
            just_won=5,
            seven_shown=not exchange,
            rules=rules,
        ),
        goal=goals.most_points(),
        rule="exchange",
        hints=("You have no meld, but look at your trump.", "That ace could be yours.")
        if exchange
        else ("Your seven has had its 10 already.", "Showing it did not use up your declaration."),
    )
    yield Exercise(
        "seven-after-a-lost-trick",
        "Look at this trick. What can your seven of trumps do now, before the draw?",
        position(
            turn_up="QD",
            hand="AS 9S 8H JC 9C 10D 7D",
            trick=6,
            led="10H",
            reply="9H",
            seven_shown=not exchange,
            rules=rules,
        ),
        goal=goals.use_the_seven(),
        rule="exchange",
        show="stock trick hand",
        hints=("Who won the trick?", "An exchange takes the place of a declaration.")
        if exchange
        else (scored, "These rules have no exchange."),
    )
    yield Exercise(
        "a-seven-under-the-stock",
        "You have won the trick, and the turn-up is the other seven. What can yours do?",
        position(
            turn_up="7C", hand="KS 9S AH 8H 7C JC 9D", just_won=8, seven_shown=not exchange, rules=rules
        ),
        goal=goals.use_the_seven(),
        rule="seven-once",
        hints=("Swapping twins would change nothing.", "Your own seven has not scored yet.")
        if exchange
        else (scored, "The turned-up seven scored for the dealer alone."),
    )
    yield Exercise(
        "play-the-seven",
        "They led the ace of trumps. What do you score if you play your seven to it?",
        position(
            turn_up="JS",
            hand="7S 10S QH 9H AC 8C KD 9D",
            trick=18,
            led="AS",
            seven_shown=not exchange,
            rules=rules,
        ),
        goal=goals.score_for_playing_the_seven(),
        rule="played-seven",
        hints=(
            "This seven has not been exchanged or shown.",
            "The stock is still there, and the 10 is not a prize for the trick.",
        )
        if exchange
        else (scored, "Its 10 is in your score already."),
    )
    yield Exercise(
        "no-second-ten",
        "You showed this seven earlier, for 10. What does it score if you trump with it now?",
        position(
            turn_up="7H", hand="7H JS 8S 10H QC 9C AD 8D", trick=14, led="AC", seven_shown=True, rules=rules
        ),
        goal=goals.score_for_playing_the_seven(),
        rule="seven-once",
        hints=("It would win the trick, but that is another matter.", "How many times can one seven score?"),
    )
    yield Exercise(
        "fetch-the-missing-card",
        "You have won this trick and will win one more. What do you do now, to score most in all?",
        position(
            turn_up="JC", hand="AC 10C KC QC 7C KD QD", just_won=11, seven_shown=not exchange, rules=rules
        ),
        goal=goals.most_points(declarations=2),
        rule="exchange",
        hints=(
            "One card is missing from a big meld. Can you see it anywhere?",
            "A card that you fetch now can be declared only after the next trick.",
        )
        if exchange
        else (
            "The jack is tempting, but these rules have no exchange.",
            "You hold two couples, and have time for both.",
        ),
    )
