from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "The play-off"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "the-stock-runs-out",
        "The stock runs out",
        [
            Step(
                "Trick 24. Only one face-down card is left, and the turn-up.",
                position(
                    turn_up="9H",
                    hand="KC QC AS 8S 10H JH 9D 8D",
                    melds="KC QC",
                    their_hand="JS 7S 8H AC 9C 7C KD",
                    trick=24,
                    led="10D",
                    stock="AD",
                    rules=rules,
                ),
            ),
            Step("You trump it. This is the last chance to declare, but you have nothing new.", play="JH"),
            Step(
                "You take the face-down card, and the loser takes the turn-up. "
                "Your melded cards go back into your hand.",
                play="draw",
                glow="AD KC QC",
            ),
            Step(
                "The last eight tricks are the play-off, and the rules get strict. You lead a diamond.",
                play="8D",
                glow="8D",
            ),
            Step(
                "They hold a diamond, so they must play it. That is called following suit.",
                play="KD",
                glow="KD",
            ),
            Step(
                "They lead a spade, so you must follow suit. "
                + (
                    "You must also win if you can, so it has to be the ace."
                    if rules.must_win
                    else "Under these rules either spade will do."
                ),
                play="JS",
                glow="AS" if rules.must_win else "AS 8S",
            ),
            Step("You win, and lead your ace of diamonds.", play="AS; AD", glow="AD"),
            Step(
                "They have no diamond left, so they must play a trump. "
                "Only with no trump either could they play anything.",
                play="8H",
                glow="8H",
            ),
        ],
    )
    yield Exercise(
        "follow-suit",
        "The stock is gone. Pick every card that you may play.",
        position(trump="H", hand="9S 7S 10H 8H KC JC AD 9D", trick=25, led="AS", rules=rules),
        goal=goals.legal_replies(),
        rule="play-off",
        show="stock trick hand",
        hints=("Look at the suit that was led.", "You may not trump while you hold that suit."),
    )
    yield Exercise(
        "high-or-low",
        "They led the queen of clubs. Pick every card that you may play.",
        position(trump="D", hand="AS 9H 10C KC JC 8C QD", trick=26, led="QC", rules=rules),
        goal=goals.legal_replies(),
        rule="play-off",
        show="stock trick hand",
        hints=(
            "Start with your clubs.",
            "If you can win with a club, you must."
            if rules.must_win
            else "Under these rules you need not try to win.",
        ),
    )
    yield Exercise(
        "out-of-the-suit",
        "This time they led a heart. Pick every card that you may play.",
        position(trump="S", hand="AS 8S 10C 9C KD 7D", trick=27, led="9H", rules=rules),
        goal=goals.legal_replies(),
        rule="play-off",
        show="stock trick hand",
        hints=(
            "You cannot follow suit. What is your next duty?",
            "It need not be your lowest trump, or your highest.",
        ),
    )
    yield Exercise(
        "nothing-to-follow-with",
        "Look at all your suits. Pick every card that you may play.",
        position(trump="C", hand="10S JS AH 8H", trick=29, led="KD", rules=rules),
        goal=goals.legal_replies(),
        rule="play-off",
        show="stock trick hand",
        hints=("Have you a diamond? Have you a trump?", "When neither duty can be met, you are free."),
    )
    yield Exercise(
        "a-twin-is-not-higher",
        "They led a king, and you hold its twin. Pick every card that you may play.",
        position(trump="C", hand="KS 8S AH 10C 9D", trick=28, led="KS", rules=rules),
        goal=goals.legal_replies(),
        rule="play-off",
        show="stock trick hand",
        hints=(
            "You hold spades, so your trump must wait.",
            "Neither spade would win, so neither is forced on you.",
        ),
    )
    yield Exercise(
        "the-last-declaration",
        "Back to trick 24, which you have just won. May you still declare your four aces?",
        position(turn_up="8S", hand="AS AH AC AC 9H JC 7D", just_won=24, rules=rules),
        goal=goals.may_you_declare("AS AH AC AC"),
        rule="last-draw",
        hints=("Has the stock quite gone yet?", "The order is always win, declare, draw."),
    )
    yield Exercise(
        "who-takes-the-turn-up",
        "Trick 24 has just been played. Who gets the ace that is turned up?",
        position(turn_up="AD", trick=24, led="9C", reply="QC", rules=rules),
        goal=goals.who_gets_the_turn_up(),
        rule="last-draw",
        show="stock trick",
        hints=("The winner draws first, as always.", "The turn-up is the very last card to be drawn."),
    )
    yield Exercise(
        "draw-their-trump",
        "Three tricks are left, and you can see their cards. Win all three.",
        position(trump="H", hand="AS QH 10C", their_hand="8H 9D 7D", trick=30, rules=rules),
        goal=goals.win_every_trick(),
        rule="play-off",
        show="open trick hand",
        hints=(
            "They have no spades or clubs. What would they do to one?",
            "Make them follow suit with their only trump.",
        ),
    )
    yield Exercise(
        "win-the-last-four",
        "They have led the nine of spades. Win all four tricks.",
        position(trump="D", hand="AS JS AC 9D", their_hand="KS 8H 8D", trick=29, led="9S", rules=rules),
        goal=goals.win_every_trick(),
        rule="play-off",
        show="open trick hand",
        hints=(
            "Only one of your cards can beat their king. Save it.",
            "Once you have the lead, deal with their trump before it catches an ace.",
        ),
    )
