"""The ends of prepared deals, for a class. Each needs only one ordinary pack, under any rule set."""

from typing import Any, NamedTuple

from tutor import aluette
from tutor.cards import Card
from tutor.errors import Unreadable
from tutor.teaching.games import GAMES, Deal, GameName, Rules, game_of
from tutor.wording import listed


class ShortDeal(NamedTuple):
    title: str
    task: str
    words: dict[str, Any]
    """The arguments of the game's `position`."""
    signal: str = ""
    """What Partner has told you."""

    def deal(self, rules: Rules) -> Deal:
        deal: Deal = GAMES[game_of(rules)].position(**self.words, rules=rules)
        return deal.signal(2, self.signal, {0}) if self.signal and isinstance(deal, aluette.Deal) else deal


SHORT_DEALS: dict[GameName, dict[str, ShortDeal]] = {
    "bezique": {
        "four-draws": ShortDeal(
            "Four draws",
            "Declare what you can in the next four tricks, then play the last eight.",
            {
                "turn_up": "JC",
                "hand": "10S QS KH 10C KC QC 9C JD",
                "their_hand": "AS 8S AH 9H 8C AD KD QD",
                "stock": "7C AC 10H KS 9D 10D QH",
                "trick": 21,
            },
        ),
        "the-last-four-tricks": ShortDeal(
            "The last four tricks",
            "The stock is gone: follow suit, or else trump. Win all the aces and tens that you can.",
            {"trump": "H", "hand": "AS QS 8H 10D", "their_hand": "10S 8S 9H AD", "trick": 29},
        ),
    },
    "aluette": {
        "first-there": ShortDeal(
            "First there",
            "Three tricks are left. You and Left have two each, and Left got there first. Win the deal.",
            {
                "hand": "2-cups 7-cups 5-batons",
                "left": "9-cups ace-swords 6-cups",
                "partner": "ace-cups 7-swords 4-coins",
                "right": "8-batons 8-coins 3-swords",
                "winners": "left you partner right left you",
            },
        ),
        "mordienne": ShortDeal(
            "Mordienne",
            "Four tricks are left, and you have none yet. Partner has signalled la Vache. Score 2 points.",
            {
                "hand": "3-coins 3-cups 2-coins 4-cups",
                "left": "king-coins 8-swords 6-batons 5-cups",
                "partner": "2-cups 7-coins 5-swords 3-batons",
                "right": "ace-batons jack-cups 7-batons 4-swords",
                "winners": "left partner right left right",
            },
            signal="pout",
        ),
    },
}


def short_deal(game: GameName, name: str) -> ShortDeal:
    if name not in SHORT_DEALS[game]:
        raise Unreadable(
            f"There is no short deal called {name!r:.40}. Choose {listed(SHORT_DEALS[game], 'or')}."
        )
    return SHORT_DEALS[game][name]


def layout(deal: Deal) -> tuple[dict[str, tuple[Card, ...]], str]:
    """How to lay `deal` out with real cards: rows of them by label, and what else the players must know."""
    if isinstance(deal, aluette.Deal):
        names = aluette.rules.SEAT_NAMES
        so_far = ", ".join("spoiled" if seat is None else names[seat] for seat in deal.winners)
        first = names[deal.trick.leader]
        facts = f"Sit clockwise in this order. Tricks so far: {so_far}. First to play: {first}."
        return dict(zip(names, deal.hands, strict=True)), facts
    rows: dict[str, tuple[Card, ...]] = {"You": deal.hand(0), "Opponent": deal.hand(1)}
    if deal.turn_up:
        rows |= {"Stock, top first": deal.stock, "Turn-up": (deal.turn_up,)}
    return (
        rows,
        f"Trumps: {deal.seven.suit_name}. This is trick {deal.trick}, and you lead. Both start from 0.",
    )
