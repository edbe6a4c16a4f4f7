"""Plain mistakes. A card draws a warning only if its fault has a name and the expert rates it poorly."""

from collections.abc import Iterator

from tutor.aluette.board import CHANT, Move
from tutor.aluette.deal import View
from tutor.aluette.pack import NAMED, STRENGTH, called
from tutor.aluette.players import expert
from tutor.aluette.players.play import OPPONENTS, WHO, Play, said
from tutor.aluette.players.sight import ACE, ME, PARTNER, sight
from tutor.aluette.rules import TRICKS
from tutor.cards import Card
from tutor.game import Reason
from tutor.wording import counted

COSTLY = 0.1
"""In points."""


def warning(view: View, move: Move) -> Reason | None:
    if len(view.hand) == 1:
        return None
    if move.card and move.verb == "discard":
        return _discard(view, move.card)
    if move.card is None:
        return _chant(view) if move == CHANT else None
    opinion = expert.opinion(sight(view))
    if opinion.worths[opinion.best] - opinion.worths[view.hand.index(move.card)] < COSTLY:
        return None
    return next(_faults(Play(view, move.card), Play(view, view.hand[opinion.best])), None)


def _chant(view: View) -> Reason | None:
    named = [card for card in view.hand if card in NAMED]
    text = f"You already hold {counted(len(named), 'named card')}. The chant lets an opponent draw six cards."
    return said("chant-when-strong", "chant", text, *named) if len(named) > 2 else None


def _discard(view: View, card: Card) -> Reason | None:
    low = view.hand[-1]
    if STRENGTH[card] < ACE or STRENGTH[card] <= STRENGTH[view.hand[TRICKS]]:
        return None
    text = f"{called(card)} is one of your best cards. You could discard {called(low)} instead."
    return said("discard-high", "chant", text, card, low)


def _faults(play: Play, best: Play) -> Iterator[Reason]:
    name, card, to_beat, holder = play.name, play.card, play.to_beat, play.holder
    instead = f"You could play {best.name} instead."
    if play.last and play.settles(play.taker) == 1 and best.settles(best.taker) != 1:
        text = f"After {name}, the other team is sure to win the deal. {instead}"
        yield said("loses-deal", "winner", text, card, best.card)
    if play.last and best.settles(best.taker) == 0 and play.settles(play.taker) != 0:
        text = f"{name} misses a chance: {best.name} makes your team sure to win the deal."
        yield said("misses-deal", "winner", text, card, best.card)
    if holder == PARTNER == best.taker and play.taker != PARTNER:
        does = "would spoil the trick" if play.ties else "would take the trick from them"
        text = f"Your partner is winning with {called(to_beat)}, and {name} {does}."
        yield said("takes-partners", "tactics", text, card, to_beat)
    if card in NAMED and play.taker != ME and best.strength < play.strength:
        text = f"{name} cannot beat {called(to_beat)}, so it would be wasted. {instead}"
        yield said("wasted", "ranking", text, card, to_beat, best.card)
    if card in NAMED and best.sure and best.strength < play.strength:
        text = f"{best.name} is enough to take this trick, so you can save {name}."
        yield said("overpays", "tactics", text, card, best.card)
    if holder in OPPONENTS and play.taker == holder and best.taker != holder:
        leaves = f"{name} leaves the trick to {WHO[holder]}"
        if play.running(holder) and play.players[holder].tricks > 1:
            text = f"{leaves}, whose run could make mordienne. {instead}"
            yield said("allows-mordienne", "mordienne", text, card, best.card)
        if play.last:
            text = f"{leaves}, but {best.name} would {'spoil' if best.ties else 'take'} it."
            yield said("gives-trick", "tricks", text, card, best.card)
    if card in NAMED and play.seen.place < PARTNER and play.left > 5 and best.strength < ACE:
        text = f"It is early, and your partner still plays after you. You can save {name} and play low."
        yield said("too-early", "tactics", text, card)
