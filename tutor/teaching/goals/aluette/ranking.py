"""Goals about which card is higher."""

from tutor.aluette.pack import STRENGTH, called, explain_pair, in_order
from tutor.teaching.goal import goal
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Order


@goal
def rank_the_cards(spread: Spread) -> Order:
    """Put the cards in order, strongest first."""
    moral = f"From the top: {', '.join(map(called, in_order(spread.cards)))}."
    return Order(spread.cards, STRENGTH.__getitem__, explain_pair, moral)
