"""Goals about the last eight tricks, where every card is known and best play can be worked out."""

from tutor.bezique import Deal, Move
from tutor.bezique.pack import beats, brisque_points
from tutor.bezique.rules import TRICKS
from tutor.cards import Card
from tutor.errors import Impossible
from tutor.game import check_number
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import the
from tutor.teaching.goals.bezique.tricks import why_it_loses
from tutor.teaching.tasks import Play, Verdict, judged
from tutor.wording import counted


def _values(deal: Deal) -> dict[Move, int]:
    from tutor.bezique.players.endgame import values  # most pages never need the solver

    return values(deal.view(deal.to_move or 0))


def _best_reply(deal: Deal) -> Deal:
    worth = _values(deal)
    return deal.play(max(reversed(worth), key=worth.__getitem__))


def _to_your_turn(deal: Deal) -> Deal:
    while deal.to_move == 1:
        deal = _best_reply(deal)
    return deal


def _story(deal: Deal, move: Move) -> str:
    """How the trick goes after `move`."""
    after = deal.play(move)
    trick = (_best_reply(after) if after.led else after).last_trick
    assert trick
    theirs = trick.reply if trick.leader == 0 else trick.led
    prize = brisque_points([theirs, move.card])
    with_prize = f", with {prize} in aces and tens" if prize else ""
    return f"Your {move.card.name} {('beats', 'loses to')[trick.winner]} their {theirs.name}{with_prize}."


def _brisques_lost(deal: Deal, move: Move) -> list[Card]:
    """The aces and tens that your opponent goes on to win after `move`, with best play by both."""
    end = deal.play(move)
    while end.to_move is not None:
        end = _best_reply(end)
    return [card for card in end.piles[1][len(deal.piles[1]) :] if brisque_points([card])]


def _check_play_off(deal: Deal) -> None:
    if not deal.play_off or deal.to_move != 0:
        raise Impossible("This goal needs your turn in one of the last eight tricks.")


@goal
def best_play_off(deal: Deal, turns: int = 1) -> Play:
    """Play this many cards so as to win the most points against the best defence."""
    _check_play_off(deal)
    check_number("The number of turns", turns, 1, len(deal.held[0]))

    def judge(now: Deal, move: Move) -> Verdict:
        worth, won = _values(now), brisque_points(now.piles[0]) - brisque_points(deal.piles[0])
        ours, best = won + worth[move], won + max(worth.values())
        if ours < best:
            lost = _brisques_lost(now, move)
            prize = f"they end up with {the(lost)}" if lost else "they take the last trick"
            ending = f"With best play {prize}, and you make {ours} when {best} was possible."
        elif len(now.held[0]) == 1:
            bonus = now.rules.last_trick == TRICKS and _to_your_turn(now.play(move)).leader == 0
            ending = f"That makes {best}{', with the 10 for the last trick' * bonus}. No play does better."
        else:
            ending = f"You are on course for {best}, the most there is to be had."
        return judged(ours == best, f"{_story(now, move)} {ending}")

    return Play(deal, judge, _to_your_turn, turns)


@goal
def win_every_trick(deal: Deal) -> Play:
    """Play out your hand so as to take every trick left, whatever your opponent does."""
    _check_play_off(deal)
    if len(deal.held[0]) > 4:
        raise Impossible("This goal needs one of the last four tricks.")

    def sweeps(now: Deal) -> bool:
        if len(now.piles[1]) > len(deal.piles[1]):
            return False
        outcomes = (sweeps(now.play(move)) for move in now.legal_moves())
        return any(outcomes) if now.to_move == 0 else all(outcomes)

    def defend(now: Deal) -> Deal:
        if now.to_move == 1 and now.led:
            return min((now.play(move) for move in reversed(now.legal_moves())), key=sweeps)
        return now

    def judge(now: Deal, move: Move) -> Verdict:
        after = defend(now.play(move))
        trick = after.last_trick
        assert trick
        theirs, left = trick.reply if trick.leader == 0 else trick.led, len(after.held[0])
        if trick.winner:
            return judged(False, why_it_loses(trick.led, trick.reply, now.trump))
        took = f"Your {move.card.name} beats their {theirs.name}"
        if not sweeps(after):
            ours = after.hand(0)
            safe = [
                one
                for one in after.hand(1)
                if all(beats(one, card, now.trump) for card in ours if card.suit == one.suit)
            ]
            threat = next((one for one in safe if any(card.suit == one.suit for card in ours)), None)
            why = (
                f"your other {threat.suit_name} cannot beat their {threat.name}"
                if threat
                else "they are sure of a later trick"
            )
            return judged(False, f"{took}, but now {why}.")
        return judged(
            True, f"{took}: {counted(left, 'trick')} to go." if left else f"{took}. Every trick is yours!"
        )

    return Play(deal, judge, defend, len(deal.held[0]))
