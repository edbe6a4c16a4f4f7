from collections.abc import Iterator
from dataclasses import replace

from tutor.aluette import Rules, position
from tutor.aluette.rules import SEAT_NAMES, TRICKS, chanters
from tutor.cards import written
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import spread

TITLE = "The chant"


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    usual = replace(rules, chant="left_and_dealer")
    rules = usual if rules.chant == "none" else rules
    to_dealer = rules.chant == "left_and_dealer"
    second = "the dealer" if to_dealer else "the dealer's partner"

    asked = position(
        hand="2-cups ace-swords jack-cups 8-coins 7-batons 6-cups 5-swords 4-coins 3-batons",
        dealer=3,
        stage="chant",
        rules=rules,
    )
    drawn = asked.play("chant").play("chant").play("chant").play("chant")
    other = chanters(drawn.dealer, rules)[1]
    yours, theirs = (
        "; ".join(f"discard {card}" for card in drawn.hand(seat)[TRICKS:]) for seat in (0, other)
    )
    yield Demo(
        "a-chant",
        "Sharing out the spare cards",
        [
            Step(
                "Right has dealt. Everyone looks at their hand. Shall the twelve spare cards be used?", asked
            ),
            Step("You are on the dealer's left, so you answer first. You agree: “Chant.”", play="chant"),
            Step("Left and Partner agree too. A single “no” would end the matter.", play="chant; chant"),
            Step(
                f"The dealer agrees. The twelve are dealt one by one to just two players: the dealer's left "
                f"(you) and {second} ({SEAT_NAMES[other]}).",
                play="chant",
                glow=written(card for card in drawn.hand(0) if card not in asked.hand(0)),
            ),
            Step(
                "You hold fifteen. Choose any six to discard: to put away face down. Usually, your weakest.",
                glow=written(drawn.hand(0)[TRICKS:]),
            ),
            Step(
                f"You discard first, then {SEAT_NAMES[other]}. Everyone has nine again.",
                play=f"{yours}; {theirs}",
            ),
        ],
    )
    yield Exercise(
        "who-answers-first",
        "You have dealt. Who is first to say yes or no to the chant?",
        position(dealer=0, stage="chant", rules=rules),
        goal=goals.which_player("speaks first"),
        rule="chant",
        hints=("The dealer answers last.", "It is the player who got the first three cards."),
    )
    yield Exercise(
        "who-gets-the-spare-cards",
        "Partner has dealt. If all four agree to the chant, who gets extra cards?",
        position(dealer=2, stage="chant", rules=rules, seed=1),
        goal=goals.who_draws_in_the_chant(),
        rule="chant",
        hints=("The twelve cards make two lots of six.", f"One lot goes to {second}."),
        belief="After the chant everyone draws and discards.",
    )
    yield Exercise(
        "refuse-the-chant",
        "The other three have agreed. You love your hand as it is, and will say no. Who gets extra cards?",
        position(
            hand="3-coins 2-coins 9-cups 2-batons ace-cups ace-swords king-coins king-batons cavaliere-cups",
            dealer=0,
            stage="chant",
            rules=rules,
        )
        .play("chant")
        .play("chant")
        .play("chant"),
        goal=goals.who_draws_in_the_chant(all_agree=False),
        rule="chant",
        hints=("The chant is not a vote.", "How many players must agree?"),
    )
    yield Exercise(
        "discard-six-bigailles",
        "You have drawn in the chant. Pick six cards to discard, keeping the strongest nine.",
        position(
            hand="3-cups 9-coins ace-cups ace-batons king-swords king-coins cavaliere-cups jack-coins "
            "jack-swords 8-cups 7-batons 6-coins 5-swords 4-cups 4-batons",
            stage="discard",
            rules=rules,
        ),
        goal=goals.discard_the_weakest(),
        rule="chant",
        hints=("Keep the named cards and the figures.", "Your hand is sorted with the strongest first."),
        show="hand",
    )
    yield Exercise(
        "what-may-be-discarded",
        "These six came to you in the chant. Which cards do the rules let you discard?",
        spread(rules, {"Your six new cards": "2-swords king-cups 8-batons 6-coins 5-cups 3-swords"}),
        goal=goals.custom(
            {
                "Any six of my fifteen": "Old or new, weak or strong: you choose freely, and nobody "
                "sees which."
            },
            {
                "Only bigailles": "Letting the bigailles go is usually wise, but no rule makes you.",
                "Only cards that I held before": "Then you would be stuck with that three. New cards "
                "may go too.",
                "As many as I like": "Everyone must end with nine cards, so exactly six have to go.",
            },
        ),
        rule="chant",
        hints=(
            "You must end with as many cards as everyone else.",
            "Could anyone check cards put face down?",
        ),
    )
    yield Exercise(
        "the-other-chant",
        "Tables differ. At this one, the chant goes to the dealer's left and to "
        f"{"the dealer's partner" if to_dealer else 'the dealer'}. Right has dealt, and all agree. "
        "Who draws?",
        position(
            dealer=3,
            stage="chant",
            rules=replace(rules, chant="left_and_partner") if to_dealer else usual,
            seed=2,
        ),
        goal=goals.who_draws_in_the_chant(),
        rule="chant",
        hints=(
            "Clockwise from Right come you, Left and Partner.",
            "Either way, one player of each team draws.",
        ),
    )
    yield Exercise(
        "discard-the-look-alikes",
        "You have not sorted your fifteen cards yet. Pick six to discard, keeping the strongest nine.",
        spread(
            rules,
            {
                "Your hand": "3-swords king-cups 2-batons 7-coins 9-swords 3-coins 5-batons jack-cups 8-cups "
                "2-swords 3-batons ace-coins 6-swords 9-cups 8-batons"
            },
        ),
        goal=goals.discard_the_weakest(),
        rule="chant",
        hints=("Small numbers can fool you: which twos and threes have names?", "Your two eights are equal."),
    )
