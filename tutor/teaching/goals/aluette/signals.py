"""Goals about signals."""

from tutor.aluette import Signal, signals
from tutor.cards import Card
from tutor.teaching.goal import goal
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option


@goal
def read_the_signal(spread: Spread, among: str) -> Choose:
    """Say what the face means. `among` is the signals whose meanings are on offer, split by commas."""
    made = next(face.doing for face in spread.faces if isinstance(face.doing, Signal))
    return Choose(
        [
            Option(
                signal.meaning,
                signal.meaning == made.meaning,
                f"For {signal.meaning}, you {made if signal.meaning == made.meaning else signal}.",
                signal.means if isinstance(signal.means, Card) else None,
            )
            for signal in map(signals.read, among.split(","))
        ]
    )
