"""The one switch of Bezique's rule set, and the one of Aluette's pack."""

import htpy as h
from htpy import Node

from tutor.teaching.games import named
from tutor.view import pieces
from tutor.view.screen import Base, Host, number

SWITCHES = {
    "bezique": ("bezique", "Which Bezique rules?", {"standard": "Standard rules", "house": "House rules"}),
    "aluette": ("pack", "Which pack for Aluette?", {"spanish": "Spanish pack", "ordinary": "Ordinary pack"}),
}


class Screen(Base):
    projects = False

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host)
        self.setting, self.question, self.labels = SWITCHES[named(game)]

    def do_set(self, place: str) -> None:
        value = list(self.labels)[number(place, len(self.labels))]
        self.learner.change(lambda progress: progress.with_setting(self.setting, value))

    def render(self) -> Node:
        usual, other = self.labels
        now = other if self.learner.progress.settings.get(self.setting) == other else usual
        buttons = (
            pieces.toggle(label, f"set {at}", value == now)
            for at, (value, label) in enumerate(self.labels.items())
        )
        return [
            h.div(".ct-head.ct-switch")[h.p(".ct-question")[self.question], pieces.controls(*buttons)],
            h.p(".ct-prompt", data_say=True)[f"{self.labels[now]}, in every lesson, drill and chart."],
        ]
