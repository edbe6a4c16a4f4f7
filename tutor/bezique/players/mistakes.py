"""The plain faults that a move can have, the gravest first."""

from collections.abc import Iterator

from tutor.bezique import melds
from tutor.bezique.deal import View
from tutor.bezique.melds import Held
from tutor.bezique.moves import DRAW, SEVEN, Move
from tutor.bezique.pack import beats, brisque_points
from tutor.bezique.players.plans import kept_and_hurt, named, ready
from tutor.bezique.players.reasons import PLAY_OFF, TACTICS
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import without
from tutor.game import Reason
from tutor.wording import counted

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
        text = f"The {card.name} is worth 10 to whoever takes it. Save it to beat a card that is led."
        yield Reason("led-ten", text, lesson, (card,))


def _declaring(view: View, move: Move) -> Iterator[Reason]:
    best, time_left = ready(view, view.held), view.trick < LAST_DRAW
    if best and best.meld.points > (move.meld.points if move.meld else 0):
        text = f"You can declare {best.meld.phrase} for {best.meld.points} with {named(best.cards, 'your')}."
        why = "You might not win another trick in time." if time_left else "This is your last chance."
        yield Reason("missed-meld", f"{text} {why}", best.lesson, best.cards)
    if move == DRAW and SEVEN in view.legal_moves():
        yield Reason(
            "missed-seven", f"Your {view.seven.name} can score 10 now.", "bezique-seven", (view.seven,)
        )
    if move.meld and move.meld.level > 1 and time_left:
        for small, chosen in melds.possible(move.held, view.trump, view.rules):
            after = ready(view, melds.after_melding(move.held, chosen, small))
            if small.level == 1 and after and after.meld == move.meld:
                text = (
                    f"After {move.meld.phrase}, those cards cannot score as {small.phrase}. "
                    f"Declare that first for {small.points}, and you can score both if you win another trick."
                )
                yield Reason("wrong-order", text, "bezique-again", tuple(held.card for held in chosen))


def _melds_lost(view: View, held: Held) -> Iterator[Reason]:
    card, (_, hurt) = held.card, kept_and_hurt(view, held)
    for plan in sorted(hurt, key=lambda plan: plan.lacking > 0):
        prize = f"{plan.meld.phrase}, worth {plan.meld.points}"
        if not plan.lacking:
            text = f"Playing the {card.name} breaks up {prize}, which you have not yet declared."
            yield Reason("breaks-meld", text, plan.lesson, plan.cards)
        elif plan.lacking <= 2 and plan.chance >= LIKELY:
            short = f"You are only {counted(plan.lacking, 'card')} short."
            text = f"The {card.name} could help to make {prize}. {short}"
            yield Reason("meld-card", text, plan.lesson, plan.cards)
    if view.led and not beats(card, view.led, view.trump):
        for winner in (one for one in view.held if beats(one.card, view.led, view.trump)):
            if found := ready(view, without(view.held, [winner])):
                then = f"then you could declare {found.meld.phrase} for {found.meld.points}"
                text = f"The {winner.card.name} would take this trick, and {then}."
                yield Reason("missed-trick", text, found.lesson, (winner.card, *found.cards))
