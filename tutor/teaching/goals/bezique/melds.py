"""Goals about declaring."""

from tutor.bezique import Deal, Move, melds
from tutor.bezique.rules import SEVEN
from tutor.errors import Impossible
from tutor.game import check_number
from tutor.teaching.goal import goal
from tutor.teaching.tasks import Play, Verdict, judged
from tutor.wording import capital, listed


@goal
def most_points(deal: Deal, declarations: int = 1) -> Play:
    """Declare so as to score most, from the cards now held, over this many won tricks."""
    check_number("The number of declarations", declarations, 1, 4)
    if deal.stage != "declare":
        raise Impossible("This goal needs a trick that you have just won.")

    def scores(move: Move) -> list[tuple[str, int]]:
        hand, now = deal.held[0], []
        if move.meld:
            hand, now = (
                melds.after_melding(hand, move.held, move.meld),
                [(move.meld.phrase, move.meld.points)],
            )
        elif move.verb == "seven":
            now = [("the seven of trumps", SEVEN)]
        later = melds.best_run(hand, deal.trump, deal.rules, declarations - 1)
        return now + [(f"{meld.phrase} next time", meld.points) for meld in later]

    totals = {move: sum(points for _, points in scores(move)) for move in deal.legal_moves()}
    best = max(totals.values())

    def judge(deal: Deal, move: Move) -> Verdict:
        made = listed(f"{points} for {name}" for name, points in scores(move))
        total = f": {totals[move]} in all" if len(scores(move)) > 1 else ""
        short = f" These cards can make {best}." if totals[move] < best else ""
        return judged(not short, capital(f"that scores {made}{total}.{short}"))

    return Play(deal, judge)
