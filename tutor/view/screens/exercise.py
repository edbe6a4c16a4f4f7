"""An exercise: ask, judge, explain, hint."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from tutor.aluette.signals import Signal
from tutor.cards import Card, places_among, written
from tutor.errors import Unreadable
from tutor.teaching.attempt import Attempt, hint_ladder
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option, Order, Outcome, Play, Select
from tutor.view import art, moving, pieces
from tutor.view.felt import felt
from tutor.view.look import Look
from tutor.view.pieces import BACK_KEYS, FORWARD_KEYS, button, note
from tutor.view.prose import Prose
from tutor.view.screen import Host, number, open_hands, seat_names

TITLES = {Outcome.RIGHT: "✓ Right!", Outcome.WRONG: "✗ Not quite.", Outcome.ILLEGAL: "✗ Not allowed."}


class Screen(Prose):
    """Drills and tests subclass this: they call `ask`, and override what is recorded and what is offered."""

    def __init__(self, host: Host, exercise: Exercise) -> None:
        super().__init__(host)
        self.ask(exercise)

    def ask(self, exercise: Exercise) -> None:
        self.attempt = Attempt(exercise)
        self.picked: tuple[int, ...] = ()

    @property
    def exercise(self) -> Exercise:
        return self.attempt.exercise

    @property
    def seats(self) -> tuple[str, ...]:
        return seat_names(self.exercise.position)

    @property
    def usually_open(self) -> frozenset[int]:
        return open_hands(self.exercise.show)

    def do_move(self, answer: str) -> None:
        before, self.attempt = self.attempt, self.attempt.answer(answer)
        if isinstance(self.exercise.task, Play) or (
            isinstance(self.exercise.task, Order) and not self.solved
        ):
            self.picked = ()
        first_miss = self.attempt.mistakes and not before.mistakes
        if (first_miss or (self.solved and not before.solved)) and not self.projector:
            self.record()

    @property
    def solved(self) -> bool:
        return self.attempt.solved

    def record(self) -> None:
        """Saves a first miss, or a success."""
        exercise, stars = self.exercise, self.attempt.stars
        rule = f"{exercise.game}/{exercise.rule}"
        if stars:
            self.learner.change(
                lambda progress: (
                    (progress.with_answer(rule, True) if stars == 3 else progress)
                    .with_stars(exercise.id, stars)
                    ._replace(last=exercise.lesson or progress.last)
                )
            )
        elif exercise.rule:
            self.learner.change(lambda progress: progress.with_answer(rule, False))

    def do_choose(self, place: str) -> None:
        self.do_move(self.exercise.choices[number(place, len(self.exercise.choices))])

    def do_pick(self, place: str) -> None:
        if not self.attempt.finished:
            self.picked = moving.toggled(self.picked, number(place, len(self._offered())))

    def do_declare(self, _: str) -> None:
        if not (self.attempt.finished or isinstance(position := self.attempt.position, Spread)):
            self.do_move(moving.declaration(position.view(0), self.picked))

    def do_check(self, _: str) -> None:
        cards = self._offered()
        if not self.picked:
            raise Unreadable("First pick some cards on the table.")
        if isinstance(self.exercise.task, Order) and len(self.picked) < len(cards):
            raise Unreadable(f"Give all {len(cards)} cards a place first.")
        self.do_move(written(cards[place] for place in self.picked))

    def do_hint(self, count: str) -> None:
        self.attempt = self.attempt.hinted(number(count, 99))

    def do_reveal(self, _: str) -> None:
        self.attempt, task = self.attempt.reveal(), self.exercise.task
        chosen = task.answer if isinstance(task, Select | Order) else ()
        self.picked = places_among(chosen, self._offered())

    def do_again(self, _: str) -> None:
        self.attempt, self.picked = self.attempt.again(), ()

    def _offered(self) -> Sequence[Card]:
        position = self.attempt.position
        return position.cards if isinstance(position, Spread) else position.hand(0)

    def render(self) -> Node:
        attempt, task = self.attempt, self.exercise.task
        seen, look = self.seen(attempt.consequence or attempt.position, self.exercise.show)
        look = look._replace(picked=self.picked, numbered=isinstance(task, Order), captions=attempt.finished)
        buttons: list[Node] = []
        prompt = ""
        if attempt.finished:
            pass
        elif isinstance(task, Choose):
            look = look._replace(conceal=task.conceal)
        elif isinstance(task, Play):
            view = (attempt.line[-1] if attempt.line else task.deal).view(0)
            actions = moving.card_actions(view)
            if attempt.consequence:  # the cards still in hand stay live, as a fresh try
                actions = [actions[at] for at in places_among(attempt.consequence.hand(0), view.hand)]
                buttons = [button("Take it back", "back", main=True)]
            look, prompt = look._replace(actions=actions), moving.prompt(view)
            buttons += moving.move_buttons(view)
        else:
            look = look._replace(actions=[f"pick {place}" for place in range(len(self._offered()))])
            prompt = "Pick the cards one by one, in order" if look.numbered else "Pick your cards"
            prompt, buttons = f"{prompt}, then press Check.", [button("Check", "check", main=True)]
        return [
            h.div(".ct-top")[
                self.heading(),
                h.div(".ct-head")[
                    h.p(".ct-question")[self.prose(self.exercise.question, look)], self.badge()
                ],
            ],
            felt(seen, look),
            h.div(".ct-talk")[
                isinstance(task, Choose) and self._options(task, look),
                self._notes(look, prompt or "Pick an answer."),
                self.definition(),
                pieces.controls(*buttons, self.helpers()),
            ],
        ]

    def do_back(self, _: str) -> None:
        self.attempt = self.attempt.back()

    def heading(self) -> Node:
        return None

    def remark(self) -> Node:
        """Shown before the verdict."""
        return None

    def badge(self) -> Node:
        return pieces.stars(self.learner.progress.stars.get(self.exercise.id, 0))

    def helpers(self) -> Node:
        """The buttons for hints and the solution, or for what comes after."""
        attempt = self.attempt
        if attempt.finished:
            label = "Ask again" if self.projector else "Now you try" if attempt.revealed else "Start again"
            return button(label, "again", main=attempt.revealed, data_next=True, data_press=BACK_KEYS)
        more = attempt.hints < len(hint_ladder(self.exercise))
        hint = "Another hint" if attempt.hints else "Hint"
        reveal = "Reveal" if self.projector else "Show me"
        return [
            more and button(hint, f"hint {attempt.hints + 1}", data_key="help"),
            (self.projector or not more)
            and button(reveal, "reveal", data_key="reveal" if more else "help", data_press=FORWARD_KEYS),
        ]

    def _notes(self, look: Look, prompt: str) -> Node:
        attempt, verdict = self.attempt, self.attempt.verdict
        hints = () if attempt.finished else hint_ladder(self.exercise)[: attempt.hints]
        said: Node
        if verdict is None:
            said = not hints and h.p(".ct-prompt")[prompt]
        else:
            title = "The answer." if attempt.revealed else TITLES.get(verdict.outcome, "")
            title = "✓ Good. Play on." if verdict and not attempt.finished else title
            said = note("right" if verdict else "wrong", title, self.prose(verdict.reason, look))
        return h.div(".ct-notes")[
            self.remark(),
            said,
            (note("hint", f"Hint {at}.", self.prose(hint, look)) for at, hint in enumerate(hints, 1)),
        ]

    def _options(self, task: Choose, look: Look) -> Node:
        buttons = []
        for place, option in enumerate(task.options):
            tried = option.text in self.attempt.answers
            mark = tried and h.span(".ct-badge")["✓" if option.right else "✗"]
            buttons.append(
                button(
                    [_picture(option, look), mark],
                    f"choose {place}",
                    class_=[
                        "ct-button ct-option",
                        {"ct-pictured": option.picture, "ct-right" if option.right else "ct-wrong": tried},
                    ],
                    aria_label=str(option.picture) if isinstance(option.picture, Signal) else None,
                    disabled=self.attempt.finished,
                )
            )
        return h.div(".ct-options", role="group", aria_label="Answers")[buttons]

    def folded(self) -> Node:
        exercise = self.exercise
        shown = Attempt(exercise).reveal().verdict
        return [
            (
                h.details[h.summary[f"Hint {at}"], h.p[hint]]
                for at, hint in enumerate(hint_ladder(exercise), 1)
            ),
            h.details[h.summary["Solution"], h.p[h.strong[exercise.solution], ". ", shown and shown.reason]],
        ]


def _picture(option: Option, look: Look) -> Node:
    match option.picture:
        case Signal() as signal:
            return pieces.face("You", 0, signal, Look())
        case Card() as card:
            return [h.span(".ct-card")[art.card(look.drawn(card))], pieces.option_label(option, look)]
    return look.say(option.text)
