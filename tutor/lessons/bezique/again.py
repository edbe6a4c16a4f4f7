from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "Using a card again"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    first, second = rules.pair
    pair = f"{first} {second}"
    yield Demo(
        "one-busy-queen",
        "One queen, three melds",
        [
            Step(
                "Watch the queen of spades. You have just won a trick.",
                position(
                    turn_up="9C",
                    hand="KS QS QC QD AC 10C AD",
                    their_hand="7S 8S 7D",
                    just_won=4,
                    stock=f"{second} 9S QD 8D 8H 9H",
                    rules=rules,
                ),
                glow="QS",
            ),
            Step(
                f"She marries the king of spades, for 20. You draw the {second.name}.",
                play="declare KS QS",
                glow="QS",
            ),
            Step(
                "You win another trick, and the same queen makes a bezique: 40 more.",
                play=f"AD; 7D; declare {pair}",
                glow="QS",
            ),
            Step(
                "One more trick, and she is one of four queens: 60 more. "
                "The labels show what each card has scored in.",
                play="AC; 7S; declare QS QC QD QD",
                glow="QS",
            ),
        ],
    )
    yield Exercise(
        "a-married-king-joins-four",
        "Your king of clubs has scored in a marriage. You have won another trick: declare again.",
        position(turn_up="9H", hand="KC QC KS KD KD 9S 8H", melds="KC QC", just_won=6, rules=rules),
        goal=goals.most_points(),
        rule="re-use",
        hints=("Count your kings, on the table too.", "Marriages and fours are different classes."),
    )
    yield Exercise(
        "from-bezique-to-marriage",
        "Your queen of spades has scored in a bezique. May she now marry the king of spades?",
        position(turn_up="8C", hand=f"{pair} KS 9S 7H AC 8D", melds=pair, just_won=7, rules=rules),
        goal=goals.may_you_declare("KS QS"),
        rule="re-use",
        hints=(
            "The label under her says what she has scored in.",
            "Are beziques and marriages in the same class?",
        ),
    )
    yield Exercise(
        "no-second-wedding",
        "Your king of diamonds married, and you have since played his queen. May he marry her twin?",
        position(turn_up="9C", hand="KD QD AS 9S 8H JC 7D", melds="KD (QD)", just_won=8, rules=rules),
        goal=goals.may_you_declare("KD QD"),
        rule="re-use",
        hints=("The queen is new. Is the king?", "A card cannot score twice in the same kind of meld."),
    )
    yield Exercise(
        "no-new-fourth-ace",
        "You scored four aces and played one. Now you have drawn another. May you declare four aces again?",
        position(turn_up="9C", hand="AS AH AD AC 9S 8H JC", melds="AS AH AD (AD)", just_won=10, rules=rules),
        goal=goals.may_you_declare("AS AH AD AC"),
        rule="re-use",
        hints=(
            "Read the labels under the three aces on the table.",
            "Every card of a meld must be free to join it, not just one.",
        ),
    )
    yield Exercise(
        "who-may-still-marry",
        "Pick every card that could still marry, if the right partner came.",
        position(
            turn_up="9H", hand="KS KC KD QC QD 9S 8H JC", melds="KC QC; KS KC KD (KD)", trick=12, rules=rules
        ),
        goal=goals.free_to_marry(),
        rule="re-use",
        show="hand",
        hints=(
            "Scoring in a four does not stop a king from marrying.",
            "Do not forget the cards in your hand.",
        ),
    )
    yield Demo(
        "moving-up",
        "Up, but never down",
        [
            Step(
                "Clubs are trumps. You declared the royal marriage for 40, and now "
                "you hold the ace, ten and jack too.",
                position(
                    turn_up="9C",
                    hand="AC 10C KC QC JC 9S 8D",
                    melds="KC QC",
                    just_won=9,
                    stock="8H 9D",
                    rules=rules,
                ),
                glow="AC 10C JC",
            ),
            Step(
                "The sequence is a step up in the same class, so the couple may join it: "
                f"{rules.sequence} more.",
                play="declare AC 10C KC QC JC",
            ),
            Step(
                "Here the sequence was declared first. "
                "Its king and queen cannot step down to a marriage, so that 40 is lost.",
                position(
                    turn_up="9C",
                    hand="AC 10C KC QC JC 9S 8D",
                    melds="AC 10C KC QC JC",
                    just_won=9,
                    rules=rules,
                ),
                glow="KC QC",
            ),
        ],
    )
    yield Exercise(
        "what-the-couple-needs",
        "Your royal marriage has scored. Which of these cards would give you a new meld?",
        position(turn_up="8S", hand="AS KS QS JS 9H 7H AC 8D", melds="KS QS", trick=9, rules=rules),
        goal=goals.best_card_to_draw("KS AD 10S JC"),
        rule="re-use",
        show="hand",
        hints=(
            "Your queen cannot marry twice, but she can move up.",
            "List the five cards of the sequence. Which is missing?",
        ),
    )
    yield Exercise(
        "marry-before-the-sequence",
        "You have won this trick and will win one more. What do you declare now?",
        position(trump="H", hand="AH 10H KH QH JH 9C 8S", just_won=5, rules=rules),
        goal=goals.most_points(declarations=2),
        rule="re-use",
        hints=("Two melds share some cards.", "Cards may move up within a class, never down."),
    )
    yield Exercise(
        "twenty-to-score",
        "You have won a trick, and a meld is waiting among the cards on your table. Declare it.",
        position(
            turn_up="9C",
            hand=f"KS KC KD KD {pair} 8H",
            melds=f"KS KC KD KD; {pair}",
            just_won=13,
            rules=rules,
        ),
        goal=goals.most_points(),
        rule="waiting",
        hints=("It needs no card from your hand.", "Neither the kings nor the queen have married yet."),
    )
    yield Exercise(
        "do-not-break-it-up",
        "It is your lead. Play a card that costs you none of the melds you have yet to score.",
        position(
            turn_up="9H",
            hand=f"KS KC KD KD {pair} QC QD",
            melds=f"KS KC KD KD; {pair}",
            trick=15,
            rules=rules,
        ),
        goal=goals.keep_your_melds(),
        rule="waiting",
        hints=(
            "Three marriages are still to score. Pair them off.",
            "Which cards are left without a partner?",
        ),
    )
