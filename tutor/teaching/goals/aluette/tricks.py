"""Goals about one trick."""

from collections.abc import Callable, Sequence

from tutor.aluette import Deal, Move
from tutor.aluette.board import Trick
from tutor.aluette.pack import STRENGTH, called, explain_pair, explain_trick, in_order
from tutor.cards import Card, without
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import players, who
from tutor.teaching.tasks import Choose, Option, Play, Select, Verdict, judged
from tutor.wording import capital, listed


def _just_played(deal: Deal) -> Trick:
    if not deal.events or deal.events[-1].kind not in {"won", "spoiled"}:
        raise Impossible("This goal needs a whole trick of four cards on the table.")
    return deal.tricks[-1]


def _fate(trick: Trick, seat: int) -> str:
    """What became of one player's card."""
    card, top = trick.plays[seat], in_order(trick.cards)[0]
    played = f"{who(seat)} played {called(card)}"
    if STRENGTH[card] < STRENGTH[top]:
        return f"{played}, but that is not the highest. {explain_pair(top, card)}"
    if trick.winner == seat:
        return f"{who(seat)} played the highest card. {explain_trick(trick.cards)}"
    equals = (called(other) for other in without(trick.cards, [card]) if STRENGTH[other] == STRENGTH[card])
    return f"{played}, but it only ties with {listed(equals)}. To take a trick, a card must be highest alone."


@goal
def who_takes_it(deal: Deal) -> Choose:
    """Say who takes the trick on the table, or that nobody does. Leave "score" out of `show`."""
    trick = _just_played(deal)
    why = explain_trick(trick.cards)
    if trick.winner is not None:
        why = (
            "A trick goes to nobody only if the highest cards tie. Nothing equals "
            f"{called(trick.plays[trick.winner])}."
        )
    nobody = Option("Nobody", trick.winner is None, why)
    return Choose([*players(trick.winner, lambda seat: _fate(trick, seat)), nobody], conceal=True)


@goal
def who_leads_next(deal: Deal) -> Choose:
    """Say who leads after the trick on the table."""
    trick, due = _just_played(deal), deal.trick.leader
    if deal.stage == "over":
        raise Impossible("That was the ninth trick, so nobody leads.")

    def reason(seat: int) -> str:
        if trick.winner is not None:
            return f"{_fate(trick, seat)} Whoever takes a trick leads to the next."
        if seat == due:
            return f"{explain_trick(trick.cards)} So {who(seat)}, who led it, must lead again."
        played = f"{who(seat)} played {called(trick.plays[seat])}, but did not lead this trick"
        return f"{played}. It is spoiled, so the lead stays where it was."

    return Choose(players(due, reason), conceal=True)


def on_the_table(deal: Deal, *, last: bool = False) -> Card:
    """The highest card so far in a trick that you are about to play to."""
    if deal.stage != "play" or deal.to_move != 0 or len(deal.trick.cards) < (3 if last else 1):
        needs = "you to be last to play" if last else "your turn, after a card has been led"
        raise Impossible(f"This goal needs {needs}.")
    return in_order(deal.trick.cards)[0]


@goal
def pick_the_playable_cards(deal: Deal) -> Select:
    """Select every card that the rules let you play to this trick."""
    on_the_table(deal)
    legal, led = [move.card for move in deal.legal_moves() if move.card], deal.trick.cards[0]

    def judge(picked: Sequence[Card]) -> Verdict:
        if not (missed := without(legal, picked)):
            return judged(True, "Every card is allowed, always. You need not match the suit, or try to win.")
        if others := [card for card in missed if card.suit != led.suit]:
            why = f"{capital(led.suit)} were led, but in Aluette you never have to follow suit."
            return judged(False, f"You may play {called(others[-1])} too. {why}")
        return judged(
            False, f"You may play {called(missed[-1])} too. No card is too high or too low to play."
        )

    return Select(deal.hand(0), legal, judge)


def cheapest(deal: Deal, fault: Callable[[Card], str], moral: Callable[[Card], str]) -> Play:
    """Play the weakest card that has no `fault`."""
    if not (good := [card for card in deal.hand(0) if not fault(card)]):
        raise Impossible("No card in your hand meets this goal.")

    def judge(_: Deal, move: Move) -> Verdict:
        card = move.card or good[-1]
        if card not in good:
            return judged(False, fault(card))
        if STRENGTH[card] > STRENGTH[good[-1]]:
            return judged(False, f"{capital(called(card))} would do, but a weaker card does it too.")
        return judged(True, moral(card))

    return Play(deal, judge)


def falls_short(card: Card, top: Card) -> str:
    """Why `card` does not beat `top`; empty if it does."""
    if STRENGTH[card] == STRENGTH[top]:
        return f"{capital(called(card))} only ties with {called(top)}, and a tie takes nothing."
    return explain_pair(top, card) if STRENGTH[card] < STRENGTH[top] else ""


def _saved(deal: Deal, card: Card) -> str:
    best = deal.hand(0)[0]
    return f" You still have {called(best)} for later." if STRENGTH[best] > STRENGTH[card] else ""


@goal
def win_cheaply(deal: Deal) -> Play:
    """Last to play: take the trick with the weakest card that does so."""
    top = on_the_table(deal, last=True)
    return cheapest(
        deal,
        lambda card: falls_short(card, top),
        lambda card: f"{capital(called(card))} is just enough to beat {called(top)}.{_saved(deal, card)}",
    )


@goal
def spoil_it(deal: Deal) -> Play:
    """Last to play: see that nobody takes the trick."""
    top = on_the_table(deal, last=True)
    if deal.trick.winner is None:
        raise Impossible("This trick is tied already.")

    def fault(card: Card) -> str:
        if STRENGTH[card] > STRENGTH[top]:
            return f"{capital(called(card))} beats {called(top)}, so you would take the trick, not spoil it."
        if STRENGTH[card] == STRENGTH[top]:
            return ""
        lower = any(STRENGTH[card] == STRENGTH[other] for other in deal.trick.cards)
        tie = " A tie lower down changes nothing." * lower
        return f"{capital(called(card))} is weaker than {called(top)}, which still takes the trick.{tie}"

    again = f"{capital(who(deal.trick.leader))} must lead again, so you are last to play once more."
    again *= len(deal.tricks) < 8
    return cheapest(deal, fault, lambda card: f"{explain_trick([*deal.trick.cards, card])} {again}".strip())


@goal
def duck_it(deal: Deal) -> Play:
    """Stay under the highest card on the table, as cheaply as you can."""
    top = on_the_table(deal)

    def fault(card: Card) -> str:
        if STRENGTH[card] < STRENGTH[top]:
            return ""
        does = "ties with" if STRENGTH[card] == STRENGTH[top] else "beats"
        harm = (
            "cost Partner the trick" if deal.trick.winner == 2 else "be fighting for the trick, not ducking"
        )
        return f"{capital(called(card))} {does} {called(top)}, so you would {harm}."

    return cheapest(
        deal,
        fault,
        lambda card: f"Your weakest card, {called(card)}, stays under {called(top)}.{_saved(deal, card)}",
    )
