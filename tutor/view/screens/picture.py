"""A position to look at."""

from htpy import Node

from tutor import aluette, bezique
from tutor.cards import Card, Hand
from tutor.teaching.games import View, game_of
from tutor.teaching.spread import Position, spread
from tutor.view.felt import felt
from tutor.view.look import Look
from tutor.view.screen import Base, Host, seat_names

type Pictured = Position | View | Hand | Card


class Screen(Base):
    def __init__(self, host: Host, shown: Pictured) -> None:
        super().__init__(host)
        if isinstance(shown, Card | Hand):
            cards = [shown] if isinstance(shown, Card) else shown
            shown = spread("bezique" if all(card.french for card in cards) else "aluette", {"": cards})
        self.shown: Position | View = shown

    @property
    def seats(self) -> tuple[str, ...]:
        return () if isinstance(self.shown, bezique.View | aluette.View) else seat_names(self.shown)

    def render(self) -> Node:
        if isinstance(self.shown, bezique.View | aluette.View):
            ordinary = self.learner.ordinary_for(game_of(self.shown.rules))
            return felt(self.shown, Look(ordinary=ordinary))
        return felt(*self.seen(self.shown))
