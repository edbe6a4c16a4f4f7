"""Each kind of reason is checked against the rules, with none of the code that chose it."""

import re
from collections import Counter
from functools import cached_property
from itertools import product
from random import Random

import pytest

from tutor.aluette import PACK, Deal, Move, card, choose_move, position
from tutor.aluette.pack import NAMED, STRENGTH, best, called
from tutor.aluette.players.advice import reason, suggest, values, warning
from tutor.aluette.rules import SEATS, chanters
from tutor.aluette.scoring import in_front, result
from tutor.errors import Refused
from tutor.wording import counted

LESSONS = {
    f"aluette-{name}" for name in ("ranking", "chant", "tricks", "winner", "mordienne", "signals", "tactics")
}
CARD_NAMES = {called(card).lower(): card for card in PACK}
ANY_CARD = re.compile("|".join(CARD_NAMES))
MORE = 3
"""How many of the remaining tricks are tried every way. The last one tried takes the rest too."""


class Claim:
    def __init__(self, view, move, said):
        self.view, self.card, self.text, self.cards = view, move.card, said.text, said.cards
        self.me, self.partner = view.seat, (view.seat + 2) % 4
        self.table, self.holder = view.trick.cards, view.trick.winner
        self.last, self.left = len(self.table) == 3, 9 - len(view.tricks)
        self.other = said.cards[-1] if said.cards else None
        self.named = tuple(card for card in view.hand if card in NAMED)
        self.draws = chanters(view.dealer, view.rules)

    def after(self, card):
        place = best([*self.table, card])
        return None if place is None else (self.view.trick.leader + place) % 4

    @cached_property
    def taker(self):
        return self.after(self.card)

    @property
    def tops(self):
        return self.taker == self.me

    @cached_property
    def who(self):
        """The opponent whom the text names."""
        (step,) = [step for step, side in ((1, "your left"), (3, "your right")) if side in self.text]
        return (self.me + step) % 4

    def tricks(self, seat):
        return self.view.winners.count(seat)

    def front(self, *takers):
        return in_front([*self.view.winners, *takers])

    def sure(self, card):
        return self.after(card) == self.me and (self.last or self.unbeatable(card))

    def unbeatable(self, card):
        return all(STRENGTH[card] > STRENGTH[other] for other in self.view.unseen)

    def scores(self, *takers):
        """Every score, ours first, that can follow if the next tricks go to `takers`."""
        found, rest = set(), self.left - len(takers)
        for ending in product((*SEATS, None), repeat=min(rest, MORE)):
            winners = [*self.view.winners, *takers, *ending, *ending[-1:] * (rest - MORE)]
            points = result(winners, self.view.rules).points
            found.add((points[self.me % 2], points[1 - self.me % 2]))
        return found

    def wins(self, taker, side=0):
        return all(score[side] for score in self.scores(taker))

    def can_run(self, seat):
        return result([*self.view.winners, *[seat] * self.left], self.view.rules)[:2] == (seat, True)

    def on_a_run(self, seat):
        return self.can_run(seat) and self.view.winners[-1] == seat

    def beaten(self):
        return self.other in self.table and all(STRENGTH[c] <= STRENGTH[self.other] for c in self.table)

    def spoils(self):
        hedged = self.last or "unless" in self.text
        return self.taker is None and self.holder == self.who and self.beaten() and hedged

    def saves(self):
        return self.other in self.view.hand and STRENGTH[self.other] > STRENGTH[self.card]

    def under_partner(self):
        return self.taker == self.partner and self.beaten()

    def holds_named(self):
        return self.cards == self.named and f"hold {counted(len(self.named), 'named card')}" in self.text

    def in_best_nine(self):
        return sum(STRENGTH[held] >= STRENGTH[self.card] for held in self.view.hand) <= 9

    def signalled(self):
        return any(s.seat == self.partner and s.signal.means == self.other for s in self.view.signals)


