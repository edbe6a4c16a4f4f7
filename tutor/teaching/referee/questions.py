"""What the referee can be asked, and what it needs to be told for each."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tutor.teaching.games import GameName
from tutor.teaching.referee import aluette, bezique, bezique_score
from tutor.teaching.referee.ruling import Ruling


class Box(NamedTuple):
    name: str
    label: str
    holds: Literal["cards", "card", "melds", "scores", "winners", "suit", "side"]
    example: str = ""
    """Empty for a choice between buttons, where nothing is typed."""


class Question(NamedTuple):
    label: str
    rule: Callable[..., Ruling]
    """Takes the text of each box, in order."""
    boxes: tuple[Box, ...]


TRUMPS = Box("trump", "Trumps", "suit")
PAIR = Box("pair", "The card led, then the reply", "cards", "KS 10S")
HELD = Box("held", "Cards held, face-up ones too", "cards", "KH QH JD")
DECLARED = Box("declared", "Melds that they scored in earlier", "melds", "KH QH; QS JD")
LED = Box("led", "The card led", "card", "QS")
HAND = HELD._replace(label="Cards held by the player who must reply")
YOURS = Box("yours", "You declared", "scores", "marriage, four kings")
THEIRS = Box("theirs", "Your opponent declared", "scores", "bezique")
BRISQUES = Box("brisques", "Aces and tens you won", "cards", "a number, or the cards")
LAST = Box("last", "Who won trick {last}?", "side")
TRICK = Box("trick", "Cards, in the order played", "cards", "la Vache, 9 cups")
NINE = Box("hand", "Cards held", "cards", "Madame, king of swords")
WINNERS = Box("winners", "Who took each trick", "winners", "you, left, spoiled")

QUESTIONS: dict[GameName, tuple[Question, ...]] = {
    "bezique": (
        Question("Trick", bezique.bezique_trick, (TRUMPS, PAIR)),
        Question("Melds", bezique.bezique_hand, (TRUMPS, HELD, DECLARED)),
        Question("Play-off", bezique.bezique_play_off, (TRUMPS, LED, HAND)),
        Question("Score", bezique_score.bezique_deal, (YOURS, THEIRS, BRISQUES, LAST)),
    ),
    "aluette": (
        Question("Trick", aluette.aluette_trick, (TRICK,)),
        Question("Hand", aluette.aluette_hand, (NINE,)),
        Question("Score", aluette.aluette_deal, (WINNERS,)),
    ),
}
