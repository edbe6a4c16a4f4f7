from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "First tactics"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    first, second = rules.pair
    yield Demo(
        "win-for-a-reason",
        "Win a trick for a reason",
        [
            Step(
                "They lead a nine. You could trump it, but why? "
                "The trick holds no brisque, and you have nothing to declare.",
                position(
                    turn_up="9C",
                    hand="KS 10H 8C AD KD 8D 7S JC",
                    their_hand="JH",
                    trick=5,
                    led="9D",
                    stock="8S QD 9S 9H",
                    rules=rules,
                ),
                glow="9D",
            ),
            Step("Let it go, with a small plain card that no meld wants.", play="7S"),
            Step(
                "You draw the queen of diamonds: a marriage! Now they lead the jack of hearts.",
                play="draw; JH",
                glow="KD QD",
            ),
            Step(
                "This trick is worth winning. Your ten takes it, and is safe in your pile as a brisque…",
                play="10H",
                glow="10H",
            ),
            Step("…and you get to declare.", play="declare KD QD", glow="KD QD"),
        ],
    )
    yield Exercise(
        "throw-the-small-card",
        "You have nothing to declare, and this trick holds no brisque. "
        "Play the card that you will miss least.",
        position(turn_up="9C", hand=f"{first} AH 8H 8C JC KD 10D AS", trick=4, led="9S", rules=rules),
        goal=goals.spare_a_card(),
        rule="play",
        hints=(
            "Keep trumps, brisques, and cards that could join a meld.",
            "You have two eights, and one of them is a trump.",
        ),
    )
    yield Exercise(
        "bank-your-ten",
        "Put as many points in your pile as this trick allows.",
        position(turn_up="9C", hand="10S KS 8S 10H 9H 8C QD 7D", trick=7, led="JS", rules=rules),
        goal=goals.most_brisques(),
        rule="brisques",
        hints=(
            "Three of your cards would win. Are they all worth the same in your pile?",
            "A ten is safest when you play second and it wins.",
        ),
    )
    yield Exercise(
        "the-least-bad-lead",
        "It is your lead, and you have no small plain card. Which card will you miss least?",
        position(turn_up="9C", hand=f"{second} 10S KS JH AH 8C QD 10D", trick=9, rules=rules),
        goal=goals.spare_a_card(),
        rule="play",
        hints=(
            "A ten that is led is easily captured. Kings and queens can marry.",
            "Which card hopes only for the poorest four?",
        ),
    )
    yield Exercise(
        "read-their-table",
        "You hold three cards of a double bezique. Could you still complete it?",
        position(
            turn_up="9C",
            hand=f"{first} {second} {second} 9S AH 8C 10C 8D",
            their_melds="KS QS",
            trick=11,
            rules=rules,
        ),
        goal=goals.can_you_still_make("double bezique"),
        rule="pack",
        hints=(
            "Which card do you need, and how many of it are there?",
            "Look at what your opponent has declared.",
        ),
    )
    yield Exercise(
        "shut-them-out",
        "Trick 24. Your opponent has a royal marriage waiting on the table. Stop them from scoring it.",
        position(
            turn_up="9S",
            hand="8S AH 9H JC 8C KD 9D 7D",
            their_melds="KS (KC) (KC) (KD); QS QH QD (QD)",
            trick=24,
            led="AC",
            rules=rules,
        ),
        goal=goals.take_the_trick(),
        rule="waiting",
        hints=(
            "They can declare only if they win this trick, and there is no later chance.",
            "This is what a small trump is kept for.",
        ),
    )
    yield Exercise(
        "no-time-to-marry",
        "You have won trick 24. What do you declare?",
        position(turn_up="8C", hand="AC 10C KC QC JC AS 9D", just_won=24, rules=rules),
        goal=goals.most_points(declarations=2),
        rule="last-draw",
        hints=(
            "With time in hand you would marry first. Look at the stock.",
            "There will be no other declaration.",
        ),
    )
    yield Exercise(
        "force-out-the-trump",
        "Three tricks are left, and you can see their cards. Bring both your aces home.",
        position(trump="H", hand="AS 7C AD", their_hand="9S 8S 8H", trick=30, rules=rules),
        goal=goals.best_play_off(turns=3),
        rule="play-off",
        show="open trick hand",
        hints=(
            "With none of the suit led, they must trump, even a worthless card.",
            "Keep the ace of spades: it is how you win the lead back.",
        ),
    )
