"""Bezique's drills."""

from random import Random

from tutor.bezique import Rules, melds, position
from tutor.bezique.pack import PACK, RANKS
from tutor.bezique.rules import HAND, LAST_DRAW, TRICKS
from tutor.cards import FRENCH_SUITS, Card, shuffled, without, written
from tutor.teaching.drills.drill import Drill, Posed, one, some
from tutor.teaching.goals import bezique as goals
from tutor.teaching.spread import spread


def _order(chance: Random, rules: Rules) -> Posed:
    cards = [Card(rank, one(FRENCH_SUITS, chance)) for rank in some(RANKS, 5, chance)]
    return (
        "Put these cards in order, highest first.",
        spread(rules, written(cards)),
        goals.order_by_strength(),
    )


def _trick(chance: Random, rules: Rules) -> Posed:
    # Fewer suits make the close calls come up more often.
    trump, *suits = some(FRENCH_SUITS, 3, chance)
    led, reply = some([card for card in PACK if card.suit in {trump, *suits}], 2, chance)
    leader = one((0, 1), chance)
    deal = position(trump=trump, led=str(led), reply=str(reply), leader=leader, trick=5, rules=rules)
    asked = f"{('You', 'Your opponent')[leader]} led the {led.name}. Who takes the trick?"
    return asked, deal, goals.who_takes_the_trick()


def _a_meld(trump: str, rules: Rules, chance: Random) -> tuple[Card, ...]:
    """Each kind of meld is as likely as another."""
    patterns = melds.patterns(trump, rules)
    kind = one(dict.fromkeys(patterns.values()), chance)
    return one((cards for cards, meld in patterns.items() if meld == kind), chance)


def _name_a_meld(chance: Random, rules: Rules) -> Posed:
    trump = one(FRENCH_SUITS, chance)
    first, *rest = shuffled(_a_meld(trump, rules, chance), chance)
    if chance.random() < 1 / 3:
        alike = (
            card for card in without(PACK, rest) if (card.rank == first.rank) != (card.suit == first.suit)
        )
        first = one(alike, chance)
    cards = spread(rules, written(shuffled([first, *rest], chance)), trump=trump)
    return "What do these cards score, declared together?", cards, goals.name_the_meld()


def _best_meld(chance: Random, rules: Rules) -> Posed:
    trump = one(FRENCH_SUITS, chance)
    first, second = (_a_meld(trump, rules, chance) for _ in range(2))
    hand = [*first, *without(second, first), *shuffled(without(PACK, [*first, *second]), chance)][: HAND - 1]
    deal = position(trump=trump, hand=written(hand), just_won=LAST_DRAW, rules=rules)
    return "You won trick 24, your last chance to declare. Score all you can.", deal, goals.most_points()


def _legal(chance: Random, rules: Rules) -> Posed:
    trick = one(range(LAST_DRAW + 1, TRICKS - 3), chance)
    led, *hand = some(PACK, TRICKS - trick + 2, chance)
    deal = position(
        trump=one(FRENCH_SUITS, chance), hand=written(hand), led=str(led), trick=trick, rules=rules
    )
    return "The stock is gone. Pick every card that you may play.", deal, goals.legal_replies()


def _brisques(chance: Random, rules: Rules) -> Posed:
    pile = spread(rules, {"Your tricks": some(PACK, one((8, 10, 12), chance), chance)})
    return "The deal is over. What do these cards score?", pile, goals.count_the_brisques()


DRILLS = {
    "trick": Drill(
        "Who takes the trick?",
        _trick,
        "trick",
        "bezique-tricks",
        (
            "Is just one of the two cards a trump?",
            "If not, did the second card follow suit, and is it higher?",
        ),
        show="stock trick",
    ),
    "order": Drill(
        "Order the cards",
        _order,
        "pack",
        "bezique-ranking",
        ("Suits make no difference here.", "One number card ranks far above its usual place."),
    ),
    "meld": Drill(
        "Name the meld",
        _name_a_meld,
        "melds",
        "bezique-double",
        ("Check each card's suit as well as its rank.", "One wrong card, and they score nothing at all."),
    ),
    "best-meld": Drill(
        "Find the best meld",
        _best_meld,
        "melds",
        "bezique-play-off",
        (
            "There may be more than one meld in this hand.",
            "You can declare only once, so compare their points.",
        ),
        show="stock hand",
    ),
    "legal": Drill(
        "What may you play?",
        _legal,
        "play-off",
        "bezique-play-off",
        ("First look for cards in the suit that was led.", "Only if you have none do your trumps matter."),
        show="stock trick hand",
    ),
    "brisques": Drill(
        "Count the score",
        _brisques,
        "brisques",
        "bezique-score",
        (
            "Only two ranks score in a pile of tricks.",
            "They are the two highest, and both are worth the same.",
        ),
    ),
}
