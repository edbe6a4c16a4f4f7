"""The beginner: grabs tricks, sees only the melds that are already there, and sometimes misses those."""

from random import Random

from tutor.bezique import melds
from tutor.bezique.deal import View
from tutor.bezique.moves import DRAW, SEVEN, Move
from tutor.bezique.pack import STRENGTH, beats

LAPSES = 0.15


def choose(view: View, chance: Random) -> Move:
    legal, lapse = view.legal_moves(), chance.random() < LAPSES
    if view.stage == "declare":
        return (
            DRAW if lapse else max(legal, key=lambda move: move.meld.points if move.meld else move == SEVEN)
        )
    if lapse:
        return legal[int(chance.random() * len(legal))]
    ready = () if view.play_off else melds.possible(view.held, view.trump, view.rules)
    melding = {held for _, chosen in ready for held in chosen}

    def reluctance(move: Move) -> tuple[int, ...]:
        wins = view.led is not None and beats(move.card, view.led, view.trump)
        return move.held[0] in melding, not wins, move.card.suit == view.trump, STRENGTH[move.card]

    return min(legal, key=reluctance)