REASONS = {
    "general": lambda c: "allowed" in c.text,
    "refuse": lambda c: c.holds_named() and any((seat - c.me) % 2 for seat in c.draws),
    "chant-for-you": lambda c: c.holds_named() and c.me in c.draws,
    "chant-for-partner": lambda c: c.holds_named() and c.partner in c.draws,
    "discard-low": lambda c: not c.in_best_nine(),
    "last-card": lambda c: c.view.hand == (c.card,),
    "decided": lambda c: c.scores() == {(1, 0) if c.text.startswith("Your") else (0, 1)},
    "go-for-mordienne": lambda c: c.tops and c.can_run(c.me),
    "block-mordienne": lambda c: c.tops and c.on_a_run(c.who),
    "clinch": lambda c: c.tops and c.wins(c.me),
    "pool-mine": lambda c: c.tops and c.holder == c.partner and c.tricks(c.me) > c.tricks(c.partner),
    "go-in-front": lambda c: (
        c.tops and c.front() != c.me == c.front(c.me) and counted(c.tricks(c.me) + 1, "trick") in c.text
    ),
    "win-cheaply": lambda c: (
        c.last and c.tops and all(STRENGTH[h] >= STRENGTH[c.card] for h in c.view.hand if c.after(h) == c.me)
    ),
    "stop-opponent": lambda c: c.tops and c.beaten() and c.holder == c.who == c.front(c.who),
    "sure-trick": lambda c: c.sure(c.card),
    "third-high": lambda c: c.tops and len(c.table) == 2,
    "stay-in-front": lambda c: c.tops and c.front() == c.me,
    "beat": lambda c: c.tops and c.beaten() and (c.holder - c.me) % 2,
    "draw-out": lambda c: c.tops and not c.last and c.saves(),
    "best-card": lambda c: c.tops and not c.last and STRENGTH[c.card] == max(map(STRENGTH.get, c.view.hand)),
    "take": lambda c: c.sure(c.card) and counted(c.tricks(c.me) + 1, "trick") in c.text,
    "spoil-mordienne": lambda c: c.spoils() and c.on_a_run(c.who),
    "spoil": Claim.spoils,
    "help-mordienne": lambda c: c.under_partner() and c.on_a_run(c.partner),
    "pool-partner": lambda c: c.under_partner() and c.tricks(c.partner) > c.tricks(c.me),
    "leave-to-partner": Claim.under_partner,
    "wait-for-mordienne": lambda c: (
        not c.tops and not c.tricks(c.me) and len(c.named) > 2 and c.can_run(c.me)
    ),
    "cannot-win": lambda c: (
        c.beaten()
        and all(c.after(held) != c.me and STRENGTH[held] >= STRENGTH[c.card] for held in c.view.hand)
    ),
    "trust-signal": lambda c: c.signalled() and c.other in c.view.unseen and len(c.table) < 2,
    "duck": lambda c: c.saves() and c.taker == c.who != c.front(c.who),
    "leave-spoiled": lambda c: c.saves() and c.last and c.taker is None,
    "early-low": lambda c: c.saves() and len(c.table) < 2 and c.card.rank.isdigit() and c.card not in NAMED,
    "top-cheaply": lambda c: c.saves() and c.tops,
    "save": Claim.saves,
    "all-equal": lambda c: len({STRENGTH[held] for held in c.view.hand}) == 1,
    "unblock": lambda c: c.other in c.view.hand and STRENGTH[c.other] < STRENGTH[c.card],
}
WARNINGS = {
    "chant-when-strong": lambda c: c.holds_named() and len(c.named) > 2,
    "discard-high": lambda c: c.in_best_nine() and STRENGTH[c.other] < STRENGTH[c.card],
    "loses-deal": lambda c: c.last and c.wins(c.taker, 1) and not c.wins(c.after(c.other), 1),
    "misses-deal": lambda c: c.last and c.wins(c.after(c.other)) and not c.wins(c.taker),
    "takes-partners": lambda c: c.holder == c.partner != c.taker and ("spoil" in c.text) == (c.taker is None),
    "wasted": lambda c: c.card in NAMED and not c.tops and STRENGTH[c.cards[1]] > STRENGTH[c.card],
    "overpays": lambda c: c.sure(c.other) and STRENGTH[c.other] < STRENGTH[c.card],
    "allows-mordienne": lambda c: c.taker == c.who != c.after(c.other) and c.on_a_run(c.who),
    "gives-trick": lambda c: (
        c.last and c.taker == c.who and c.after(c.other) == (None if "spoil" in c.text else c.me)
    ),
    "too-early": lambda c: c.card in NAMED and len(c.table) < 2 and len(c.view.tricks) < 4,
}


