from collections.abc import Iterator

from tutor.aluette import Rules
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "The whole ranking"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "below-the-named-cards",
        "The other forty cards",
        [
            Step(
                "Just below Deux d'écrit, the last named card, come the aces.",
                spread(rules, "2-swords ace-cups"),
                glow="ace-cups",
            ),
            Step(
                "Then kings, cavalières and jacks. With the aces, these are the figures.",
                spread(rules, "ace-cups king-swords cavaliere-coins jack-batons"),
            ),
            Step(
                "Last come the number cards with no name, from nine down to three. They are the "
                "bigailles, the "
                "small fry.",
                spread(rules, "9-swords 8-coins 7-cups 6-batons 5-cups 4-coins 3-batons"),
            ),
            Step(
                "Without a name, a card's suit counts for nothing. These four kings are exactly equal.",
                spread(rules, "king-coins king-cups king-batons king-swords"),
            ),
        ],
    )
    yield Exercise(
        "rank-the-figures",
        "Put these figures in order, strongest first.",
        spread(rules, "jack-coins ace-swords cavaliere-cups king-batons"),
        goal=goals.rank_the_cards(),
        rule="ranking",
        hints=("The card with no person on it comes first.", "The jack is the humblest of the three people."),
    )
    yield Exercise(
        "seven-against-seven",
        "Which of these sevens is stronger?",
        spread(rules, "7-coins 7-swords"),
        goal=goals.which_is_stronger(),
        rule="ranking",
        hints=("Does either of them have a name?", "A suit matters only for the eight named cards."),
    )
    yield Exercise(
        "ace-against-a-two",
        "Which is stronger, the ace or the two?",
        spread(rules, "ace-coins 2-swords"),
        goal=goals.which_is_stronger(),
        rule="ranking",
        hints=("Aces are the best of the figures. What comes above the figures?", "Every two has a name."),
    )
    yield Exercise(
        "pick-the-bigailles",
        "Pick all the bigailles.",
        spread(rules, "9-batons jack-cups 3-cups 6-coins 9-coins 3-swords ace-batons"),
        goal=goals.pick_the_class("bigailles"),
        rule="ranking",
        hints=(
            "Leave out the figures and the named cards.",
            "Nines and threes have names only in two suits.",
        ),
    )
    yield Demo(
        "the-look-alikes",
        "Beware of the look-alikes",
        [
            Step(
                "Four threes. Monsieur and Madame are the strongest cards of all…",
                spread(rules, "3-coins 3-cups 3-batons 3-swords"),
                glow="3-coins 3-cups",
            ),
            Step("…and the threes of batons and swords are the very weakest.", glow="3-batons 3-swords"),
            Step(
                "Four nines. Those of cups and coins are doubles. The other two lose even to a jack.",
                spread(rules, "9-cups 9-coins 9-batons 9-swords"),
                glow="9-cups 9-coins",
            ),
        ],
    )
    yield Exercise(
        "three-against-four",
        "Which is stronger, this three or this four?",
        spread(rules, "3-batons 4-cups"),
        goal=goals.which_is_stronger(),
        rule="ranking",
        hints=("Is this three Monsieur or Madame?", "Among bigailles, just compare the numbers."),
    )
    yield Exercise(
        "pick-the-equal-best",
        "Pick the strongest card here. If several are equal at the top, pick them all.",
        spread(rules, "9-swords cavaliere-cups 3-swords jack-coins cavaliere-batons 8-coins"),
        goal=goals.pick_the_strongest(),
        rule="ranking",
        hints=("Check whether the nine or the three has a name.", "Figures of one rank are equal."),
    )
    yield Exercise(
        "rank-the-look-alikes",
        "Put all seven in order, strongest first.",
        spread(rules, "9-swords 3-cups jack-batons 3-swords 9-coins 5-cups 2-batons"),
        goal=goals.rank_the_cards(),
        rule="ranking",
        hints=("Three of them have names. Place those first.", "One three starts the row and one ends it."),
    )
