"""One deal told from the cut to the score, which stops to ask at each decision."""

from dataclasses import replace

import htpy as h
from htpy import Node

from tutor.bezique import HOUSE
from tutor.teaching.games import Deal, Move, View, named
from tutor.teaching.play import coach, guided, narration, signalling
from tutor.teaching.play.match import Match, is_decision
from tutor.teaching.play.slot import Slot
from tutor.view import pieces
from tutor.view.pieces import FORWARD_KEYS, controls, note
from tutor.view.play.seated import Seated
from tutor.view.screen import Host


class Screen(Seated):
    def __init__(self, host: Host, game: str) -> None:
        self.id = f"{named(game)}-whole-deal"
        super().__init__(host, named(game), self.id)
        self.since = 0
        """The first event that has yet to be told."""

    def clear(self) -> None:
        super().clear()
        self.nudged = False

    @property
    def match(self) -> Match:
        return self.slot.match or guided.begin(self.learner.rules(self.game))

    @property
    def choosing(self) -> Deal | None:
        match = self.match
        return match.deal if match.playing and is_decision(match.deal) else None

    def do_refresh(self, _: str) -> None:
        # Each rule set has a saved deal of its own, so the switch loses neither.
        name = self.id + "-house" * (self.learner.rules(self.game) == HOUSE)
        if name != self.slot.name:
            self.slot = Slot(self.learner, self.game, name)
            self.clear()
        super().do_refresh("")

    def taken_up(self) -> None:
        self.clear()
        self.since = narration.since_your_move(self.match.deal.view(0))

    def _go(self, match: Match, since: int) -> None:
        self.clear()
        self.since, self.beat = since, self.beat + 2
        self.keep(match := guided.to_next_stop(match, since))
        if not (match.playing or self.projector):
            stars = guided.stars(match)
            self.learner.change(lambda progress: progress.with_stars(self.id, stars)._replace(last=self.id))

    def do_deal(self, _: str) -> None:
        if not self.match.begun:
            self._go(self.match.dealt(), 0)

    def on_next(self, _: str) -> None:
        if self.match.playing:
            self._go(self.match, len(self.match.deal.events))

    def on_again(self, _: str) -> None:
        self.clear()
        self.keep(guided.begin(self.learner.rules(self.game)))

    def on_nudge(self, _: str) -> None:
        if deal := self.choosing:
            view = deal.view(0)
            text = coach.nudge(view, coach.advice(view).suggest(view)[0])
            self.clear()
            self.nudged, self.remark = True, note("hint", "Hint.", self.prose(text, self.look))

    def on_suggest(self, _: str) -> None:
        if self.choosing and not self.suggested:
            self.keep(replace(self.match, slips=self.match.slips + 1))
            super().on_suggest("")

    def make(self, view: View, move: Move) -> None:
        ignored, before = move == self.warned, self.match.deal
        self._go(replace(self.match, slips=self.match.slips + ignored).play(move), len(view.events))
        self.remark = None if ignored else self._judged(before, move)

    def _judged(self, deal: Deal, move: Move) -> Node:
        view = deal.view(0)
        best, why = coach.advice(view).suggest(view)
        if move == best:
            return self.coached("right", "✓", why)
        other = narration.move_words(view, best)
        if coach.Decision.judged(deal, move).cost(move):
            return self.coached("hint", f"That is allowed, but it was better to {other}.", why)
        title = f"✓ The coach would {other}, but there is little in it."
        return self.coached("right", title, coach.advice(view).reason(view, move))

    def render(self) -> Node:
        match = self.match
        title = h.p(".ct-question")[f"A whole deal of {self.game.title()}"]
        head = h.div(".ct-head.ct-playing.ct-guided", data_scene=match.begun and "deal")[
            title, pieces.stars(self.learner.progress.stars.get(self.id, 0))
        ]
        if not match.begun:
            cards, story = self.opening()
            damage = self.slot.damage and note("wrong", "", self.slot.damage)
            deal = pieces.button("Deal the cards", "deal", main=True, data_press=FORWARD_KEYS)
            return [head, cards, self.talk(story, self.definition(), damage, controls(deal))]
        view = match.deal.view(0)
        said = [self.remark, self.story(narration.told(view, self.since, fully=True))]
        if not match.playing:
            title_of_end = f"You have played a whole deal: {guided.stars(match)} of 3 stars."
            said = [
                said[1],
                note("right", title_of_end, self.prose(narration.outcome(match.deal), self.look)),
            ]
            test = h.a(".ct-button.ct-main", href=self.host.link(f"{self.game}-test"), data_next=True)
            buttons = [test["Final test →"], self.once("Play it again", "again")]
        elif self.choosing:
            label, action = ("Show me", "suggest") if self.nudged else ("Hint", "nudge")
            said = [self.remark] if self.warned or self.suggested or self.nudged else said
            said.append(self.prompt(view))
            buttons = [
                self.move_controls(view, self.once(label, action, data_key="help", data_press=FORWARD_KEYS))
            ]
        else:
            buttons = [self.onward("Next →", "next")]
        return [
            head,
            self.felt(match.deal),
            self.talk(
                h.div(".ct-notes")[said],
                controls(*buttons, self.signal_button()),
                self.definition(),
                self.signalling(match.deal, signalling.watchers(match, self.beat)),
                match.playing and h.div(".ct-tools.ct-menu")[self.once("Start the deal again", "again")],
            ),
        ]
