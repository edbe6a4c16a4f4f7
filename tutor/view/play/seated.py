"""A seat at a saved game: making moves, signalling, and hearing from the coach."""

from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from tutor import aluette
from tutor.aluette.signals import SIGNALS, Signal
from tutor.errors import Illegal, Unreadable
from tutor.game import Reason
from tutor.teaching.games import PLAYERS, Deal, GameName, Move, View
from tutor.teaching.play import coach, narration, signalling
from tutor.teaching.play.match import Match
from tutor.teaching.play.slot import Slot
from tutor.teaching.spread import Spread
from tutor.view import moving, pieces
from tutor.view.felt import felt
from tutor.view.look import Look
from tutor.view.pieces import FORWARD_KEYS, button, note
from tutor.view.play import signals
from tutor.view.prose import Prose
from tutor.view.screen import Host, number
from tutor.wording import capital


class Seated(Prose):
    def __init__(self, host: Host, game: GameName, name: str) -> None:
        super().__init__(host)
        self.game = game
        self.slot = Slot(self.learner, game, name)
        self.look = Look()
        self.panel = ""
        self.turn = 0
        """Counts your actions, so that a click meant for an earlier table does nothing."""
        self.beat = 0
        """Counts the moments that have passed; the opponents' eyes follow it."""
        self.clear()

    def clear(self) -> None:
        self.turn += 1
        self.picked: tuple[int, ...] = ()
        self.remark: Node = None
        self.warned: Move | None = None
        self.suggested: Move | None = None

    @property
    def match(self) -> Match:
        if self.slot.match is None:
            raise Unreadable("Start a game first.")
        return self.slot.match

    @property
    def choosing(self) -> Deal | None:
        """The deal in which you are to move, if you are."""
        return self.match.deal if self.match.your_turn else None

    @property
    def seats(self) -> tuple[str, ...]:
        return PLAYERS[self.game] if self.slot.match and self.match.begun else ()

    def keep(self, match: Match) -> None:
        if not self.slot.keep(match):
            self.taken_up()
            raise Unreadable("Your game has moved on in another tab or window, so this table has caught up.")

    def taken_up(self) -> None:
        """The stored game has replaced the one on the table."""
        self.clear()

    def do_refresh(self, _: str) -> None:
        self.look = Look(ordinary=self.learner.ordinary_for(self.game))
        if self.slot.catch_up():
            self.taken_up()

    def once(self, label: Node, action: str, **attributes: Any) -> Node:
        """A button that does nothing if it is pressed twice, or late."""
        return button(label, f"at {self.turn} {action}", **dict[str, Any](data_key=action) | attributes)

    def onward(self, label: Node, action: str) -> Node:
        return self.once(label, action, main=True, data_key="onward", data_press=FORWARD_KEYS)

    def do_at(self, stamped: str) -> None:
        """The action "at 7 undo" calls `on_undo`, if it is still turn 7."""
        turn, verb, argument = (*stamped.split(" ", 2), "", "")[:3]
        if turn == str(self.turn) and (doer := getattr(self, f"on_{verb}", None)):
            doer(argument)

    def on_move(self, text: str) -> None:
        if not (deal := self.choosing):
            return
        view = deal.view(0)
        try:
            move = deal.play(text).moves[-1]
        except Illegal as illegal:
            self.warned = self.suggested = None
            self.remark = note("wrong", "✗ Not allowed.", self.prose(illegal.reason, self.look))
            return
        if self.warns and move != self.suggested and (warning := coach.advice(view).warning(view, move)):
            self.warned, self.suggested = move, None
            self.remark = self.coached("hint", "Think again?", warning)
        else:
            self.make(view, move)

    def do_move(self, text: str) -> None:
        """The buttons for declaring and for the chant, which a second press finds gone."""
        if (deal := self.choosing) and deal.stage in {"declare", "chant"}:
            self.on_move(text)

    def do_pick(self, place: str) -> None:
        if (deal := self.choosing) and deal.stage == "declare":
            picked = moving.toggled(self._marked(deal), number(place, len(deal.hand(0))))
            self.clear()
            self.picked = picked

    def do_declare(self, _: str) -> None:
        if (deal := self.choosing) and deal.stage == "declare":
            self.on_move(moving.declaration(deal.view(0), self._marked(deal)))

    def _marked(self, deal: Deal) -> tuple[int, ...]:
        """The places of the cards that you have picked, or that the coach is speaking of."""
        move = self.warned or self.suggested
        return coach.places_of(deal.view(0), move) if move else self.picked

    def on_insist(self, _: str) -> None:
        if (deal := self.choosing) and (move := self.warned or self.suggested):
            self.make(deal.view(0), move)

    def on_rethink(self, _: str) -> None:
        self.clear()

    def on_suggest(self, _: str) -> None:
        if deal := self.choosing:
            view = deal.view(0)
            move, reason = coach.advice(view).suggest(view)
            self.warned, self.suggested = None, move
            words = narration.move_words(view, move)
            self.remark = self.coached("hint", f"{capital(words)}.", reason)

    @property
    def warns(self) -> bool:
        return True

    def make(self, view: View, move: Move) -> None:
        raise NotImplementedError

    def do_panel(self, name: str) -> None:
        if self.warned:  # a warning hides the panels
            self.clear()
        self.panel = "" if name == self.panel else name

    def do_wait(self, _: str) -> None:
        self.beat += 2

    def do_signal(self, argument: str) -> None:
        """It names who was watching in the frame that was clicked, so a slow page cannot get you caught."""
        if not signalling.allowed(self.match):
            return
        place, *seats = argument.split(" ")
        signal, watching = SIGNALS[number(place, len(SIGNALS))], sorted({number(seat, 4) for seat in seats})
        self.keep(signalling.send(self.match, signal, watching))

    def coached(self, tone: str, title: str, reason: Reason) -> Node:
        look = self.look
        link = reason.lesson and h.a(href=self.host.link(reason.lesson), data_key="lesson")["See the lesson"]
        return note(tone, look.say(title), [self.prose(reason.text, look), " ", link])

    def faces(self, view: aluette.View) -> Mapping[int, Signal | str]:
        """With no timing, a face holds its latest signal until you next move."""
        since = len(self.match.decisions[-1][0].moves) if self.match.decisions else -1
        held = {seat: signal for seat, signal, after in view.signals if after > since}
        return self.gazes() | held

    def gazes(self) -> dict[int, Signal | str]:
        watching = signalling.watchers(self.match, self.beat) if signalling.allowed(self.match) else (1, 3)
        return {seat: "rest" if seat in (2, *watching) else "look-away" for seat in (1, 2, 3)}

    def felt(self, deal: Deal) -> Node:
        seen, look = self.seen(deal)
        assert not isinstance(seen, Spread)
        offered = moving.card_actions(seen) if deal is self.choosing else []
        actions = [action if action.startswith("pick") else f"at {self.turn} {action}" for action in offered]
        actions = actions or [pieces.RESTING] * len(deal.hand(0))
        look = look._replace(actions=actions, picked=self._marked(deal), captions=self.match.setup.relaxed)
        return felt(seen, look._replace(doing=self.faces(seen)) if isinstance(seen, aluette.View) else look)

    def opening(self) -> tuple[Node, Node]:
        """The cut or the draw for partners: its cards, and its story."""
        spread, story = narration.opening(self.match)
        return felt(spread, self.look), note("plain", "", self.prose(story, self.look))

    def talk(self, *parts: Node) -> Node:
        return h.div(class_=["ct-talk", {"ct-warned": bool(self.warned)}])[parts]

    def story(self, lines: Sequence[narration.Line]) -> Node:
        spans = (h.span(class_={"ct-news": news}, data_say=True)[self.look.say(text)] for text, news in lines)
        return h.p(".ct-story")[([span, " "] for span in spans)]

    def prompt(self, view: View) -> Node:
        """What to do now, unless the coach's buttons say it."""
        wanted = not (self.warned or self.suggested)
        return wanted and h.p(".ct-prompt", data_say=True)[narration.asked(view)]

    def move_controls(self, view: View, helper: Node) -> Node:
        """The buttons for your move. `helper` asks the coach."""
        if self.warned:
            again = self.once("Choose again", "rethink", main=True, data_key="help", data_press=FORWARD_KEYS)
            return [again, self.once("Do it anyway", "insist")]
        if self.suggested:
            agree = self.once("Do that", "insist", main=True, data_key="help", data_press=FORWARD_KEYS)
            return [agree, self.once("No thanks", "rethink")]
        buttons = moving.move_buttons(view)
        if view.stage == "declare" and not any(move.verb == "declare" for move in view.legal_moves()):
            del buttons[0]  # only the seven is on offer, so Declare would mislead
        return [buttons, helper]

    def signal_button(self) -> Node:
        wanted = signalling.allowed(self.match)
        return wanted and pieces.toggle("Signal", "panel signals", self.panel == "signals")

    def signalling(self, deal: Deal, watching: Sequence[int]) -> Node:
        """The tray, and with no timing the list of signals seen."""
        if not (isinstance(deal, aluette.Deal) and signalling.allowed(self.match)):
            return None
        relaxed = self.match.setup.relaxed
        return [
            self.panel == "signals" and signals.tray(deal, watching, relaxed),
            relaxed and signals.seen(deal.view(0)),
        ]