def check(claims, view, move, said):
    claim = Claim(view, move, said)
    assert claims[said.kind](claim), (view, move, said)
    if "takes the trick" in said.text or "Nobody else can beat" in said.text:
        assert claim.sure(move.card), (view, move, said)
    named = {CARD_NAMES[name] for name in ANY_CARD.findall(said.text.lower())}
    assert named <= set(said.cards)
    known = {*view.hand, *view.trick.cards}
    assert set(said.cards[:-1] if said.kind == "trust-signal" else said.cards) <= known
    assert said.lesson in LESSONS
    assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)?", said.text), said.text


@pytest.fixture(scope="module")
def views(deals):
    return [deal.view(deal.to_move) for deal in deals]


def test_every_reason_is_true(views):
    equal = position(hand="4-cups 4-coins", winners="0 0 1 3 x 2 1", trick="3-swords 4-swords 3-batons")
    kinds = set()
    for view in [*views, equal.view(0)]:
        for move in view.legal_moves():
            check(REASONS, view, move, said := reason(view, move))
            kinds.add(said.kind)
    assert kinds == set(REASONS)


def test_every_warning_is_true(views):
    strong = position(hand="3-coins 3-cups 2-coins 2-cups 9-cups 4-cups 5-cups 6-cups 7-cups", stage="chant")
    close = position(hand="jack-cups 4-cups", winners="0 0 1 3 x 2 1", trick="5-cups 6-cups 7-cups")
    kinds = set()
    for view in [*views, strong.view(0), close.view(0)]:
        for move in view.legal_moves():
            if said := warning(view, move):
                check(WARNINGS, view, move, said)
                kinds.add(said.kind)
    assert kinds == set(WARNINGS)


def test_suggestions_are_the_experts_concrete_and_never_warned_of(views):
    kinds = Counter()
    for view in views:
        if len(view.hand) > 1:
            move, said = suggest(view)
            assert warning(view, move) is None
            kinds[said.kind] += 1
    assert kinds["general"] < 0.02 * kinds.total()


def test_values_cover_every_move_and_favour_the_experts(views):
    for view in views[::5]:
        worths = values(view)
        assert set(worths) == set(view.legal_moves())
        assert max(worths, key=worths.get) == choose_move(view)
        assert all(-2 <= worth <= 2 for worth in worths.values())


def test_advice_is_the_same_whatever_the_hidden_cards(views):
    for view in views[::17]:
        other, move = view.sample(Random(1)).open_view(view.seat), view.legal_moves()[0]
        assert (suggest(view), values(view)) == (suggest(other), values(other))
        assert warning(view, move) == warning(other, move)


def test_throwing_away_the_deal_is_costly():
    view = position(hand="ace-cups 4-cups", winners="0 0 1 3 x 2 1", trick="king-cups 5-cups 7-cups").view(0)
    take, throw = view.legal_moves()
    assert values(view)[take] - values(view)[throw] > 0.5
    assert warning(view, throw).kind in {"loses-deal", "misses-deal"}


def test_advice_on_an_illegal_move_is_refused():
    view = Deal.numbered(1).view(0)
    for advise in (reason, warning):
        with pytest.raises(Refused):
            advise(view, Move("play", card("3-coins")))
