"""Goals about taking tricks."""

from tutor.bezique import Deal, Move
from tutor.bezique.pack import beats, explain_trick
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.tasks import Play, Verdict, judged


@goal
def take_the_trick(deal: Deal) -> Play:
    """Play any card that beats the one led."""
    if not (led := deal.led):
        raise Impossible("This goal needs a card that has been led.")

    def judge(deal: Deal, move: Move) -> Verdict:
        return judged(beats(move.card, led, deal.trump), explain_trick(led, move.card, deal.trump))

    return Play(deal, judge)
