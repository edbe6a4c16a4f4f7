"""Goals about which card is higher."""

from itertools import groupby

from tutor.aluette.pack import STRENGTH, best, called, explain_pair, in_order
from tutor.cards import Card
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import cards_of, describe
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option, Order, Select, select_all
from tutor.wording import capital, listed


@goal
def rank_the_cards(spread: Spread) -> Order:
    """Put the cards in order, strongest first. Equal cards may go either way round."""
    cards = cards_of(spread, 2)
    rungs = (" level with ".join(map(called, rung)) for _, rung in groupby(in_order(cards), STRENGTH.get))
    return Order(cards, STRENGTH.__getitem__, explain_pair, f"From the top: {', '.join(rungs)}.")


@goal
def which_is_stronger(spread: Spread) -> Choose:
    """Say which of two cards is stronger, or that they are equal."""
    cards = first, second = cards_of(spread, 2, 2)
    top, why = best(cards), explain_pair(first, second)

    def option(place: int, card: Card) -> Option:
        return Option(card.name, place == top, why if place == top else f"{describe(card)} {why}")

    tie = why if top is None else f"Only cards of one rank, both without a name, are equal. {why}"
    return Choose([option(0, first), option(1, second), Option("They are equal", top is None, tie)])


@goal
def pick_the_strongest(spread: Spread) -> Select:
    """Select the strongest card, or all of them if several are equal."""
    cards = cards_of(spread, 2)
    top, second, *_ = ranked = in_order(cards)
    level = [card for card in ranked if STRENGTH[card] == STRENGTH[top]]

    def explain(card: Card) -> str:
        return f"Nothing here beats {called(card)}." if card in level else explain_pair(top, card)

    equal = f"{capital(listed(map(called, level)))} are equal, and nothing here beats them."
    return select_all(cards, level.__contains__, explain, equal if level[1:] else explain_pair(top, second))
