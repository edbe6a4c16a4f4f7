from collections.abc import Iterator

from tutor.aluette import Rules
from tutor.teaching import goals
from tutor.teaching.demo import Demo
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "Reading signals"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Exercise(
        "read-the-wink",
        "Which card is your partner telling you about?",
        spread(rules, faces={"Partner": "wink"}),
        goal=goals.read_the_signal("look up, lean, wink, pout"),
        rule="signals",
        hints=("Look at the eyes.", "One of these nicknames means “the one-eyed man”."),
    )
    yield Exercise(
        "rank-the-luettes",
        "Put these cards in order, strongest first.",
        spread(rules, "2-cups 3-coins 2-coins 3-cups"),
        goal=goals.rank_the_cards(),
        rule="ranking",
        hints=("The couple come first.", "Threes before twos, and coins before cups."),
    )
