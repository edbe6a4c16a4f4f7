"""Aluette's drills."""

from random import Random

from tutor.aluette import Rules, position
from tutor.aluette.pack import LADDER, NAMED, PACK
from tutor.aluette.rules import SEATS, TRICKS
from tutor.aluette.signals import FORMS, SIGNALS
from tutor.cards import shuffled, without, written
from tutor.teaching.drills.drill import Drill, Posed, one, some
from tutor.teaching.goals import aluette as goals
from tutor.teaching.spread import spread


def _order(chance: Random, rules: Rules) -> Posed:
    cards = [one(rung, chance) for rung in some(LADDER, 5, chance)]
    return "Put these cards in order, strongest first.", spread(rules, written(cards)), goals.rank_the_cards()


def _trick(chance: Random, rules: Rules) -> Posed:
    tied = some(one(LADDER[len(NAMED) :], chance), one((0, 2), chance), chance)
    cards = shuffled([*tied, *some(without(PACK, tied), len(SEATS) - len(tied), chance)], chance)
    deal = position(trick=written(cards), leader=one(SEATS, chance), rules=rules)
    return "Who takes this trick?", deal, goals.who_takes_it()


def _cheaply(chance: Random, rules: Rules) -> Posed:
    cards = some(PACK, 8, chance)
    # An opponent leads, so Partner's card is the second. It is the weakest, or you would not want the trick.
    best, next_best, weakest = sorted(cards[:3], key=PACK.index)
    first, third = shuffled([best, next_best], chance)
    winners = written([*some([*SEATS] * 2, 3, chance), 1])
    deal = position(
        hand=written(cards[3:]), trick=written([first, weakest, third]), winners=winners, rules=rules
    )
    return "You play last. Take the trick with the weakest card that can.", deal, goals.win_cheaply()


def _winner(chance: Random, rules: Rules) -> Posed:
    takers = some([*SEATS, *SEATS, *SEATS, "spoiled"], TRICKS, chance)
    if chance.random() < 0.4:  # left to chance, a closing run would hardly ever come up
        seat = one(SEATS, chance)
        early = [taker for taker in takers if taker != seat][: one((5, 6, 7), chance)]
        takers = [*early, *[seat] * (TRICKS - len(early))]
    deal = position(winners=written(takers), seed=one(range(9), chance), rules=rules)
    return (
        "All nine tricks have been played. Who wins, and what does it score?",
        deal,
        goals.who_wins_the_deal(),
    )


def _read(chance: Random, rules: Rules) -> Posed:
    made = one(FORMS, chance)
    others = some((signal for signal in SIGNALS if signal.meaning != made.meaning), 3, chance)
    among = ", ".join(map(str, shuffled([made, *others], chance)))
    return (
        "What is Partner telling you?",
        spread(rules, faces={"Partner": made}),
        goals.read_the_signal(among, pictures=False),
    )


def _send(chance: Random, rules: Rules) -> Posed:
    named = some(NAMED, 2, chance)
    hand = shuffled([*named, *some(PACK[len(NAMED) :], 3, chance)], chance)
    true = [one((form for form in FORMS if form.means == card), chance) for card in named]
    false = some((signal for signal in SIGNALS if signal.means in without(NAMED, named)), 2, chance)
    goal = goals.send_a_signal(", ".join(map(str, shuffled([*true, *false], chance))), best=True)
    return "Tell Partner about your strongest card.", spread(rules, {"Your hand": hand}), goal


DRILLS = {
    "trick": Drill(
        "Who takes the trick?",
        _trick,
        "spoiled",
        "aluette-tricks",
        ("Find the strongest card, named ones first.", "Then check whether another card equals it."),
        show="trick",
    ),
    "order": Drill(
        "Order the cards",
        _order,
        "ranking",
        "aluette-ranking",
        ("Start with any cards that have a name.", "Of the rest, aces and pictures come before numbers."),
    ),
    "win-cheaply": Drill(
        "Win it cheaply",
        _cheaply,
        "play",
        "aluette-tactics",
        ("Find the strongest card on the table.", "Go up your hand from its weak end. A tie is not enough."),
        show="trick hand",
    ),
    "winner": Drill(
        "Count the score",
        _winner,
        "winner",
        "aluette-mordienne",
        (
            "Count each player's tricks alone. If two are level, see who got there first.",
            "Then see whether the winner's tricks all came in a row, at the very end.",
        ),
        show="score",
    ),
    "read": Drill(
        "Read the signal",
        _read,
        "signals",
        "aluette-signals",
        (
            "Is it the face, a hand or the shoulders? Hands tell of the doubles.",
            "Eyes, head and lips tell of the luettes; an open mouth counts aces.",
        ),
    ),
    "send": Drill(
        "Send a signal",
        _send,
        "signals",
        "aluette-sending",
        ("You hold two named cards. Which is higher?", "A luette takes the face, and a double takes a hand."),
    ),
}
