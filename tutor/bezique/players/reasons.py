"""The true things that can be said for a move, the most telling first."""

from collections.abc import Iterator

from tutor.bezique import melds
from tutor.bezique.board import replies
from tutor.bezique.deal import View
from tutor.bezique.melds import Held, patterns
from tutor.bezique.moves import DRAW, SEVEN, Move
from tutor.bezique.pack import beats, brisque_points
from tutor.bezique.players.endgame import their_hand
from tutor.bezique.players.plans import kept_and_hurt, lesson_on, named, ready
from tutor.bezique.rules import LAST_DRAW, TRICKS
from tutor.cards import Card, without
from tutor.game import Reason
from tutor.wording import capital

TACTICS, PLAY_OFF = "bezique-tactics", "bezique-play-off"
LATE = LAST_DRAW - 3


def reasons(view: View, move: Move) -> Iterator[Reason]:
    if move.verb != "play":
        yield from _declaring(view, move)
        yield Reason("general", "You never have to declare: you may simply draw.", "bezique-melds")
        return
    if view.play_off:
        yield from _play_off(view, move.card)
    else:
        yield from _for_the_trick(view, move.held[0])
        yield from _for_the_hand(view, move.held[0])
    yield Reason("general", f"You may play the {move.card.name} here.", "bezique-tricks", (move.card,))


def _declaring(view: View, move: Move) -> Iterator[Reason]:
    seven, turn_up, legal = view.seven, view.turn_up, view.legal_moves()
    if meld := move.meld:
        cards = tuple(held.card for held in move.held)
        scores = f"{capital(named(cards))} make {meld.phrase}, for {meld.points}."
        after = ready(view, melds.after_melding(view.held, move.held, meld))
        if after and view.trick < LAST_DRAW:
            later = (
                f"Win another trick and you can still declare {after.meld.phrase} for {after.meld.points}."
            )
            yield Reason("meld-then-more", f"{scores} {later}", "bezique-again", cards)
        yield Reason("meld", scores, lesson_on(meld), cards)
    elif move == SEVEN and turn_up and turn_up != seven:
        text = f"Exchanging your {seven.name} scores 10 and brings you the {turn_up.name}."
        yield Reason("exchange", text, "bezique-seven", (seven, turn_up))
    elif move == SEVEN:
        yield Reason(
            "show-seven", f"Showing your {seven.name} scores 10, and you keep it.", "bezique-seven", (seven,)
        )
    elif legal == (DRAW,):
        yield Reason("nothing-to-declare", "You have no meld to declare yet, so just draw.", "bezique-melds")
    elif view.trick < LAST_DRAW and (plan := ready(view, view.held)):
        later = f"You can still declare {plan.meld.phrase} if you win a later trick."
        text = f"There is time to wait with {named(plan.cards, 'your')}. {later}"
        yield Reason("meld-later", text, TACTICS, plan.cards)
    elif view.trick < LAST_DRAW:
        text = f"Your {seven.name} can wait: it still scores 10 if you play it while the stock lasts."
        yield Reason("seven-later", text, "bezique-seven", (seven,))


def _for_the_trick(view: View, held: Held) -> Iterator[Reason]:
    card, kept = held.card, without(view.held, [held])
    if view.led:
        wins, takes = beats(card, view.led, view.trump), f"The {card.name} takes the trick, so"
    else:
        wins = card.rank == "A" or (card.suit == view.trump and card.rank in {"10", "K", "Q"})
        takes = f"The {card.name} is a strong lead. If it wins,"
    if wins and (plan := ready(view, kept)):
        prize = f"{plan.meld.phrase} for {plan.meld.points}"
        text = f"{takes} you can declare {prize} with {named(plan.cards, 'your')}."
        yield Reason("win-to-declare", text, plan.lesson, (card, *plan.cards))
    if wins and (waiting := view.waiting(1 - view.seat)):
        text = f"{takes} your opponent cannot yet score {waiting[0].phrase}, which is waiting on the table."
        yield Reason("block", text, TACTICS, (card,))
    if held == Held(view.seven):
        text = f"The {card.name} is the seven of trumps: playing it scores 10, win or lose."
        yield Reason("play-seven", text, "bezique-seven", (card,))
    if wins and Held(view.seven) in kept and view.turn_up and view.turn_up != view.seven:
        text = f"{takes} you can exchange your {view.seven.name} for the {view.turn_up.name} and score 10."
        yield Reason("win-to-exchange", text, "bezique-seven", (card, view.seven, view.turn_up))
    if wins and view.led:
        yield from _brisques(card, view.led)
    if wins and view.trick >= LATE:
        text = f"{takes} your opponent loses one of the last chances to declare."
        yield Reason("shut-out", text, TACTICS, (card,))


