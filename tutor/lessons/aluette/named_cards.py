from collections.abc import Iterator

from tutor.aluette import Rules
from tutor.aluette.pack import DOUBLES, NAMED
from tutor.cards import written
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread, spread

TITLE = "The eight named cards"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    def top(count: int) -> Spread:
        return spread(rules, written(NAMED[:count]))

    yield Demo(
        "meet-the-luettes",
        "The four strongest cards",
        [
            Step("The three of coins is Monsieur, “the gentleman”. He beats every other card.", top(1)),
            Step("The three of cups is Madame, “the lady”. Only Monsieur beats her.", top(2), glow="3-cups"),
            Step("Third is the two of coins: le Borgne, “the one-eyed man”.", top(3), glow="2-coins"),
            Step("Fourth is the two of cups: la Vache, “the cow”.", top(4), glow="2-cups"),
            Step("These four are the luettes. Threes come before twos, and coins before cups."),
        ],
    )
    yield Exercise(
        "find-the-strongest-card",
        "Pick the strongest card in the whole pack.",
        spread(rules, "king-swords 3-coins 8-cups"),
        goal=goals.pick_the_strongest(),
        rule="ranking",
        hints=("It has a name of its own.", "The name means “the gentleman”."),
    )
    yield Exercise(
        "rank-the-luettes",
        "Put these cards in order, strongest first.",
        spread(rules, "2-cups 3-coins 2-coins 3-cups"),
        goal=goals.rank_the_cards(),
        rule="ranking",
        hints=("The couple come first.", "Threes before twos, and coins before cups."),
    )
    yield Exercise(
        "which-card-is-la-vache",
        "No picture this time. Which card is la Vache?",
        spread(rules, {"la Vache": "?"}),
        goal=goals.match_the_nickname("la Vache", "3-coins 3-cups 2-coins 2-cups"),
        rule="ranking",
        hints=(
            "She is the last of the four luettes.",
            "The threes are the couple, and coins come before cups.",
        ),
    )
    yield Demo(
        "meet-the-doubles",
        "The next four",
        [
            Step("Fifth is the nine of cups: Grand Neuf, “big nine”.", top(5), glow="9-cups"),
            Step(
                "Sixth is the nine of coins: Petit Neuf, “little nine”. Take care: among the nines, "
                "cups come "
                "before coins.",
                top(6),
                glow="9-coins",
            ),
            Step("Seventh is the two of batons: Deux de chêne, “two of oak”.", top(7), glow="2-batons"),
            Step("Eighth is the two of swords: Deux d'écrit, “two of writing”.", top(8), glow="2-swords"),
            Step("These four are the doubles. Every luette beats every double.", glow=written(DOUBLES)),
        ],
    )
    yield Exercise(
        "pick-the-doubles",
        "Pick all the doubles.",
        spread(rules, "2-swords 9-batons 2-coins 9-cups 2-batons 9-swords 9-coins 2-cups"),
        goal=goals.pick_the_class("doubles"),
        rule="ranking",
        hints=("You want two of the nines and two of the twos.", "The twos of coins and cups are luettes."),
    )
    yield Exercise(
        "which-card-is-grand-neuf",
        "Which card is Grand Neuf?",
        spread(rules, {"Grand Neuf": "?"}),
        goal=goals.match_the_nickname("Grand Neuf", "9-coins 9-cups 9-batons 9-swords"),
        rule="ranking",
        hints=(
            "Only the nines of coins and cups have names.",
            "The nines turn the luettes' order of suits round.",
        ),
    )
    yield Exercise(
        "rank-the-doubles",
        "Put the doubles in order, strongest first.",
        spread(rules, "2-swords 9-coins 2-batons 9-cups"),
        goal=goals.rank_the_cards(),
        rule="ranking",
        hints=("The nines come first, big before little.", "Oak comes before writing."),
    )
    yield Exercise(
        "rank-the-named-twos",
        "Every two has a name. Put the twos and this nine in order, strongest first.",
        spread(rules, "2-batons 2-cups 9-coins 2-swords 2-coins"),
        goal=goals.rank_the_cards(),
        rule="ranking",
        hints=("Sort them into luettes and doubles first.", "The nine belongs right in the middle."),
    )
