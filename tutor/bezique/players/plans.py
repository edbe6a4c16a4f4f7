"""What a hand could still score, in terms that the coach can put into words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.bezique import melds
from tutor.bezique.deal import View
from tutor.bezique.melds import BEZIQUES, Held, Meld
from tutor.bezique.players.bits import TWINS, packed
from tutor.bezique.players.prospects import Goal, goals, holding, prospect
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import Card, without
from tutor.wording import listed


class Plan(NamedTuple):
    meld: Meld
    cards: tuple[Card, ...]
    """The cards already held for it."""
    lacking: int
    chance: float

    @property
    def worth(self) -> float:
        return self.meld.points * self.chance / (1 + self.lacking)

    @property
    def lesson(self) -> str:
        return lesson_on(self.meld)


def lesson_on(meld: Meld) -> str:
    return "bezique-double" if meld.group == BEZIQUES else "bezique-melds"


def plans(view: View, hand: Sequence[Held]) -> dict[Goal, Plan]:
    """The melds that `hand` has begun and could finish before the stock ends, the most promising first."""
    cards, unseen, found = holding(hand), packed(view.unseen), {}
    for goal in goals(view.trump, view.rules):
        lacking, chance = prospect(goal, cards, unseen, LAST_DRAW - view.trick)
        held: list[Card] = []
        for part, wanted in goal.parts:
            held += [one.card for one in hand if TWINS[one.card] & part and one.may_join(goal.meld)][:wanted]
        if held and chance:
            found[goal] = Plan(goal.meld, tuple(held), lacking, chance)
    return dict(sorted(found.items(), key=lambda entry: -entry[1].worth))


def kept_and_hurt(view: View, held: Held) -> tuple[list[Plan], list[Plan]]:
    """The plans that playing `held` leaves as near as they were, and those that it sets back."""
    before, after = plans(view, view.held), plans(view, without(view.held, [held]))
    kept = {
        goal: plan for goal, plan in after.items() if goal in before and plan.lacking == before[goal].lacking
    }
    return list(kept.values()), [plan for goal, plan in before.items() if goal not in kept]


def ready(view: View, hand: Sequence[Held]) -> Plan | None:
    """The biggest meld that `hand` could declare now."""
    ways = melds.possible(hand, view.trump, view.rules)
    found = (Plan(meld, tuple(held.card for held in chosen), 0, 1) for meld, chosen in ways)
    return max(found, key=lambda plan: plan.meld.points, default=None)


def named(cards: Iterable[Card], owner: str = "the") -> str:
    """Such as "your king of hearts and two queens of spades", or "the king and queen of clubs"."""
    cards = list(cards)
    if len({card.suit for card in cards}) == 1 and len(set(cards)) == len(cards):
        return f"{owner} {listed(card.rank_name for card in cards)} of {cards[0].suit_name}"
    names = (
        f"two {card.rank_name}s of {card.suit_name}" if cards.count(card) > 1 else card.name
        for card in dict.fromkeys(cards)
    )
    return f"{owner} {listed(names)}"
