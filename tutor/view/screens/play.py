"""A whole game against the computer, from the set-up to the review of each deal."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.signals import Sent, Signal
from tutor.errors import Refused
from tutor.teaching.games import Deal, Move, View, named
from tutor.teaching.play import narration, signalling
from tutor.teaching.play.coach import Decision, Review, advice
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import PLAYERS, SIDES, Setup, answers_in
from tutor.view.pieces import BACK_KEYS, FORWARD_KEYS, button, controls, note, toggle
from tutor.view.play import panels
from tutor.view.play.chart import chart
from tutor.view.play.seated import Seated, prompt, talk
from tutor.view.screen import Host, number

# In milliseconds.
MOVE, TRICK, GLANCE, SIGNAL, EACH_ACE, JUDGING = 700, 1300, 1100, 1100, 450, 10
LINES = 4


class Screen(Seated):
    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host, named(game), f"{named(game)}-play")
        self.answers = answers_in(dict(parse_qsl(urlsplit(host.page).query)), self.game)
        """What the address or the learner has changed in the set-up."""
        self.flash: Sent | None = None
        self.review: Review | None = None
        self.retry: Decision | None = None
        self.slot.catch_up()
        self.setting_up = not self._is_linked_game()

    def _is_linked_game(self) -> bool:
        """Whether the saved game is the one that the address asks for. Any is, if it asks for none."""
        try:
            return bool(self.slot.match) and self.match.setup.read(self.answers) == self.match.setup
        except Refused:
            return False

    @property
    def query(self) -> dict[str, str]:
        """The parameters of an address that sets up the deal on show."""
        if self.setting_up:
            answers = self._usual() | self.answers
        else:
            match = self.match
            dealer = match.deal.dealer if match.begun > 1 else match.setup.dealer
            answers = replace(match.setup, number=match.number, dealer=dealer).answers
        return {name: answer for name, answer in answers.items() if answer}

    @property
    def seats(self) -> tuple[str, ...]:
        return () if self.setting_up or self.review else super().seats

    @property
    def choosing(self) -> Deal | None:
        return None if self.setting_up else self.retry.deal if self.retry else super().choosing

    @property
    def warns(self) -> bool:
        return not self.retry and self.learner.progress.settings.get("warnings") != "off"

    def taken_up(self) -> None:
        self.clear()
        self.flash = self.review = self.retry = None
        self.setting_up |= self.slot.match is None

    def _move_on(self, match: Match) -> None:
        self.keep(signalling.all_made(match) if match.setup.relaxed else match)

    def _usual(self) -> dict[str, str]:
        return Setup(self.learner.rules(self.game), 0).answers | {"deal": ""}

    def do_start(self, _: str) -> None:
        if self.setting_up:
            usual, given = self._usual(), self.answers | answers_in(self.fields, self.game)
            self.answers = {name: answer for name, answer in given.items() if answer != usual[name]}
            self.keep(Match.new(Setup(self.learner.rules(self.game), 0).read(usual | given)))
            self.answers = {
                name: answer for name, answer in self.answers.items() if name not in {"deal", "dealer"}
            }
            self.beat, self.setting_up = 0, False
            self.taken_up()

    def do_setup(self, state: str) -> None:
        self.setting_up = state == "on" or self.slot.match is None

    def on_deal(self, _: str) -> None:
        self.taken_up()
        self._move_on(self.match.dealt())

    def on_undo(self, _: str) -> None:
        self.taken_up()
        self._move_on(self.match.undone())

    def do_warnings(self, state: str) -> None:
        self.learner.change(lambda progress: progress.with_setting("warnings", state))

    def make(self, view: View, move: Move) -> None:
        if not (decision := self.retry):
            self.clear()
            self._move_on(self.match.play(move))
            return
        self.clear()
        if decision.cost(move):
            fault = advice(view).warning(view, move)
            title = f"To {narration.move_words(view, move)} costs {decision.price(move)}."
            self.remark = (
                self.coached("wrong", title, fault)
                if fault
                else note("wrong", self.look.say(title), "Try another.")
            )
        else:
            self.remark = self.coached("right", "✓ That is better.", advice(view).reason(view, move))

    def do_tick(self, stamp: str) -> None:
        if stamp != f"{self.turn} {self.beat}" or self._delay() is None:
            return
        self.beat += 1
        if self.review:
            self.review = self.review.stepped()
            return
        match, self.flash = signalling.until_seen(self.match)
        if not (self.flash or match.your_turn):
            match, self.remark = match.stepped(), None
        if match is not self.match:
            self._move_on(match)

    def _delay(self) -> int | None:
        """How long until something happens by itself; None if the table waits for you."""
        if self.setting_up or self.retry:
            return None
        if self.review:
            return JUDGING if self.review.waiting else None
        match = self.match
        if not match.playing:
            return None
        if self.flash:
            return SIGNAL + EACH_ACE * self.flash.signal.times
        if match.your_turn:
            return GLANCE if signalling.allowed(match) and not match.setup.relaxed else None
        return (
            TRICK if match.deal.events[-1].kind in {"won", "spoiled", "scored", "dealt", "turned"} else MOVE
        )

    def on_review(self, _: str) -> None:
        if self.match.begun and not self.match.playing:
            self.clear()
            self.review, self.retry = self.review or Review.of(self.match), None

    def on_retry(self, place: str) -> None:
        if self.review:
            self.clear()
            self.retry = self.review.costliest[number(place, len(self.review.costliest))]

    def faces(self, view: aluette.View) -> Mapping[int, Signal | str]:
        if self.match.setup.relaxed or not self.match.playing:
            return super().faces(view)
        return self.gazes() | ({self.flash.seat: self.flash.signal} if self.flash else {})

    def render(self) -> Node:
        if self.setting_up:
            return self._setup()
        if self.retry:
            body = self._retrying(self.retry)
        elif self.review:
            body = self._reviewing(self.review)
        elif self.match.begun:
            body = self._playing(self.match)
        else:
            cards, story = self.opening()
            buttons = controls(self.onward("Deal the cards", "deal"), button("Change the set-up", "setup on"))
            body = [cards, talk(story, self.definition(), buttons)]
        delay = self._delay()
        timer = delay and h.span(hidden=True, data_after=delay, data_then=f"tick {self.turn} {self.beat}")
        return [self._head(self.match), body, timer]

    def _setup(self) -> Node:
        match, usual = self.slot.match, self._usual()
        going = match is not None and match.begun > 0 and not match.game.over
        if self.slot.damage:
            warning = note("wrong", "", f"{self.slot.damage} It is kept as it is unless you replace it.")
        else:
            warning = going and note("hint", "", "You have a game in progress. A new game will replace it.")
        start = "Replace it with a new game" if warning else "Start the game"
        company = "against the computer" if self.game == "bezique" else "with three computer players"
        return [
            h.div(".ct-head")[h.p(".ct-question")[f"Play {self.game.title()} {company}"]],
            panels.form(self.game, usual | self.answers, usual),
            talk(
                warning,
                controls(
                    match is not None and button("Back to your game", "setup off", main=going),
                    button(start, "start", main=not warning, data_press=not warning and FORWARD_KEYS),
                ),
            ),
        ]

    def _head(self, match: Match) -> Node:
        rules = match.setup.rules
        if isinstance(rules, bezique.Rules):
            goal = f"game to {rules.target:,}"
        else:
            goal = "five deals" if rules.game_end == "five_deals" else "first to 5"
        first = "The cut" if self.game == "bezique" else "The draw for partners"
        totals = zip(SIDES[self.game], match.totals, strict=True)
        return h.div(".ct-head.ct-playing")[
            h.p[h.strong[f"Deal {match.begun}" if match.begun else first], f" · no. {match.number} · {goal}"],
            h.p(".ct-totals")[(h.span[side, " ", h.strong[f"{total:,}"]] for side, total in totals)],
        ]

    def _playing(self, match: Match) -> Node:
        deal, view = match.deal, match.deal.view(0)
        story = self.story(narration.told(view, narration.since_your_move(view))[-LINES:])
        if not match.playing:
            said = [self._ending(match)]
            buttons = [self.onward("Review the deal", "review"), self._next(match, main=False)]
        elif match.your_turn:
            said = [self.remark or story, not self.warned and prompt(narration.asked(view))]
            buttons = [self.move_controls(view, self._suggest())]
        else:
            waited = (
                "Nothing to declare."
                if deal.to_move == 0
                else f"{PLAYERS[self.game][deal.to_move or 0]} is thinking…"
            )
            said = [self.remark or story, h.p(".ct-prompt.ct-idle")[waited]]
            buttons = [self._suggest(disabled=True)]
        watching = [
            s for s in signalling.watchers(match, self.beat) if not self.flash or s != self.flash.seat
        ]
        moved = narration.since_your_move(view) > 0
        return [
            self.felt(deal),
            talk(
                h.div(".ct-notes")[said],
                controls(*buttons, self.signal_button()),
                self.definition(),
                self.signals(deal, watching),
                h.div(".ct-tools.ct-menu")[
                    self.once("↶ Undo", "undo", disabled=not moved, data_press=BACK_KEYS),
                    toggle("Score sheet", "panel score", self.panel == "score"),
                    toggle("Cards gone", "panel gone", self.panel == "gone"),
                    toggle(
                        "Warnings", f"warnings {'off' if self.warns else 'on'}", self.warns, data_key="warn"
                    ),
                    button("New game", "setup on"),
                ],
                self.panel == "score" and h.div(".ct-sheet")[panels.score_sheet(match)],
                self.panel == "gone" and h.div(".ct-sheet")[panels.cards_gone(view, self.look)],
            ),
        ]

    def _suggest(self, disabled: bool = False) -> Node:
        return self.once("Suggest", "suggest", disabled=disabled, data_key="help", data_press=FORWARD_KEYS)

    def _ending(self, match: Match) -> Node:
        title = narration.verdict(match) if match.game.over else "The deal is over."
        return note("right" if match.game.winner == 0 else "plain", title, narration.outcome(match.deal))

    def _next(self, match: Match, main: bool) -> Node:
        marks = {"main": main, "data_press": main and FORWARD_KEYS}
        if match.game.over:
            return button("Play again", "setup on", main=main, data_press=marks["data_press"])
        return self.once("Next deal", "deal", **marks)

    def _reviewing(self, review: Review) -> Node:
        match, look, done = self.match, self.look, len(review.judged)
        lessons: Node
        if review.waiting:
            total = done + len(review.waiting)
            lessons = h.label[f"Weighing decision {done + 1} of {total}", h.progress(value=done, max=total)]
        elif review.costliest:
            lessons = h.ol(".ct-decisions", data_say=True)[
                (
                    h.li[
                        h.span[look.say(decision.title), f" That cost {decision.price(decision.move)}."],
                        self.once("Try again", f"retry {place}"),
                    ]
                    for place, decision in enumerate(review.costliest)
                )
            ]
        else:
            lessons = h.p(data_say=True)["None of your decisions cost anything to speak of. Well played!"]
        return [
            h.div(".ct-sheet.ct-review")[
                h.div(".ct-lessons")[
                    h.p(".ct-title")["The decisions that cost most, judged on what you could know"], lessons
                ],
                chart(match),
                h.div[panels.score_sheet(match)],
            ],
            talk(match.game.over and self._ending(match), controls(self._next(match, main=True))),
        ]

    def _retrying(self, decision: Decision) -> Node:
        view = decision.view
        said = self.story([decision.title, "What is better? Nothing you do here changes your game."])
        back = self.once("Back to the review", "review", data_press=BACK_KEYS)
        return [
            self.felt(decision.deal),
            talk(
                h.div(".ct-notes")[self.remark or said, prompt(narration.asked(view))],
                controls(self.move_controls(view, self._suggest()), back),
                self.definition(),
                isinstance(view, aluette.View) and view.rules.signals and panels.signals_seen(view),
            ),
        ]
