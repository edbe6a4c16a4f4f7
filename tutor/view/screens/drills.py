"""Endless practice."""

from random import randrange

import htpy as h
from htpy import Node

from tutor.game import MAX_DEAL_NUMBER, deal_number
from tutor.lessons import practice
from tutor.teaching import drills
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import named
from tutor.view.pieces import FORWARD_KEYS, button
from tutor.view.screen import Host
from tutor.view.screens import exercise


class Screen(exercise.Screen):
    def __init__(self, host: Host, game: str, drill: str = "", seed: int | None = None) -> None:
        """With a `seed`, the same answers bring the same questions. Without, only the first is fixed."""
        self.game, self.drill = named(game), drill
        self.rules = host.learner.rules(self.game)
        self.seed = seed or 0
        self.later_seeds = randrange(MAX_DEAL_NUMBER) if seed is None else seed
        self.asked = self.streak = 0
        super().__init__(
            host, drills.question(drill or next(iter(drills.of(self.game))), self.seed, self.rules)
        )

    def _question(self) -> Exercise:
        if self.drill:
            return drills.question(self.drill, self.seed, self.rules)
        return practice.mixed(self.rules, self.learner.progress.missed, self.seed)

    def do_refresh(self, _: str) -> None:
        if (rules := self.learner.rules(self.game)) != self.rules:
            self.rules = rules
            self.ask(self._question())

    def do_next(self, _: str) -> None:
        if self.attempt.finished:
            self._deal()

    def do_drill(self, _: str) -> None:
        chosen = self.fields.get("drill")
        self.drill = str(chosen) if chosen in drills.of(self.game) else ""
        self._deal()

    def _deal(self) -> None:
        self.streak *= self.attempt.stars == 3 or not (self.attempt.answers or self.attempt.hints)
        self.asked += 1
        self.seed = deal_number(self.later_seeds, self.asked)
        self.ask(self._question())

    def record(self) -> None:
        rule, clean = f"{self.game}/{self.exercise.rule}", self.attempt.stars == 3
        self.streak = self.streak + 1 if clean else 0
        if clean or not self.solved:
            self.learner.change(lambda progress: progress.with_answer(rule, clean))

    def badge(self) -> Node:
        return h.span(".ct-steps")[f"{self.streak} in a row"]

    def helpers(self) -> Node:
        if self.attempt.finished:
            return button("Next question →", "next", main=True, data_press=FORWARD_KEYS)
        return super().helpers()

    def heading(self) -> Node:
        titles = {"": "A mix of everything"} | {name: one.title for name, one in drills.of(self.game).items()}
        options = (h.option(value=name, selected=name == self.drill)[title] for name, title in titles.items())
        return h.label(".ct-chooser")["Practise", h.select(name="drill", data_act="drill")[options]]
