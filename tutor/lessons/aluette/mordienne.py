from collections.abc import Iterator
from dataclasses import replace

from tutor.aluette import Deal, Rules, position
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "Mordienne"
TALLY = "score"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    rules = replace(rules, mordienne=True)

    def after(winners: str) -> Deal:
        return position(winners=winners, rules=rules)

    start = "left right partner left right"
    yield Demo(
        "a-mordienne",
        "Nothing, then everything",
        [
            Step(
                "Five tricks have gone, and you have taken none. You have been saving your best cards.",
                after(start),
            ),
            Step("Now you take one, and another…", after(f"{start} you you")),
            Step("…and all the rest. Four tricks win you the deal.", after(f"{start} you you you you")),
            Step(
                "You won with one unbroken run to the very end, and no trick before it. That is "
                "mordienne, and "
                "it scores 2 points instead of 1."
            ),
        ],
        show="others score",
    )
    yield Exercise(
        "score-a-mordienne",
        "Who wins this deal, and what does it score?",
        after("left you right left partner partner partner partner partner"),
        goal=goals.who_wins_the_deal(),
        rule="mordienne",
        hints=("One player took five tricks.", "Did that player take anything before the run?"),
        show=TALLY,
    )
    yield Exercise(
        "a-trick-before-the-run",
        "You finished with four in a row. Who wins, and what does it score?",
        after("left you right partner left you you you you"),
        goal=goals.who_wins_the_deal(),
        rule="mordienne",
        hints=("Read the boxes from the very beginning.", "Look at trick 2."),
        show=TALLY,
        belief="Any winning run at the end is mordienne.",
    )
    yield Exercise(
        "a-run-that-only-ties",
        "Right took nothing until the last three tricks. Who wins, and what does it score?",
        after("partner left partner you partner left right right right"),
        goal=goals.who_wins_the_deal(),
        rule="mordienne",
        hints=("A run counts only if it wins the deal.", "Who else has three tricks, and since when?"),
        show=TALLY,
    )
    yield Demo(
        "spoiling-and-mordienne",
        "Where the spoiled trick falls",
        [
            Step(
                "A spoiled trick before your run does no harm. This is mordienne: 2 points.",
                after("left right partner left spoiled you you you you"),
            ),
            Step(
                "A spoiled trick inside the run breaks it. You still win the deal, but for 1 point.",
                after("left right partner left you you spoiled you you"),
            ),
            Step(
                "So does a spoiled ninth trick, because the run must reach the end. 1 point.",
                after("left right partner left you you you you spoiled"),
            ),
        ],
        show=TALLY,
    )
    yield Exercise(
        "a-spoiled-trick-in-the-run",
        "One trick was spoiled. Who wins, and what does it score?",
        after("you partner right you left left left spoiled left"),
        goal=goals.who_wins_the_deal(),
        rule="mordienne",
        hints=("Left has most tricks.", "Are Left's tricks all side by side?"),
        show=TALLY,
    )
    yield Exercise(
        "a-short-mordienne",
        "Four tricks were spoiled. Who wins, and what does it score?",
        after("you spoiled left spoiled partner spoiled spoiled right right"),
        goal=goals.who_wins_the_deal(),
        rule="mordienne",
        hints=(
            "Two tricks can be enough to win a deal.",
            "Do the spoiled tricks fall before the run, or in it?",
        ),
        show=TALLY,
    )
    yield Exercise(
        "make-a-mordienne",
        "All hands are face up. Play your last three cards so as to make mordienne.",
        position(
            hand="3-cups 9-cups cavaliere-swords",
            left="2-batons 6-coins",
            partner="7-cups 4-swords",
            right="ace-coins 8-batons",
            winners="partner right left partner right left",
            trick="8-cups 5-batons jack-coins",
            rules=rules,
        ),
        goal=goals.play_the_open_ending(turns=3),
        rule="mordienne",
        hints=(
            "You need all three tricks.",
            "One of your cards can win only now, while you are last to play.",
        ),
        show="open",
    )
    yield Exercise(
        "break-their-run",
        "Left is heading for mordienne. You cannot save the deal, but you can hold them to 1 point.",
        position(
            hand="ace-swords 5-cups",
            left="3-coins",
            partner="7-batons",
            right="jack-cups",
            winners="partner right you right left left left",
            trick="ace-cups 6-swords 4-coins",
            rules=rules,
        ),
        goal=goals.play_the_open_ending(),
        rule="mordienne",
        hints=("Nothing will stop Monsieur in the ninth trick.", "You need not take a trick to break a run."),
        show="open",
    )
    yield Exercise(
        "level-after-five-deals",
        "Your team won two deals, one of them by mordienne. Then the other team won three ordinary "
        "deals. How "
        "does the game stand?",
        spread(rules),
        goal=goals.who_wins_the_game([[2, 0], [1, 0], [0, 1], [0, 1], [0, 1]]),
        rule="game",
        hints=("Add up points, not deals.", "Mordienne is worth two ordinary deals."),
    )
