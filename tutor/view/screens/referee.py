"""The referee: pick or type cards, and get a ruling. A ruling can become an exercise in a link."""

import htpy as h
from htpy import Node

from tutor.errors import Refused
from tutor.teaching import links
from tutor.teaching.games import GAMES
from tutor.teaching.referee import Incomplete, Ruling
from tutor.teaching.referee.questions import QUESTIONS
from tutor.teaching.tasks import Choose
from tutor.view import share
from tutor.view.felt import felt
from tutor.view.look import Look
from tutor.view.pieces import BACK_KEYS, FORWARD_KEYS, button, controls, note, toggle
from tutor.view.referee_boxes import Boxes


class Screen(Boxes):
    def do_rule(self, _: str) -> None:
        """Every frame carries a ruling, but a projector holds it back until now."""
        self.revealed = True

    def do_hide(self, _: str) -> None:
        self.revealed = False

    def do_write(self, _: str) -> None:
        self.writing, self.linked = not self.writing, False

    def do_link(self, _: str) -> None:
        self.linked = True

    def render(self) -> Node:
        look = Look(ordinary=self.learner.ordinary_for(self.game))
        asked = enumerate(QUESTIONS[self.game])
        return [
            h.div(".ct-head.ct-asking")[
                controls([toggle(game.title(), f"game {game}", game == self.game) for game in GAMES]),
                controls([toggle(one.label, f"ask {at}", one is self.question) for at, one in asked]),
            ],
            # The count makes a new frame of a box that was typed in and then cleared.
            h.div(".ct-referee", data_edits=self.edits)[
                h.div(".ct-form")[
                    (self.box_field(place, box, look) for place, box in enumerate(self.question.boxes)),
                    controls(button("Undo", "undo"), button("Clear", "clear"), self._decider()),
                ],
                h.div(".ct-form")[self._ruling(look)],
            ],
        ]

    def _decider(self) -> Node:
        if not self.projector:
            return button("Decide", "rule", main=True)
        if self.revealed:
            return button("Ask again", "hide", data_key="rule", data_press=BACK_KEYS)
        return button("Reveal", "rule", main=True, data_press=FORWARD_KEYS)

    def _ruling(self, look: Look) -> Node:
        try:
            given = (self.text[box.name] for box in self.question.boxes)
            ruling = self.question.rule(*given, rules=self.learner.rules(self.game))
        except Refused as refusal:
            return note("plain" if isinstance(refusal, Incomplete) else "wrong", "", look.say(str(refusal)))
        if self.projector and not self.revealed:
            return [note("plain", "What do you say?", ""), felt(ruling.asked or ruling.table, look)]
        verdict = note("right", look.say(ruling.verdict), [h.p[look.say(why)] for why in ruling.reasons])
        rules = [
            h.details(".ct-note", open=not (at or self.projector))[
                h.summary[f"Rule {rule.number}: {rule.title}"], look.say(rule.text)
            ]
            for at, rule in enumerate(ruling.rules)
        ]
        table = felt(ruling.table, look._replace(glow=ruling.glow))
        if self.projector:
            return [verdict, table, rules[0]]
        writer = controls(toggle("Make this an exercise", "write", self.writing))
        return [verdict, table, rules, writer, self.writing and self._writer(ruling)]

    def _writer(self, ruling: Ruling) -> Node:
        try:
            usual = ruling.exercise()
        except Refused as refusal:
            return note("hint", "", str(refusal))
        return [
            h.p[f"Pupils' answers are marked against this: “{usual.question}”"],
            isinstance(usual.task, Choose) and h.p[f"They choose from: {'; '.join(usual.choices)}."],
            self.entry("question", "The question in your own words", "optional", "link"),
            self.entry("hint", "A hint", "optional", "link"),
            controls(button("Update the link" if self.linked else "Get the link", "link", main=True)),
            self.linked and self._link(ruling),
        ]

    def _link(self, ruling: Ruling) -> Node:
        try:
            path = links.link(ruling.exercise(self.text["question"], self.text["hint"]))
        except Refused as refusal:
            return note("wrong", "", str(refusal))
        return share.addressed(self.host, path, self.fields, "link-site")
