"""A demonstration, stepped through forward and back."""

import htpy as h
from htpy import Node

from tutor.teaching.demo import Demo
from tutor.teaching.games import reader_of
from tutor.view import pieces
from tutor.view.felt import felt
from tutor.view.pieces import BACK_KEYS, FORWARD_KEYS, button
from tutor.view.prose import Prose
from tutor.view.screen import Host, number, open_hands, seat_names


class Screen(Prose):
    def __init__(self, host: Host, demo: Demo) -> None:
        super().__init__(host)
        self.demo = demo
        self.step = 0

    @property
    def seats(self) -> tuple[str, ...]:
        return seat_names(self.demo.positions[self.step])

    @property
    def usually_open(self) -> frozenset[int]:
        return open_hands(self.demo.show)

    def do_step(self, step: str) -> None:
        self.step = number(step, len(self.demo.steps))

    def do_next(self, _: str) -> None:
        self.step = min(self.step + 1, len(self.demo.steps) - 1)

    def do_back(self, _: str) -> None:
        self.step = max(self.step - 1, 0)

    def render(self) -> Node:
        step, position, steps = (
            self.demo.steps[self.step],
            self.demo.positions[self.step],
            len(self.demo.steps),
        )
        seen, look = self.seen(position, self.demo.show)
        look = look._replace(glow=reader_of(position.rules).cards(step.glow), captions=True)
        last = self.step == steps - 1
        return [
            h.div(".ct-head")[
                h.p(".ct-question")[look.say(self.demo.title)],
                steps > 1 and h.span(".ct-steps")[f"Step {self.step + 1} of {steps}"],
            ],
            felt(seen, look),
            h.div(".ct-talk")[
                h.div(".ct-notes")[pieces.note("plain", "", self.prose(step.caption, look))],
                self.definition(),
                steps > 1
                and pieces.controls(
                    button("← Back", "back", disabled=not self.step, data_press=BACK_KEYS),
                    button("Watch again", "step 0", data_key="next")
                    if last
                    else button("Next →", "next", main=True, data_press=FORWARD_KEYS),
                ),
            ],
        ]

    def folded(self) -> Node:
        later = self.demo.steps[1:]
        return (
            bool(later)
            and h.details[h.summary["The next steps"], h.ol(start=2)[(h.li[s.caption] for s in later)]]
        )
