from collections.abc import Iterator
from dataclasses import replace

from tutor.aluette import Rules, position
from tutor.aluette.rules import SEAT_NAMES
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread, spread

TITLE = "Sending and catching signals"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    rules = replace(rules, signals=True)

    def holding(cards: str) -> Spread:
        return spread(rules, {"Your hand": cards})

    def watched_by(*names: str, cards: str = "2-coins") -> Spread:
        faces = {name: "rest" if name in names else "look-away" for name in SEAT_NAMES[1:]}
        return spread(rules, {"You hold": cards}, faces=faces)

    yield Demo(
        "choose-your-moment",
        "Waiting for the moment",
        [
            Step(
                "You hold le Borgne, and want to wink. But everybody is watching you.",
                watched_by(*SEAT_NAMES),
            ),
            Step(
                "Left looks down at their cards. Right is still watching, so wait.",
                watched_by("Partner", "Right"),
            ),
            Step("Now both opponents are looking away, and Partner is watching you.", watched_by("Partner")),
            Step(
                "Wink! Partner knows, and nobody else does.",
                spread(rules, {"You hold": "2-coins"}, faces={"You": "wink", "Partner": "rest"}),
            ),
        ],
    )
    yield Exercise(
        "send-your-one-good-card",
        "You have one good card. Which signal tells Partner about it?",
        holding("3-coins 7-cups 5-swords 4-batons"),
        goal=goals.send_a_signal("wink, look up, pout"),
        rule="signals",
        hints=("Your three of coins is Monsieur.", "He is at the very top. Which way is that?"),
    )
    yield Exercise(
        "send-your-best-card",
        "You have time for just one signal. Tell Partner about your strongest card.",
        holding("9-cups 3-swords ace-coins 2-cups 6-batons"),
        goal=goals.send_a_signal("thumb, lean, open once, purse", best=True),
        rule="signals",
        hints=(
            "You hold one luette and one double.",
            "Luettes are told with the face, and this one with the lips.",
        ),
    )
    yield Exercise(
        "send-your-aces",
        "Tell Partner how many aces you hold. Each small picture is one movement.",
        holding("ace-cups king-coins ace-swords 8-batons 5-coins"),
        goal=goals.send_a_signal("open once, open twice, open three times, open four times"),
        rule="signals",
        hints=("Kings have no signal.", "The mouth opens once for each ace."),
    )
    yield Exercise(
        "send-a-handful-of-aces",
        "You have no named card this time. Which signal is true?",
        holding("ace-coins 3-swords ace-batons 9-batons ace-cups ace-swords"),
        goal=goals.send_a_signal("look up, shrug, open three times, open four times"),
        rule="signals",
        hints=("A hand with aces in it is not useless.", "Count the cards with one big suit sign."),
    )
    yield Exercise(
        "send-the-bad-news",
        "Tell Partner the truth about this hand.",
        holding("3-batons 9-swords 6-cups 4-coins 3-swords 7-batons"),
        goal=goals.send_a_signal("look up, thumb, shrug, smirk"),
        rule="signals",
        hints=("Check the suits of those threes and that nine.", "Not one of these cards has a name."),
    )
    yield Exercise(
        "who-sees-your-wink",
        "Suppose that you wink right now. Who learns that you hold le Borgne?",
        watched_by("Partner", "Right"),
        goal=goals.who_reads_your_signal(),
        rule="signals",
        hints=("See whose eyes are on you.", "Your opponents learnt the same signals as you did."),
        belief="The code of signals is secret.",
    )
    yield Exercise(
        "wait-for-the-moment",
        "You want Partner, and only Partner, to know about Madame. What do you do?",
        watched_by("Left", "Partner", cards="3-cups"),
        goal=goals.pick_the_moment(),
        rule="signals",
        hints=("Check all three pairs of eyes.", "One of your opponents is not looking at their cards."),
    )
    yield Exercise(
        "seize-the-moment",
        "A little later, you still have not signalled Madame. What do you do now?",
        watched_by("Partner", cards="3-cups"),
        goal=goals.pick_the_moment(),
        rule="signals",
        hints=("Who needs to be watching, and who must not be?", "A good moment does not last long."),
    )
    yield Demo(
        "catch-a-signal",
        "Catching a signal",
        [
            Step(
                "Your ace beats everything on the table, but Left plays after you.",
                before := position(
                    hand="ace-cups 8-swords 4-coins",
                    left="2-cups",
                    winners="left you right left you partner",
                    trick="6-batons king-swords",
                    rules=rules,
                ),
                glow="ace-cups",
            ),
            Step(
                "You catch Left pouting at Right. Left holds la Vache, which would beat your ace.",
                before.signal(1, "pout", seen_by={0, 3}),
            ),
            Step("You are free to use what you saw. You play your four, and keep the ace.", play="4-coins"),
        ],
        show="others trick hand",
    )
    yield Exercise(
        "use-a-caught-wink",
        "You catch both opponents signalling. Trust them, and play the weakest card that is sure to "
        "take the trick.",
        position(
            hand="3-cups 2-cups 9-cups 6-swords",
            left="2-coins",
            right="3-coins",
            winners="left you right left partner",
            trick="5-coins king-batons",
            rules=rules,
        )
        .signal(1, "wink", seen_by={0})
        .signal(3, "look up", seen_by={0}),
        goal=goals.make_sure_of_the_trick(),
        rule="signals",
        hints=(
            "Left holds le Borgne. Which of your cards beats him?",
            "Right has Monsieur, but has already played.",
        ),
        show="others trick hand",
    )
    yield Exercise(
        "use-a-caught-shrug",
        "Left plays after you, and here a shrug means no named card and no ace. Trust it, and play "
        "the weakest "
        "card that is sure to take the trick.",
        position(
            hand="3-coins ace-batons king-cups 7-swords",
            left="jack-swords 8-coins 6-cups 4-batons",
            winners="right you right you partner",
            trick="5-swords cavaliere-coins",
            rules=rules,
        ).signal(1, "shrug", seen_by={0}),
        goal=goals.make_sure_of_the_trick(),
        rule="signals",
        hints=("What is the best card that Left could still have?", "A tie would spoil the trick."),
        show="others trick hand",
    )