def _brisques(card: Card, led: Card) -> Iterator[Reason]:
    """For a `card` that beats the one led."""
    if brisque_points([led]):
        text = f"The {card.name} captures the {led.name}. That is {brisque_points([card, led])} in brisques."
        yield Reason("capture", text, "bezique-score", (card, led))
    if brisque_points([card]):
        text = f"The {card.name} takes the trick and goes safely into your pile, where it is worth 10."
        yield Reason("bank", text, "bezique-score", (card,))


def _for_the_hand(view: View, held: Held) -> Iterator[Reason]:
    card, kept = held.card, without(view.held, [held])
    safe, hurt = kept_and_hurt(view, held)
    if not any(card in cards for cards in patterns(view.trump, view.rules)):
        spare = f"The {card.name} can never be part of a meld."
        kind = "no-meld"
    elif view.trick == LAST_DRAW:
        spare = f"No card that you draw now can be melded, so the {card.name} need not wait for one."
        kind = "too-late"
    elif not hurt:
        spare = f"You can spare the {card.name}: no meld that you can still make needs it."
        kind = "spare"
    elif view.led and beats(card, view.led, view.trump):
        spare, kind = f"The {card.name} takes the trick.", "keep"
    else:
        spare, kind = f"Let the {card.name} go.", "keep"
    if view.led and brisque_points([card]) and not beats(card, view.led, view.trump):
        spare = f"{spare[:-1]}, though it gives your opponent 10."
    if not view.led and card.rank == "A" and (card.suit != view.trump or kind != "keep"):
        only = "Nothing" if card.suit == view.trump else "Only a trump"
        yield Reason(
            "lead-ace",
            f"{only} can beat the {card.name} when you lead it, and it is worth 10 in your pile.",
            TACTICS,
            (card,),
        )
    if view.trick < LAST_DRAW and safe:
        plan = safe[0]
        text = f"{spare} Playing it keeps {named(plan.cards, 'your')} for {plan.meld.phrase}."
        yield Reason(kind, text, plan.lesson, (card, *plan.cards))
    if card.suit != view.trump and (trumps := [one.card for one in kept if one.card.suit == view.trump]):
        saved = named(trumps[:3], "your")
        text = f"Playing the {card.name} saves {saved}. Trumps win tricks when you need them most."
        yield Reason("save-trumps", text, TACTICS, (card, *trumps[:3]))
    yield from _guarding(view, card)
    if kind != "keep":
        yield Reason(kind, spare, TACTICS, (card,))


def _guarding(view: View, card: Card) -> Iterator[Reason]:
    if not brisque_points([card]):
        brisques = [move.card for move in view.legal_moves() if brisque_points([move.card])][:2]
        if brisques:
            saved = named(brisques, "your")
            text = f"The {card.name} is worth nothing in a pile. Playing it saves {saved} for a later trick."
            yield Reason("guard", text, PLAY_OFF if view.play_off else TACTICS, (card, *brisques))


def _play_off(view: View, card: Card) -> Iterator[Reason]:
    def said(kind: str, text: str) -> Reason:
        return Reason(kind, text, PLAY_OFF, (card,))

    if len(view.legal_moves()) == 1:
        which = "your last card" if view.trick == TRICKS else "the only card that you may play"
        yield said("forced", f"The {card.name} is {which}.")
    if view.led and beats(card, view.led, view.trump):
        yield from _brisques(card, view.led)
        yield said("take-lead", f"The {card.name} takes the trick, so you choose the next lead.")
    elif not view.led:
        answers = replies(their_hand(view), card, view.trump, view.rules)
        safe = not any(beats(answer, card, view.trump) for answer in answers)
        counting = "The cards that have gone show that"
        if safe and all(brisque_points([answer]) for answer in answers):
            yield said("hunt", f"{counting} your opponent must give up a brisque to the {card.name}.")
        if safe and brisque_points([card]):
            yield said("cash", f"{counting} the {card.name} is sure to win now, and it is worth 10.")
        if answers[0].suit == view.trump:
            yield said(
                "draw-trump", f"{counting} leading the {card.name} forces your opponent to use up a trump."
            )
        if safe:
            yield said("keep-lead", f"{counting} the {card.name} is sure to win, so you keep the lead.")
    yield from _guarding(view, card)
    if not brisque_points([card]):
        yield said("no-brisque", f"The {card.name} is not a brisque, so it gives no points away.")
    elif view.led and all(brisque_points([move.card]) for move in view.legal_moves()):
        yield said(
            "brisque-anyway", f"Every card that you may play is a brisque, so one must go: the {card.name}."
        )
