"""The final test: one try at each question, no hints, and a lesson for each miss."""

from random import randrange

import htpy as h
from htpy import Node

from tutor.game import MAX_DEAL_NUMBER
from tutor.lessons import lesson, practice
from tutor.teaching.games import named
from tutor.view import pieces
from tutor.view.pieces import FORWARD_KEYS, button, note
from tutor.view.screen import Host
from tutor.view.screens import exercise


class Screen(exercise.Screen):
    glossary = False

    def __init__(self, host: Host, game: str) -> None:
        self.game = named(game)
        self.plan = practice.test_plan(self.game)
        self.rules = host.learner.rules(self.game)
        self.seed = self.place = 0
        self.misses: dict[int, tuple[str, str]] = {}
        """By place: the question, and why the answer was wrong."""
        super().__init__(host, practice.test_question(self.rules, 0, self.seed))

    @property
    def over(self) -> bool:
        return self.place == len(self.plan)

    def _pose(self) -> None:
        self.ask(practice.test_question(self.rules, self.place, self.seed))

    def do_refresh(self, _: str) -> None:
        if (rules := self.learner.rules(self.game)) != self.rules:
            self.rules = rules
            if not (self.over or self.attempt.finished):
                self._pose()

    def do_move(self, answer: str) -> None:
        super().do_move(answer)
        if (
            self.attempt.mistakes
            and not self.attempt.finished
            and (verdict := self.attempt.verdict) is not None
        ):
            self.misses[self.place] = (self.exercise.question, verdict.reason)
            super().do_reveal("")

    def record(self) -> None:
        rule, right = f"{self.game}/{self.exercise.rule}", self.solved
        self.learner.change(lambda progress: progress.with_answer(rule, right))

    def do_hint(self, count: str) -> None:
        """A test has none."""

    def do_reveal(self, _: str) -> None:
        if not self.attempt.finished:
            self.misses[self.place] = (self.exercise.question, "You did not answer this one.")
            super().do_reveal("")

    def do_again(self, _: str) -> None:
        if self.over:
            self.seed, self.place, self.misses = randrange(MAX_DEAL_NUMBER - len(self.plan)), 0, {}
            self._pose()

    def do_next(self, _: str) -> None:
        if self.over or not self.attempt.finished:
            return
        self.place += 1
        if not self.over:
            self._pose()
        elif self._stars and not self.projector:
            name, stars = f"{self.game}-test", self._stars
            self.learner.change(lambda progress: progress.with_stars(name, stars)._replace(last=name))

    @property
    def _stars(self) -> int:
        return practice.test_stars(len(self.plan) - len(self.misses), len(self.plan))

    def badge(self) -> Node:
        return h.span(".ct-steps")[f"{self.place + 1} of {len(self.plan)}"]

    def remark(self) -> Node:
        miss = self.misses.get(self.place)
        return miss and note("wrong", "✗ Missed.", self._say(miss[1]))

    def _say(self, text: str) -> str:
        return self.seen(self.exercise.position)[1].say(text)

    def helpers(self) -> Node:
        if not self.attempt.finished:
            return button("Reveal" if self.projector else "I don't know", "reveal", data_press=FORWARD_KEYS)
        label = "See my result" if self.place + 1 == len(self.plan) else "Next question →"
        return button(label, "next", main=True, data_press=FORWARD_KEYS)

    def folded(self) -> Node:
        return h.p["The test needs live tables. Every lesson has its own exercises, with solutions."]

    def render(self) -> Node:
        if not self.over:
            return super().render()
        misses = []
        for place, (question, reason) in self.misses.items():
            taught = lesson(self.plan[place][0], self.rules)
            link = h.a(href=self.host.link(taught.id))[taught.title]
            misses.append(h.li[h.em[self._say(question)], " ", self._say(reason), " Go over: ", link])
        verdict = (
            "You are ready for a real table."
            if self._stars > 1
            else "Go over the lessons below, then try again."
        )
        return [
            h.div(".ct-head")[
                h.p(".ct-question", data_say=True)[
                    f"You got {len(self.plan) - len(misses)} of {len(self.plan)}. {verdict}"
                ],
                pieces.stars(self._stars),
            ],
            misses and h.ul(".ct-sheet.ct-misses")[misses],
            h.div(".ct-talk")[
                pieces.controls(
                    h.a(".ct-button.ct-main", href=self.host.link(f"{self.game}-play"))["Play a whole game"],
                    button("Take a new test", "again", data_next=True),
                )
            ],
        ]
