"""The referee's boxes, which are filled by typing or by picking from the pack."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.rules import SEAT_NAMES
from tutor.cards import FRENCH_SUITS, SPANISH_SUITS, Card
from tutor.errors import Refused
from tutor.teaching.games import named, reader_of
from tutor.teaching.referee.bezique_score import SIDES, scores
from tutor.teaching.referee.questions import BRISQUES, QUESTIONS, TRUMPS, Box
from tutor.view import pieces
from tutor.view.bezique_felt import SUIT_SIGNS
from tutor.view.look import Look
from tutor.view.pieces import button, controls, toggle
from tutor.view.screen import Base, Host, number
from tutor.wording import capital

PICKERS = {
    "bezique": tuple(dict.fromkeys(bezique.PACK)),
    "aluette": tuple(Card(rank, suit) for suit in SPANISH_SUITS for rank in aluette.pack.RANKS),
}
BOXES = {box.name for asked in QUESTIONS.values() for one in asked for box in one.boxes}
TYPED = BOXES | {"question", "hint"}
UNDOS = 50


class Boxes(Base):
    def __init__(self, host: Host, game: str = "bezique") -> None:
        self.text = dict.fromkeys(TYPED, "")
        self.earlier: deque[dict[str, str]] = deque(maxlen=UNDOS)
        self.edits = 0
        self.writing = self.linked = self.revealed = False
        super().__init__(host)
        self.do_game(game)

    @property
    def fields(self) -> Mapping[str, Any]:
        return self._fields

    @fields.setter
    def fields(self, fields: Mapping[str, Any]) -> None:
        # A quick second tap sends a box as it was before the first, so only a box that was edited counts.
        self._fields = fields
        edited = (name for name in TYPED & fields.keys() if fields[name] != fields.get(f"was-{name}"))
        self._edit({name: str(fields[name]) for name in edited})

    def _edit(self, changes: Mapping[str, str]) -> None:
        if (text := self.text | dict(changes)) != self.text:
            self.earlier.append(self.text)
            self.text, self.edits = text, self.edits + 1
            self.revealed = self.revealed and not BOXES & changes.keys()

    def do_game(self, game: str) -> None:
        self.game = named(game)
        self.do_ask("0")

    def do_ask(self, place: str) -> None:
        self.question = QUESTIONS[self.game][number(place, len(QUESTIONS[self.game]))]
        self.box = next(box for box in self.question.boxes if box.example)
        self.writing = self.linked = self.revealed = False

    def do_box(self, place: str) -> None:
        self.box = self.question.boxes[number(place, len(self.question.boxes))]

    def do_set(self, choice: str) -> None:
        name, _, value = choice.partition(" ")
        self._edit({name: value})

    def do_add(self, thing: str) -> None:
        box, before = self.box, self.text[self.box.name].strip()
        if box.holds == "card":
            before, self.box = "", self.question.boxes[-1]
        gap = ", " if box.holds in {"scores", "winners"} else " "
        self._edit({box.name: before + gap * bool(before and thing != ";") + thing})

    def do_undo(self, _: str) -> None:
        if self.earlier:
            self.text, self.revealed = self.earlier.pop(), False

    def do_clear(self, _: str) -> None:
        self._edit({box.name: "" for box in self.question.boxes if box is not TRUMPS})
        self.do_ask(str(QUESTIONS[self.game].index(self.question)))

    def entry(self, name: str, label: str, example: str, action: str) -> Node:
        plain = (
            {"autocapitalize": "off", "autocomplete": "off", "spellcheck": "false"}
            if action == "rule"
            else {}
        )
        return h.label(".ct-field")[
            label,
            h.input(
                plain, type="text", name=name, value=self.text[name], placeholder=example, data_act=action
            ),
            h.input(type="hidden", name=f"was-{name}", value=self.text[name]),
        ]

    def box_field(self, place: int, box: Box, look: Look) -> Node:
        label = box.label.format(last=self.learner.bezique_rules.last_trick)
        if box.example:
            several = sum(bool(other.example) for other in self.question.boxes) > 1
            pick = several and toggle("Pick", f"box {place}", box is self.box, aria_label=f"Pick: {label}")
            typed = h.div(".ct-entry")[self.entry(box.name, label, look.say(box.example), "rule"), pick]
            return [typed, box is self.box and self._picker(look)]
        suits = {name: f"{SUIT_SIGNS[suit]}\ufe0e {capital(name)}" for suit, name in FRENCH_SUITS.items()}
        choices = suits if box is TRUMPS else {side: capital(side) for side in SIDES}
        return h.div(".ct-field.ct-choice.ct-fixed", role="group", aria_label=label)[
            label,
            controls(
                [
                    toggle(said, f"set {box.name} {one}", one == self.text[box.name])
                    for one, said in choices.items()
                ]
            ),
        ]

    def _picker(self, look: Look) -> Node:
        if self.box.holds in {"scores", "winners"}:
            names = scores(self.learner.bezique_rules) if self.game == "bezique" else (*SEAT_NAMES, "spoiled")
            return h.div(".ct-choice")[
                controls([button(capital(name), f"add {name.lower()}") for name in names])
            ]
        cards = [
            card
            for card in PICKERS[self.game]
            if self.box is not BRISQUES or bezique.pack.brisque_points([card])
        ]
        codes = (
            card.rank + SUIT_SIGNS[card.suit] if card.french else card for card in map(look.drawn, cards)
        )
        look = look._replace(actions=[f"add {code}" for code in codes], glow=self._given())
        return [
            h.div(class_=["ct-picker", f"ct-of-{self.game}"], role="group", aria_label="The pack")[
                (pieces.card(card, look, f"pack-{card}", place) for place, card in enumerate(cards))
            ],
            self.box.holds == "melds" and controls(button("Next meld", "add ;")),
        ]

    def _given(self) -> Sequence[Card]:
        try:
            return reader_of(self.learner.rules(self.game)).cards(self.text[self.box.name])
        except Refused:
            return ()
