"""The club player: the books' advice, with no search."""

from collections.abc import Sequence
from random import Random

from tutor.bezique import melds
from tutor.bezique.deal import View
from tutor.bezique.melds import Held
from tutor.bezique.moves import DRAW, SEVEN, Move
from tutor.bezique.pack import STRENGTH, beats, brisque_points
from tutor.bezique.players.bits import packed
from tutor.bezique.players.prospects import goals, holding, prospect
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import Card, without

HOPE = 0.6
"""Each card that a meld lacks cuts its worth to this share, since waiting for it clogs the hand."""
TRICKS_PER_MELD = 6
LEAD_BURDEN = 3
SMALL_TRUMP = 6
ACE = 3
LED_TEN = 10
DENIAL = 10
"""For taking one of the last three tricks with a draw, so that the other player cannot declare."""


def choose(view: View, chance: Random) -> Move:
    if view.stage == "declare":
        return declaration(view)
    if view.play_off:
        return max(
            view.legal_moves(), key=lambda move: play_off_merit(view.hand, move.card, view.led, view.trump)
        )
    unseen = packed(view.unseen)
    return max(view.legal_moves(), key=lambda move: merit(view, move.held[0], unseen))


def declaration(view: View) -> Move:
    """With time in hand the small meld goes first, if the big one would swallow it."""
    tricks = 1 + (LAST_DRAW - view.trick) // TRICKS_PER_MELD

    def run(move: Move) -> tuple[int, int, int]:
        assert move.meld
        after = melds.after_melding(view.held, move.held, move.meld)
        later = sum(meld.points for meld in melds.best_run(after, view.trump, view.rules, min(tricks - 1, 2)))
        return move.meld.points + later, move.meld.points, sum(held.on_table for held in move.held)

    legal = view.legal_moves()
    return max((move for move in legal if move.meld), key=run, default=SEVEN if SEVEN in legal else DRAW)


def merit(view: View, held: Held, unseen: int) -> float:
    """What playing `held` leaves in the hand, and what it does for this trick."""
    card, kept = held.card, without(view.held, [held])
    hopes, ready = outlook(view, kept, unseen)
    left = LAST_DRAW - view.trick
    urge = ready * max(0.15, 1 / (left + 1)) + DENIAL * (left < 3) - LEAD_BURDEN
    trump, ace = card.suit == view.trump, card.rank == "A"
    worth = (
        hopes + held.on_table / 10 - STRENGTH[card] / 4 - trump * (SMALL_TRUMP + STRENGTH[card]) - ACE * ace
    )
    if view.led:
        stake = brisque_points([card, view.led])
        return worth + (stake + urge if beats(card, view.led, view.trump) else -stake)
    wins = 1 if trump and ace else 0.7 if trump or ace else 0.2
    return worth + wins * urge - LED_TEN * (card.rank == "10")


def outlook(view: View, hand: Sequence[Held], unseen: int) -> tuple[float, int]:
    """Each meld's value weighed by its chance, and the best score that is ready now."""
    cards, hopes, ready = holding(hand), 0.0, 0
    if Held(view.seven) in hand and view.turn_up != view.seven:
        ready = 10
    for goal in goals(view.trump, view.rules):
        lacking, chance = prospect(goal, cards, unseen, LAST_DRAW - view.trick)
        hopes += goal.meld.points * chance * HOPE**lacking
        ready = max(ready, 0 if lacking else goal.meld.points)
    return hopes, ready


def play_off_merit(hand: Sequence[Card], card: Card, led: Card | None, trump_suit: str) -> float:
    """Guard your brisques and hunt theirs: cash plain aces, then lead a long suit to draw trumps."""
    brisque, trump = brisque_points([card]), card.suit == trump_suit
    if led:
        banks = beats(card, led, trump_suit) and not trump
        return (brisque if banks else -brisque) - STRENGTH[card]
    length = sum(other.suit == card.suit for other in hand)
    return (-20 if trump else 20 * (card.rank == "A")) + 4 * length - brisque - STRENGTH[card] / 10
