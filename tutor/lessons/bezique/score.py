from collections.abc import Iterator

from tutor.bezique import Rules, position
from tutor.bezique.rules import TRICKS
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "Brisques and keeping score"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    target, last = rules.target, rules.last_trick
    yield Demo(
        "count-your-pile",
        "Points in your pile",
        [
            Step(
                "The last card has been played. Turn over the tricks that you won.",
                spread(rules, {"Your tricks": "AS 8S KH 10H 9C QC 10D 7D AC JS"}),
            ),
            Step("Look for aces and tens. They are called brisques.", glow="AS 10H 10D AC"),
            Step(
                "Each brisque scores 10, so these make 40. The other cards score nothing here.",
                spread(rules, {"Brisques: 40": "AS AC 10H 10D", "Nothing": "8S KH 9C QC 7D JS"}),
            ),
            Step(
                "One trick has a bonus. Under these rules it is trick 32, the very last."
                if last == TRICKS
                else "One trick has a bonus. Under these rules it is trick 24, the last with a draw.",
                position(
                    trump="H",
                    hand="KC" if last == TRICKS else "KC 9S 8S JH 8H 9D 8D 7D",
                    trick=last,
                    led="9C",
                    points=(200, 180),
                    rules=rules,
                ),
            ),
            Step(
                "You win it, and score 10 for the last trick."
                + (" The deal is over, so both players add their brisques too." if last == TRICKS else ""),
                play="KC",
            ),
        ],
    )
    yield Exercise(
        "pick-the-brisques",
        "Here are the tricks that you won. Pick every brisque.",
        spread(rules, "KS 10S 7H AH QC 9C 10D JD"),
        goal=goals.pick_the_brisques(),
        rule="brisques",
        hints=("Picture cards score only in melds.", "Look for the two highest ranks."),
    )
    yield Exercise(
        "count-a-pile",
        "What do these tricks score when the deal ends?",
        spread(rules, "AS AS KH 10H 8C KC 10C QD 7D AD 9S JH"),
        goal=goals.count_the_brisques(),
        rule="brisques",
        hints=("Count the aces first, twins too.", "Then add the tens. Each is worth as much as an ace."),
    )
    yield Exercise(
        "the-rest-are-theirs",
        "These are all the brisques that you won. What do your opponent's brisques score?",
        spread(rules, "AS AH AD 10S 10C 10C"),
        goal=goals.their_brisques(),
        rule="brisques",
        hints=(
            "Every ace and ten ends up in one pile or the other.",
            "The pack has eight aces and eight tens.",
        ),
    )
    yield Exercise(
        "ten-for-the-last",
        f"This is trick {last}. Who scores 10 for the last trick?",
        position(trump="S", trick=last, leader=0, led="AH", reply="8S", rules=rules),
        goal=goals.who_scores_the_last_trick(),
        rule="last-trick",
        show="trick",
        hints=("Under these rules, this is the trick with the bonus.", "Check what trumps are."),
    )
    yield Exercise(
        "add-up-the-deal",
        "You declared 140, and took the bonus for the last trick. These are your brisques. "
        "What is your total for the deal?",
        spread(rules, "AS AC AD 10H 10D"),
        goal=goals.total_for_the_deal(140, last_trick=True),
        rule="brisques",
        hints=("There are three things to add.", "The five brisques are worth 10 each, and so is the bonus."),
    )
    for name, question, yours, theirs, won, hints in (
        (
            "not-there-yet",
            "Has anyone won?",
            target - 60,
            target - 200,
            "AS AH 10C 10D",
            (
                "Add 10 for each of your brisques.",
                f"Being ahead is not enough: someone must reach {target:,}.",
            ),
        ),
        (
            "both-past-the-post",
            "Who wins the game?",
            target + 10,
            target - 40,
            "AC 10S 10H",
            (
                "The game is checked only after the brisques are added.",
                "They have all the brisques that you do not, out of 160.",
            ),
        ),
    ):
        yield Exercise(
            name,
            f"The deal is over. Before brisques you have {yours:,}, and your opponent {theirs:,}. "
            f"These are all your brisques. {question}",
            spread(rules, won),
            goal=goals.who_wins_at_bezique(yours, theirs),
            rule="game",
            hints=hints,
        )
    yield Exercise(
        "catch-the-ten",
        "Three tricks are left, and you can see their cards. Win as many points as you can.",
        position(trump="H", hand="AS JS 7D", their_hand="10S 9S 8D", trick=30, rules=rules),
        goal=goals.best_play_off(turns=3),
        rule="brisques",
        show="open trick hand",
        hints=(
            "If you lead a spade, their ten escapes your ace.",
            "Lose a worthless trick, and they will have to lead spades to you.",
        ),
    )
