from collections.abc import Iterator

from tutor.aluette import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "Tricks and spoiled tricks"
TABLE = "others trick hand"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "one-trick",
        "Four cards, one winner",
        [
            Step(
                "Right dealt, so you, on the dealer's left, play the first card. That is called leading.",
                position(
                    hand="2-cups ace-coins king-cups jack-swords 8-cups 7-cups 6-coins 5-batons 4-swords",
                    left="jack-batons",
                    partner="king-swords 4-coins",
                    right="5-cups",
                    rules=rules,
                ),
            ),
            Step("You lead a seven. The others each add one card, clockwise.", play="7-cups"),
            Step("Left plays a jack. Any card is allowed: the suit does not matter.", play="jack-batons"),
            Step("Partner plays a king.", play="king-swords"),
            Step(
                "Right plays a five. These four cards are a trick. The king is highest, so Partner takes it.",
                play="5-cups",
                glow="king-swords",
            ),
            Step(
                "Partner puts the trick in their own pile, face down, and leads to the next.", play="4-coins"
            ),
        ],
        show=TABLE,
    )
    yield Exercise(
        "highest-card-takes-it",
        "Who takes this trick?",
        position(trick="6-cups 8-cups ace-swords 4-cups", rules=rules),
        goal=goals.who_takes_it(),
        rule="play",
        hints=("Pay no attention to the suits.", "One of the four cards is a figure."),
        show="trick",
    )
    yield Exercise(
        "any-card-may-be-played",
        "Right has led the king of cups. Pick every card that you are allowed to play.",
        position(
            hand="2-batons ace-cups 7-coins 4-cups",
            winners="you left partner left right",
            trick="king-cups",
            rules=rules,
        ),
        goal=goals.pick_the_playable_cards(),
        rule="play",
        hints=("The question is what is allowed, not what is wise.", "Does Aluette care which suit was led?"),
        show="trick hand",
        belief="You must follow suit.",
    )
    yield Exercise(
        "win-with-just-enough",
        "You are last to play. Take the trick with the weakest card that will do it.",
        position(
            hand="3-cups ace-batons cavaliere-coins 9-swords 5-cups",
            winners="you right partner left",
            trick="8-coins 4-swords jack-cups",
            rules=rules,
        ),
        goal=goals.win_cheaply(),
        rule="play",
        hints=("Find the highest card on the table first.", "What comes just above a jack?"),
        show="trick hand",
    )
    yield Demo(
        "a-spoiled-trick",
        "When the best cards tie",
        [
            Step(
                "Left led, and Right's king is the highest so far. You hold a king too.",
                position(
                    hand="9-cups king-batons 8-swords 6-cups 4-coins",
                    left="5-swords",
                    winners="partner you right left",
                    trick="jack-coins 7-batons king-cups",
                    rules=rules,
                ),
                glow="king-cups king-batons",
            ),
            Step(
                "The kings tie for highest, so the trick is spoiled. Nobody takes it, not even the jack.",
                play="king-batons",
            ),
            Step("The four cards are put aside, and the same player, Left, leads again.", play="5-swords"),
        ],
        show=TABLE,
    )
    yield Exercise(
        "partners-tie",
        "You and Partner both played aces. Who takes the trick?",
        position(trick="ace-cups king-swords ace-coins 6-batons", rules=rules),
        goal=goals.who_takes_it(),
        rule="spoiled",
        hints=("Is one ace any better than another?", "Being on the same team changes nothing."),
        show="trick",
    )
    yield Exercise(
        "a-tie-lower-down",
        "Here are two kings and two nines. Who takes the trick?",
        position(trick="king-coins 9-swords king-batons 9-coins", rules=rules),
        goal=goals.who_takes_it(),
        rule="spoiled",
        hints=("Are those nines really equal?", "A tie matters only if it is for the highest place."),
        show="trick",
    )
    yield Exercise(
        "who-leads-after-a-tie",
        "Who leads to the next trick?",
        position(trick="5-cups cavaliere-swords jack-coins cavaliere-cups", leader=3, rules=rules),
        goal=goals.who_leads_next(),
        rule="spoiled",
        hints=("First work out whether anybody takes this one.", "Look at who led it."),
        show="trick",
    )
    yield Exercise(
        "spoil-the-trick",
        "Right is about to take this trick. Make sure that nobody does.",
        position(
            hand="9-cups jack-swords 9-batons 7-cups 3-swords",
            winners="right you partner left",
            trick="7-coins 3-batons 9-swords",
            rules=rules,
        ),
        goal=goals.spoil_it(),
        rule="spoiled",
        hints=(
            "Three of your cards tie with something. Only one tie counts.",
            "One of your nines has a name.",
        ),
        show="trick hand",
    )
