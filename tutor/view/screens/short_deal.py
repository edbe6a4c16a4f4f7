"""A prepared short deal, played against the computer."""

from dataclasses import replace

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.scoring import explain_result
from tutor.bezique.pack import brisque_points
from tutor.errors import Illegal, Refused
from tutor.game import added
from tutor.teaching.games import GAMES, Deal, named
from tutor.teaching.short_deals import layout, short_deal
from tutor.view import moving, pieces
from tutor.view.felt import felt
from tutor.view.look import Look
from tutor.view.pieces import BACK_KEYS, FORWARD_KEYS, button, note
from tutor.view.screen import Base, Host, number, seat_names
from tutor.wording import capital, listed

PAUSE = 1100


class Screen(Base):
    def __init__(self, host: Host, game: str, id: str) -> None:
        super().__init__(host)
        self.game = named(game)
        self.short = short_deal(self.game, id)
        self.line: list[Deal] = []
        self.picked: tuple[int, ...] = ()

    def do_refresh(self, _: str) -> None:
        rules = self.learner.rules(self.game)
        if not self.line or self.line[0].rules != rules:
            self.line, self.picked = [self.short.deal(rules)], ()

    @property
    def seats(self) -> tuple[str, ...]:
        return seat_names(self.line[0])

    def do_move(self, move: str) -> None:
        if self.line[-1].to_move == 0:
            try:
                self.line, self.picked = [*self.line, self.line[-1].play(move)], ()
            except Illegal as illegal:
                raise Refused(illegal.reason) from illegal

    def do_pick(self, place: str) -> None:
        self.picked = moving.toggled(self.picked, number(place, len(self.line[-1].hand(0))))

    def do_declare(self, _: str) -> None:
        self.do_move(moving.declaration(self.line[-1].view(0), self.picked))

    def do_tick(self, _: str) -> None:
        if seat := (deal := self.line[-1]).to_move:
            self.line.append(deal.play(GAMES[self.game].choose_move(deal.view(seat), "club")))

    def do_expert(self, _: str) -> None:
        if (deal := self.line[-1]).to_move == 0:
            self.do_move(str(GAMES[self.game].choose_move(deal.view(0), "expert")))

    def do_back(self, _: str) -> None:
        """Takes back your last move, or in projector mode anyone's."""
        yours = [at for at, deal in enumerate(self.line[:-1]) if self.projector or deal.to_move == 0]
        self.line, self.picked = self.line[: max(yours, default=0) + 1], ()

    def do_again(self, _: str) -> None:
        self.line, self.picked = self.line[:1], ()

    def render(self) -> Node:
        deal = self._own_part()
        seen, look = self.seen(deal)
        view, theirs = deal.view(0), bool(deal.to_move)
        # Nothing moves until somebody is watching.
        by_hand = self.projector or len(self.line) == 1
        timer = {"data-after": str(PAUSE), "data-then": "tick"} if theirs and not by_hand else {}
        return [
            h.div(".ct-head")[h.p(".ct-question")[f"{self.short.title}. {self.short.task}"]],
            felt(seen, look._replace(actions=moving.card_actions(view), picked=self.picked)),
            h.div(".ct-talk", timer)[
                h.div(".ct-notes")[self._news(deal), h.p(".ct-prompt")[moving.prompt(view)]],
                pieces.controls(
                    moving.move_buttons(view),
                    theirs and by_hand and button("Play on", "tick", main=True, data_press=FORWARD_KEYS),
                    self.projector
                    and deal.to_move == 0
                    and button(
                        "Reveal the computer's choice", "expert", data_key="tick", data_press=FORWARD_KEYS
                    ),
                    len(self.line) > 1
                    and [button("Take back", "back", data_press=BACK_KEYS), button("Start again", "again")],
                ),
                not self.projector and self._cards(look),
            ],
        ]

    def _own_part(self) -> Deal:
        """The deal without the Bezique tricks won before it was taken up, as it is with real cards."""
        first, deal = self.line[0], self.line[-1]
        if not (isinstance(first, bezique.Deal) and isinstance(deal, bezique.Deal)):
            return deal
        piles = tuple(now[len(then) :] for then, now in zip(first.piles, deal.piles, strict=True))
        ours, theirs = (brisque_points(pile) * (deal.to_move is None) for pile in first.piles)
        return replace(deal, piles=piles, points=added([deal.points, (-ours, -theirs)]))

    def _news(self, deal: Deal) -> Node:
        if isinstance(deal, aluette.Deal):
            if deal.to_move is None:
                return note("right", "The deal is over.", explain_result(deal.winners, deal.rules))
            return None
        if deal.to_move is None:
            last = ", and the 10 for the last trick" * (deal.rules.last_trick == bezique.rules.TRICKS)
            totals = f"You scored {deal.points[0]} and your opponent {deal.points[1]}"
            return note("right", "The deal is over.", f"{totals}. That includes the aces and tens{last}.")
        since = next((len(one.events) for one in self.line[-2::-1] if one.to_move == 0), 0)
        scored = [
            f"{self.seats[event.seat or 0].lower()} scored {event.points} ({event.name})"
            for event in deal.events[since:]
            if event.points
        ]
        return bool(scored) and note("plain", "", f"{capital(listed(scored))}.")

    def _cards(self, look: Look) -> Node:
        rows, facts = layout(self.line[0])
        return h.details(".ct-note", data_key="layout")[
            h.summary(data_key="lay-out")["Lay it out with real cards"],
            (
                h.p[h.strong[label], ": ", ", ".join(look.drawn(card).name for card in cards)]
                for label, cards in rows.items()
            ),
            h.p[facts],
        ]
