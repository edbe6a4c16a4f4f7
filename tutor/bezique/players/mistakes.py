"""The plain faults that a move can have, the gravest first."""

from collections.abc import Iterator

from tutor.bezique import melds
from tutor.bezique.deal import View
from tutor.bezique.melds import Held
from tutor.bezique.moves import DRAW, SEVEN, Move
from tutor.bezique.pack import beats, brisque_points
from tutor.bezique.players.plans import named, plans, ready
from tutor.bezique.players.reasons import PLAY_OFF, TACTICS
from tutor.cards import without
from tutor.game import Reason

LIKELY = 0.15
"""A meld is worth a warning only with at least this chance."""


def faults(view: View, move: Move) -> Iterator[Reason]:
    if move.verb != "play":
        yield from _declaring(view, move)
        return
    if not view.play_off:
        yield from _melds_lost(view, move.held[0])
    card, led = move.card, view.led
    if led and beats(card, led, view.trump):
        return
    others = [other.card for other in view.legal_moves()]
    lesson = PLAY_OFF if view.play_off else TACTICS
    if led and brisque_points([card]) and not all(brisque_points([other]) for other in others):
        text = f"The {card.name} does not beat the {led.name}, so it hands your opponent a brisque worth 10."
        yield Reason("gives-brisque", text, lesson, (card, led))
    if led and brisque_points([led]) and any(beats(other, led, view.trump) for other in others):
        text = f"You could capture the {led.name}, a brisque worth 10. The {card.name} lets it go."
        yield Reason("missed-brisque", text, lesson, (card, led))
    if not led and card.rank == "10" and card.suit != view.trump and not view.play_off:
        text = f"The {card.name} is worth 10 to whoever takes it. Keep a ten until it can beat a card that is led."
        yield Reason("led-ten", text, lesson, (card,))


def _declaring(view: View, move: Move) -> Iterator[Reason]:
    best = ready(view, view.held)
    if best and best.meld.points > (move.meld.points if move.meld else 0):
        text = f"You can declare {best.meld.phrase} for {best.meld.points} with {named(best.cards, 'your')}."
        yield Reason("missed-meld", f"{text} You may not win another trick in time.", best.lesson, best.cards)
    if move == DRAW and SEVEN in view.legal_moves():
        yield Reason(
            "missed-seven", f"Your {view.seven.name} can score 10 now.", "bezique-seven", (view.seven,)
        )
    if move.meld and move.meld.level > 1:
        for small, chosen in melds.possible(move.held, view.trump, view.rules):
            after = ready(view, melds.after_melding(move.held, chosen, small))
            if small.level == 1 and after and after.meld == move.meld:
                text = (
                    f"After {move.meld.phrase}, those cards cannot score as {small.phrase}. Declare that first "
                    f"for {small.points}, and you can score both if you win another trick."
                )
                yield Reason("wrong-order", text, "bezique-again", tuple(held.card for held in chosen))


def _melds_lost(view: View, held: Held) -> Iterator[Reason]:
    card, kept = held.card, without(view.held, [held])
    after = {plan[:3] for plan in plans(view, kept)}
    for plan in plans(view, view.held):
        if plan[:3] in after or plan.chance < LIKELY or plan.lacking > 2:
            continue
        prize = f"{plan.meld.phrase}, worth {plan.meld.points}"
        if plan.lacking:
            text = f"The {card.name} could help to make {prize}. You are only {('one card', 'two cards')[plan.lacking - 1]} short."
            yield Reason("meld-card", text, plan.lesson, plan.cards)
        else:
            text = f"Playing the {card.name} breaks up {prize}, which you have not yet declared."
            yield Reason("breaks-meld", text, plan.lesson, plan.cards)
    if view.led and not beats(card, view.led, view.trump):
        for winner in view.held:
            if beats(winner.card, view.led, view.trump) and (
                prize_now := ready(view, without(view.held, [winner]))
            ):
                meld = prize_now.meld
                text = f"The {winner.card.name} would take this trick, and then you could declare {meld.phrase} for {meld.points}."
                yield Reason("missed-trick", text, prize_now.lesson, (winner.card, *prize_now.cards))
