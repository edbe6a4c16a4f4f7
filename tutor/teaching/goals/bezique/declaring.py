"""Goals about scoring the most from a won trick."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.bezique import Deal, Move, melds
from tutor.bezique.melds import Held
from tutor.bezique.pack import beats
from tutor.bezique.rules import LAST_DRAW, SEVEN
from tutor.cards import Card, without
from tutor.errors import Impossible
from tutor.game import check_number
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import card_led, check_stock, the
from tutor.teaching.goals.bezique.tricks import why_it_loses
from tutor.teaching.tasks import Play, Verdict, judged
from tutor.wording import capital, listed

type Run = list[tuple[str, int]]
"""What is scored, trick by trick, and for how much."""


class Holding(NamedTuple):
    hand: Sequence[Held]
    turn_up: Card | None


def _total(run: Run) -> int:
    return sum(points for _, points in run)


def _after_seven(deal: Deal, now: Holding) -> Holding:
    gained = Held(now.turn_up or deal.seven, shown=now.turn_up == deal.seven)
    return Holding([*without(now.hand, [Held(deal.seven)]), gained], deal.seven)


def _best_run(deal: Deal, now: Holding, tricks: int) -> Run:
    """As `melds.best_run`, with the seven of trumps and the card that it fetches."""
    if tricks < 1 or Held(deal.seven) not in now.hand:
        return [
            (meld.phrase, meld.points) for meld in melds.best_run(now.hand, deal.trump, deal.rules, tricks)
        ]

    def runs() -> Iterator[Run]:
        yield [("the seven of trumps", SEVEN), *_best_run(deal, _after_seven(deal, now), tricks - 1)]
        for meld, chosen in melds.possible(now.hand, deal.trump, deal.rules):
            after = now._replace(hand=melds.after_melding(now.hand, chosen, meld))
            yield [(meld.phrase, meld.points), *_best_run(deal, after, tricks - 1)]

    return max(runs(), key=_total)


@goal
def most_points(deal: Deal, declarations: int = 1) -> Play:
    """Declare so as to score most, from the cards now in sight, over this many won tricks."""
    check_number("The number of declarations", declarations, 1, 4)
    if deal.stage != "declare" or deal.to_move != 0:
        raise Impossible("This goal needs a trick that you have just won.")
    start, later = Holding(deal.held[0], deal.turn_up), min(declarations - 1, LAST_DRAW - deal.trick)

    def after(move: Move) -> Holding:
        if move.meld:
            return start._replace(hand=melds.after_melding(start.hand, move.held, move.meld))
        return _after_seven(deal, start) if move.verb == "seven" else start

    runs = {move: _best_run(deal, after(move), later) for move in deal.legal_moves()}
    totals = {
        move: _total(run) + (move.meld.points if move.meld else SEVEN * (move.verb == "seven"))
        for move, run in runs.items()
    }
    best = max(totals.values())

    def shut_out(move: Move) -> str:
        """What `move` rules out of the melds that the best play scores."""
        top = max(totals, key=totals.__getitem__)
        for other in totals:
            wanted = other.meld and (other == top or (other.meld.phrase, other.meld.points) in runs[top])
            left = (meld for meld, _ in melds.possible(after(move).hand, deal.trump, deal.rules))
            if later and wanted and other.meld and other.meld != move.meld and other.meld not in left:
                return f" After it, those cards can no longer make {other.meld.phrase}."
        if deal.trick == LAST_DRAW:
            return " The stock ends here, so there is no later chance."
        return " That is your one declaration for this trick." * (move.verb != "draw" and not later)

    def judge(deal: Deal, move: Move) -> Verdict:
        if move.meld:
            now = f"{the(held.card for held in move.held)} score {move.meld.points} as {move.meld.phrase}."
        elif move.verb == "seven":
            fetched = f", and brings you the {deal.turn_up.name}" if deal.turn_up else ""
            now = f"the seven scores {SEVEN}{fetched * (deal.turn_up != deal.seven)}."
        else:
            now = (
                "drawing scores nothing, and ends this chance to declare." if best else "nothing here scores."
            )
        then = listed(f"{points} for {name}" for name, points in runs[move])
        then = f" Later comes {then}: {totals[move]} in all." if runs[move] else ""
        if move.verb == "draw" and best and totals[move] == best:
            now = "there is time to wait."
        short = f"{shut_out(move)} You can make {best}." if totals[move] < best else ""
        return judged(not short, capital(now) + then + short)

    return Play(deal, judge)


@goal
def win_and_declare(deal: Deal) -> Play:
    """Take the trick with a card that leaves you the richest meld to declare."""
    led, hand = card_led(deal), deal.held[0]
    check_stock(deal)

    def prize(cards: Sequence[Held]) -> melds.Meld | None:
        return next(iter(melds.best_run(cards, deal.trump, deal.rules, 1)), None)

    winners = (move for move in deal.legal_moves() if beats(move.card, led, deal.trump))
    prizes = {move: prize(without(hand, move.held)) for move in winners}
    best = max(filter(None, prizes.values()), key=lambda meld: meld.points, default=None)
    if not best:
        raise Impossible("This goal needs a card that takes the trick and leaves a meld to declare.")

    def judge(deal: Deal, move: Move) -> Verdict:
        if move not in prizes:
            return judged(False, f"{why_it_loses(led, move.card, deal.trump)} The loser cannot declare.")
        if (meld := prizes[move]) and meld.points == best.points:
            kept = f"and you still hold {meld.phrase} to declare for {meld.points}"
            return judged(True, f"The {move.card.name} takes the trick, {kept}.")
        spent = f"you needed it for {best.phrase}. A card played to the trick cannot be declared"
        return judged(False, f"The {move.card.name} takes the trick, but {spent}.")

    return Play(deal, judge)
