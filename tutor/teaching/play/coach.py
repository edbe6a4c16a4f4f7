"""The coach: hints before a move, and the review of a deal. It is given only what you could see."""

from dataclasses import dataclass, replace
from importlib import import_module
from types import ModuleType
from typing import NamedTuple, Self

from tutor import aluette, bezique
from tutor.aluette.pack import card_class
from tutor.bezique.pack import beats
from tutor.cards import places_among
from tutor.teaching.games import Deal, Move, View, game_of
from tutor.teaching.play.match import Match
from tutor.teaching.play.narration import move_words

NOTABLE = {"bezique": 5, "aluette": 0.06}
"""A move that gives up fewer points than this is as good as the best."""
REVIEWED = 3


def advice(view: View) -> ModuleType:
    return import_module(f"tutor.{game_of(view.rules)}.players.advice")


def places_of(view: View, move: Move) -> tuple[int, ...]:
    """Where the cards of `move` lie among yours. Of twins, it finds the one meant."""
    if isinstance(view, aluette.View):
        return (view.hand.index(move.card),) if move.card else ()
    assert isinstance(move, bezique.Move)
    return places_among(move.held, view.held)


def nudge(view: View, best: Move) -> str:
    """Points towards the `best` move without naming it."""
    if isinstance(view, bezique.View) and isinstance(best, bezique.Move):
        if best.meld:
            return f"Look for {len(best.held)} cards that together score {best.meld.points}."
        if best.verb != "play":
            return "One small trump can score by itself."
        if view.led is None:
            return f"Think what you want to keep, then look at your {best.card.suit_name}."
        if beats(best.card, view.led, view.trump):
            return "This trick is worth taking. Which card takes it at the least cost?"
        return "Let this trick go. Which card will you miss least?"
    if best.card is None:
        return "Count your named cards and aces. Who would gain more from six new cards, your team or theirs?"
    if best.verb == "discard":
        return "Keep your nine highest cards. Your hand runs from high to low."
    return f"See who has most tricks and who plays after you, then look among your {card_class(best.card)}."


class Decision(NamedTuple):
    deal: Deal
    move: Move
    values: dict[Move, float]

    @classmethod
    def judged(cls, deal: Deal, move: Move) -> Self:
        view = deal.view(0)
        return cls(deal, move, advice(view).values(view))

    @property
    def view(self) -> View:
        return self.deal.view(0)

    def cost(self, move: Move) -> float:
        """What `move` gives up, on average; 0 if that is too little to speak of."""
        cost = max(self.values.values()) - self.values[move]
        return cost if cost >= NOTABLE[game_of(self.deal.rules)] else 0

    def price(self, move: Move) -> str:
        cost = self.cost(move)
        if isinstance(self.deal, bezique.Deal):
            return f"about {cost:.0f} points"
        return f"about {cost:.1f} {'of a point' if cost < 0.95 else 'points'}"

    @property
    def title(self) -> str:
        view = self.view
        if isinstance(view, bezique.View):
            when = f"Trick {view.trick}"
        else:
            when = f"Trick {len(view.tricks) + 1}" if view.stage == "play" else "Before play"
        return f"{when}: you chose to {move_words(view, self.move)}."


@dataclass(frozen=True)
class Review:
    """Judges one decision at a time, so that no step keeps the page waiting."""

    waiting: tuple[tuple[Deal, Move], ...]
    judged: tuple[Decision, ...] = ()

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(match.decisions)

    def stepped(self) -> Self:
        judged = (Decision.judged(deal, move) for deal, move in self.waiting[:1])
        return replace(self, waiting=self.waiting[1:], judged=(*self.judged, *judged))

    @property
    def costliest(self) -> list[Decision]:
        costly = (decision for decision in self.judged if decision.cost(decision.move))
        return sorted(costly, key=lambda decision: -decision.cost(decision.move))[:REVIEWED]
