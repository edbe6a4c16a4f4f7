"""A whole game against the computer, from the set-up to the review of each deal."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.signals import Sent, Signal
from tutor.game import Reason
from tutor.teaching.games import PLAYERS, Deal, Move, View, named
from tutor.teaching.play import narration, signalling
from tutor.teaching.play.coach import Decision, Review, advice, nudge
from tutor.teaching.play.match import Match
from tutor.teaching.play.narration import Line
from tutor.teaching.play.setup import SIDES
from tutor.view.pieces import BACK_KEYS, FORWARD_KEYS, button, controls, note, toggle
from tutor.view.play import panels, signals
from tutor.view.play.lobby import Lobby
from tutor.view.play.review import review_page
from tutor.view.screen import Host, number

# In milliseconds.
MOVE, TRICK, GLANCE, SIGNAL, EACH_ACE, JUDGING = 700, 1300, 1100, 1100, 450, 10
PAUSES_AFTER = {"won", "spoiled", "scored", "dealt", "turned"}
LINES = 4


class Screen(Lobby):
    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host, named(game))
        self.flash: Sent | None = None
        """The signal on show for this moment."""
        self.silent: Deal | None = None
        """The last position found to have no more signals to show."""
        self.review: Review | None = None
        self.retry: Decision | None = None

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
            title = f"✗ To {narration.move_words(view, move)} costs {decision.price(move)}."
            hint = Reason("nudge", nudge(view, advice(view).suggest(view)[0]), "")
            self.remark = self.coached("wrong", title, fault or hint)
        else:
            self.remark = self.coached("right", "✓ That is better.", advice(view).reason(view, move))

    def do_tick(self, stamp: str) -> None:
        self.do_refresh("")  # another tab may have made this move already
        if stamp != f"{self.turn} {self.beat}" or self._delay() is None:
            return
        self.beat += 1
        if self.review:
            self.review = self.review.stepped()
            return
        match, self.flash = signalling.until_seen(self.match)
        if not self.flash:
            self.silent = match.deal
            match = match if match.your_turn else match.stepped()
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
        if not match.your_turn:
            return TRICK if match.deal.events[-1].kind in PAUSES_AFTER else MOVE
        timed = signalling.allowed(match) and not match.setup.relaxed
        return GLANCE if timed and (self.panel == "signals" or match.deal is not self.silent) else None

    def on_review(self, _: str) -> None:
        if self.match.begun and not self.match.playing:
            self.clear()
            self.review, self.retry = self.review or Review.of(self.match), None

    def on_retry(self, place: str) -> None:
        if self.review:
            self.clear()
            self.retry = self.review.costliest[number(place, len(self.review.costliest))]

    def faces(self, view: aluette.View) -> Mapping[int, Signal | str]:
        if not self.match.playing:
            return dict.fromkeys((1, 2, 3), "rest")
        if self.match.setup.relaxed:
            return super().faces(view)
        return self.gazes() | ({self.flash.seat: self.flash.signal} if self.flash else {})

    def render(self) -> Node:
        if self.setting_up:
            return self.set_up_page()
        if self.retry:
            body = self._retrying(self.retry)
        elif self.review:
            body = self._reviewing(self.match, self.review)
        elif self.match.begun:
            body = self._playing(self.match)
        else:
            cards, story = self.opening()
            buttons = controls(self.onward("Deal the cards", "deal"), button("Change the set-up", "setup on"))
            body = [cards, self.talk(story, self.definition(), buttons)]
        delay = self._delay()
        timer = delay and h.span(hidden=True, data_after=delay, data_then=f"tick {self.turn} {self.beat}")
        return [self._head(self.match), body, timer]

    def _head(self, match: Match) -> Node:
        rules = match.setup.rules
        if isinstance(rules, bezique.Rules):
            goal = f"game to {rules.target:,}"
        else:
            goal = "five deals" if rules.game_end == "five_deals" else "first to 5"
        first = "The cut" if self.game == "bezique" else "The draw for partners"
        stage = f"Deal {len(match.past) + 1}" if match.begun else first
        totals = zip(SIDES[self.game], match.totals, strict=True)
        scene = f"{stage} {'retry' if self.retry else 'review' if self.review else 'table'}"
        return h.div(".ct-head.ct-playing", data_scene=scene)[
            h.p[h.strong[stage], f" · no. {match.number} · {goal}"],
            h.p(".ct-totals")[(h.span[side, " ", h.strong[f"{total:,}"]] for side, total in totals)],
        ]

    def _playing(self, match: Match) -> Node:
        deal, view = match.deal, match.deal.view(0)
        lines = narration.told(view, narration.since_your_move(view))
        story = self.story(lines if match.setup.relaxed else lines[-LINES:])
        if not match.playing:
            said = [self.story(lines[-LINES:]), self._ending(match)]
            buttons = [self.onward("Review the deal", "review"), self._next(match, main=False)]
        elif match.your_turn:
            said = [self.remark or story, self.prompt(view)]
            buttons = [self.move_controls(view, self._suggest())]
        else:
            name = PLAYERS[self.game][deal.to_move or 0]
            waited = f"{name} is thinking…" if deal.to_move else "You have nothing to declare."
            said = [story, h.p(".ct-prompt.ct-idle")[waited]]
            buttons = [self._suggest(resting=True)]
        signaller = self.flash and self.flash.seat
        watching = [seat for seat in signalling.watchers(match, self.beat) if seat != signaller]
        return [
            self.felt(deal),
            self.talk(
                h.div(".ct-notes")[said],
                controls(*buttons, self.signal_button()),
                self.definition(),
                self.signalling(deal, watching),
                self._menu(match),
                self.panel == "score" and h.div(".ct-pad")[panels.score_sheet(match)],
                self.panel == "gone" and h.div(".ct-pad")[panels.cards_gone(view, self.look)],
            ),
        ]

    def _menu(self, match: Match) -> Node:
        warns = self.warns
        return h.div(".ct-tools.ct-menu")[
            self.once("↶ Undo", "undo", disabled=not match.decisions, data_press=BACK_KEYS),
            toggle("Score sheet", "panel score", self.panel == "score"),
            toggle("Cards gone", "panel gone", self.panel == "gone"),
            toggle("Warnings", f"warnings {'off' if warns else 'on'}", warns, data_key="warn"),
            button("New game", "setup on"),
        ]

    def _suggest(self, resting: bool = False) -> Node:
        # A disabled button would drop the keyboard's focus while the others play.
        idle = resting and "true"
        return self.once("Suggest", "suggest", aria_disabled=idle, data_key="help", data_press=FORWARD_KEYS)

    def _ending(self, match: Match) -> Node:
        title = narration.verdict(match) if match.over else "The deal is over."
        outcome = self.prose(narration.outcome(match.deal), self.look)
        return note("right" if match.winner == 0 else "plain", title, outcome)

    def _next(self, match: Match, main: bool) -> Node:
        keys = main and FORWARD_KEYS
        if match.over:
            return button("Play again", "setup on", main=main, data_key="again", data_press=keys)
        return self.once("Next deal", "deal", main=main, data_press=keys)

    def _reviewing(self, match: Match, review: Review) -> Node:
        return [
            review_page(match, review, self.look, lambda place: self.once("Try again", f"retry {place}")),
            self.talk(
                match.over and self._ending(match), self.definition(), controls(self._next(match, main=True))
            ),
        ]

    def _retrying(self, decision: Decision) -> Node:
        view = decision.view
        said = self.story(
            [Line(decision.title, news=True), Line("What is better? This will not change your game.")]
        )
        back = self.once("Back to the review", "review", data_press=BACK_KEYS)
        return [
            self.felt(decision.deal),
            self.talk(
                h.div(".ct-notes")[self.remark or said, self.prompt(view)],
                controls(self.move_controls(view, self._suggest()), back),
                self.definition(),
                isinstance(view, aluette.View) and view.rules.signals and signals.seen(view),
            ),
        ]
