from collections.abc import Iterator
from dataclasses import replace

from tutor.aluette import Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise

TITLE = "First tactics"
TABLE = "others trick hand"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "low-low-high",
        "Low, low, high",
        [
            Step(
                "It is the first trick, and Partner leads low. Three players are still to come, so a "
                "good card "
                "might be wasted.",
                position(
                    hand="9-coins ace-cups king-swords jack-coins 8-cups 7-batons 6-swords 5-coins 4-cups",
                    left="2-cups",
                    right="4-swords",
                    trick="5-batons",
                    leader=2,
                    rules=rules,
                ),
            ),
            Step("Right, second to play, goes low for the same reason.", play="4-swords"),
            Step(
                "You are third. Go low too, and Left could win with almost anything. So play high.",
                play="ace-cups",
            ),
            Step("Left takes the trick, but has had to spend a luette on it.", play="2-cups"),
        ],
        show=TABLE,
    )
    yield Exercise(
        "third-player-plays-high",
        "You are third. Play the weakest card that Left cannot beat without spending a named card.",
        position(
            hand="2-coins ace-swords king-coins jack-batons 8-swords 6-coins 4-batons",
            winners="left partner",
            trick="6-cups 7-swords",
            rules=rules,
        ),
        goal=goals.force_out_a_named_card(),
        rule="play",
        hints=("Left may hold any of the figures.", "Which cards come just below the named ones?"),
        show=TABLE,
    )
    yield Exercise(
        "spoil-to-stay-last",
        "Left's ace is winning. Stop it without spending a named card, and stay last to play.",
        position(
            hand="3-cups 2-swords ace-batons king-coins 6-cups 5-swords",
            winners="right you left",
            trick="ace-coins 4-cups king-swords",
            rules=rules,
        ),
        goal=goals.spoil_it(),
        rule="spoiled",
        hints=(
            "If you took the trick, you would have to lead the next.",
            "After a tie, Left must lead again.",
        ),
    )
    yield Demo(
        "one-pile-not-two",
        "Build one pile",
        [
            Step(
                "Two tricks are left. Left has three, Partner two and you one. Partner's ace is winning.",
                ending := position(
                    hand="2-coins 5-cups",
                    left="8-swords",
                    partner="3-cups",
                    right="jack-cups",
                    winners="partner right you partner left left left",
                    trick="7-coins ace-batons 6-swords",
                    rules=rules,
                ),
            ),
            Step("Suppose you grab the trick with le Borgne.", play="2-coins"),
            Step(
                "Partner takes the last, but Left got to three first. Your team has five tricks, and loses.",
                play="5-cups; 8-swords; 3-cups; jack-cups",
            ),
            Step(
                "Go back, and play under Partner's ace instead. That is called ducking.",
                ending,
                play="5-cups",
            ),
            Step(
                "Now Partner has four tricks in one pile, and wins the deal.",
                play="3-cups; jack-cups; 2-coins; 8-swords",
            ),
        ],
        show="open",
    )
    yield Exercise(
        "duck-for-partner",
        "Partner has two tricks and is winning this one. Duck, as cheaply as you can.",
        position(
            hand="9-cups ace-coins king-batons 7-cups 3-swords",
            winners="partner right partner left",
            trick="8-batons king-cups 5-coins",
            rules=rules,
        ),
        goal=goals.duck_it(),
        rule="winner",
        hints=(
            "Three tricks in one pile are worth more than two and one.",
            "A tie would spoil Partner's trick.",
        ),
    )
    yield Exercise(
        "trust-partners-signal",
        "Partner plays last, and has just signalled. Let Partner have this trick, and waste nothing.",
        position(
            hand="2-batons ace-cups cavaliere-swords 8-coins 4-batons",
            partner="3-coins",
            winners="partner left partner right",
            trick="king-swords",
            rules=replace(rules, signals=True),
        ).signal(2, "look up"),
        goal=goals.leave_it_to_partner(),
        rule="signals",
        hints=(
            "Which card does looking up stand for?",
            "Nothing can beat Partner's card, so yours need not try.",
        ),
    )
    yield Exercise(
        "place-the-luettes",
        "You see two signals. Trust them, and play the weakest card that is sure to take the trick.",
        position(
            hand="3-coins 2-cups 9-coins ace-swords 5-cups",
            partner="3-cups",
            right="2-coins",
            winners="you left you partner",
            trick="4-coins king-cups",
            rules=replace(rules, signals=True),
        )
        .signal(2, "lean")
        .signal(3, "wink", seen_by={0, 1}),
        goal=goals.make_sure_of_the_trick(),
        rule="signals",
        hints=("Only Left has yet to play.", "Work out where all four luettes are. Can Left have one?"),
        show=TABLE,
    )
    yield Exercise(
        "feed-partners-pile",
        "All hands are face up. Play your next two cards so that your team wins the deal.",
        position(
            hand="9-cups king-coins 4-swords",
            left="jack-swords 6-batons",
            partner="2-swords ace-cups",
            right="8-cups 5-coins",
            winners="right right partner right partner left",
            trick="7-swords 5-batons cavaliere-cups",
            rules=rules,
        ),
        goal=goals.play_the_open_ending(turns=2),
        rule="winner",
        hints=(
            "Right must not get a fourth trick, and Partner needs two more.",
            "Your best card is in Partner's way.",
        ),
        show="open",
    )
    yield Exercise(
        "win-spoil-or-duck",
        "You could win this trick, spoil it or duck. Only one of the three wins the deal. Play your "
        "next two cards.",
        position(
            hand="3-coins king-swords cavaliere-swords",
            left="9-coins ace-cups",
            partner="8-coins 7-cups",
            right="king-coins 5-batons",
            winners="right partner you you left left",
            trick="king-batons jack-cups 9-batons",
            rules=rules,
        ),
        goal=goals.play_the_open_ending(turns=2),
        rule="winner",
        hints=(
            "Monsieur is your only sure winner, and Left has two good cards to come.",
            "You must reach three tricks first, and Left must not reach four.",
        ),
        show="open",
    )
