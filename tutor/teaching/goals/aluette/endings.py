"""The last tricks of a deal, with every hand face up."""

from functools import cache

from tutor.aluette import Deal, Move, Rules
from tutor.aluette.board import Trick
from tutor.aluette.pack import called
from tutor.aluette.rules import SEATS, TRICKS, team_of
from tutor.aluette.scoring import result
from tutor.cards import Card, swapped, without
from tutor.errors import Impossible
from tutor.game import check_number
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import who
from tutor.teaching.goals.aluette.scoring import outcome
from tutor.teaching.tasks import Play, Verdict, judged
from tutor.wording import capital, listed

MOST_TRICKS = 3

type Hands = tuple[tuple[Card, ...], ...]
type Takers = tuple[int | None, ...]


class Solver:
    """Best play by all four. A deal's worth is your team's points less theirs."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.search = cache(self._search)

    def _search(self, hands: Hands, trick: Trick, winners: Takers) -> int:
        if len(trick.cards) == len(SEATS):
            taker = trick.winner
            return self.search(hands, Trick(trick.leader if taker is None else taker, ()), (*winners, taker))
        if len(winners) == TRICKS:
            ours, theirs = result(winners, self.rules).points
            return ours - theirs
        seat = (trick.leader + len(trick.cards)) % 4
        return (min if team_of(seat) else max)(self._after(hands, trick, winners, c) for c in hands[seat])

    def _after(self, hands: Hands, trick: Trick, winners: Takers, card: Card) -> int:
        seat = (trick.leader + len(trick.cards)) % 4
        hands = swapped(hands, seat, without(hands[seat], [card]))
        return self.search(hands, Trick(trick.leader, (*trick.cards, card)), winners)

    def worth(self, deal: Deal) -> int:
        return self.search(deal.hands, deal.trick, deal.winners)

    def step(self, deal: Deal) -> Deal:
        """The deal after the weakest of the best cards."""
        hand, worth = deal.hands[deal.to_move or 0], self.worth(deal)
        return deal.play(
            next(c for c in reversed(hand) if self._after(deal.hands, deal.trick, deal.winners, c) == worth)
        )

    def through(self, deal: Deal, tricks: int) -> Deal:
        """The deal once it has this many tricks."""
        while len(deal.tricks) < tricks:
            deal = self.step(deal)
        return deal


def _story(trick: Trick, number: int) -> str:
    if trick.winner is None:
        return f"trick {number} is spoiled"
    return f"trick {number} goes to {who(trick.winner)} with {called(trick.plays[trick.winner])}"


def _turning_point(end: Deal, best_end: Deal) -> str:
    """The first trick that goes otherwise than it should."""
    at = next(at for at in range(TRICKS) if end.winners[at] != best_end.winners[at])
    taker = best_end.winners[at]
    fate = "is spoiled" if taker is None else f"goes to {who(taker)}"
    return f"There is a better way, in which trick {at + 1} {fate}."


@goal
def play_the_open_ending(deal: Deal, turns: int = 1) -> Play:
    """Play `turns` cards for the best score against best play. The exercise must `show` "open" hands."""
    left = TRICKS - len(deal.tricks)
    if deal.stage != "play" or left > MOST_TRICKS:
        raise Impossible(f"This goal needs a deal with at most {MOST_TRICKS} tricks to go.")
    check_number("The number of turns", turns, 1, left)
    solver, last = Solver(deal.rules), len(deal.tricks) + turns
    best = solver.worth(deal)

    def judge(now: Deal, move: Move) -> Verdict:
        after, number = now.play(move), len(now.tricks) + 1
        right = solver.worth(after) == best
        if right and number < last:
            return judged(True, f"{capital(_story(solver.through(after, number).tricks[-1], number))}.")
        end = solver.through(after, TRICKS)
        stories = listed(_story(end.tricks[at - 1], at) for at in range(number, TRICKS + 1))
        start = "with best play from here, " * (number < TRICKS)
        told = f"{capital(start + stories)}. {outcome(end)}"
        return judged(right, told if right else f"{told} {_turning_point(end, solver.through(now, TRICKS))}")

    def others(now: Deal) -> Deal:
        on_course = solver.worth(now) == best
        now = solver.through(now, TRICKS - len(now.hand(0)))
        while on_course and len(now.tricks) < last and now.to_move:
            now = solver.step(now)
        return now

    return Play(deal, judge, others, turns)
