"""Each kind of reason is checked by playing the move under the rules, with none of the code that chose it."""

import re
from collections import Counter
from functools import cached_property
from pathlib import Path
from random import Random

import pytest

from tutor.bezique import PACK, Deal, choose_move, position
from tutor.bezique.melds import Held, patterns, possible
from tutor.bezique.moves import DRAW, SEVEN
from tutor.bezique.pack import beats, brisque_points
from tutor.bezique.players.advice import reason, suggest, values, warning
from tutor.bezique.players.mistakes import faults
from tutor.bezique.players.reasons import reasons
from tutor.cards import without
from tutor.errors import Refused
from tutor.wording import counted

LESSONS = {path.stem for path in (Path(__file__).parents[3] / "notebooks").glob("bezique-*.ipynb")}
CARD_NAMES = {(card.rank_name, card.suit_name): card for card in PACK}
RANK = re.compile("|".join({card.rank_name for card in PACK}))
ANY_CARDS = re.compile(rf"((?:(?:{RANK.pattern})(?:s|, | and )?)+) of (spades|hearts|clubs|diamonds)")
ANY_MELD = re.compile(r"royal marriage|marriage|sequence|double bezique|bezique|four \w+")


def brisque(card):
    return card.rank in {"A", "10"}


class Claim:
    def __init__(self, deal, move, said):
        self.deal, self.move, self.text, self.cards = deal, move, said.text, said.cards
        self.me, self.led, self.trump = deal.to_move, deal.led, deal.trump
        self.view, self.hand = deal.view(self.me), deal.held[self.me]
        self.card = move.held[0].card if move.held else None
        self.kept = without(self.hand, move.held)
        self.names = ANY_MELD.findall(said.text)
        self.others = [other.card for other in deal.legal_moves() if other.verb == "play"]

    @cached_property
    def after(self):
        return self.deal.play(self.move)

    @property
    def gain(self):
        return self.after.points[self.me] - self.deal.points[self.me]

    def takes(self):
        return bool(self.led) and self.after.last_trick.winner == self.me

    def may_take(self):
        return self.takes() if self.led else "If it wins" in self.text

    def loses(self):
        return bool(self.led) and not self.takes()

    def offers(self, hand, cards=None, priced=True):
        """Whether `hand` can declare the meld that the text names last."""
        return any(
            meld.name == self.names[-1]
            and (not priced or re.search(rf"\b{meld.points}\b", self.text))
            and (cards is None or sorted(held.card for held in chosen) == sorted(cards))
            for meld, chosen in possible(hand, self.trump, self.deal.rules)
        )

    def shortfalls(self, hand):
        """For each meld within reach of the draws to come, the fewest cards that `hand` lacks."""
        found, unseen, draws = {}, Counter(self.view.unseen), 24 - self.deal.trick
        singles = sum(held.levels[1] > 0 for held in hand) == 4
        for cards, meld in patterns(self.trump, self.deal.rules).items():
            lacking = without(cards, [held.card for held in hand if held.may_join(meld)])
            if len(lacking) <= draws and Counter(lacking) <= unseen and not (singles and meld.group == 1):
                key = meld.name, meld.name == "marriage" and cards[0].suit
                found[key] = min(found.get(key, 5), len(lacking))
        return found

    def set_back(self):
        """The melds that the move leaves further off, with how many cards each lacked."""
        before, after = self.shortfalls(self.hand), self.shortfalls(self.kept)
        return {(key[0], short) for key, short in before.items() if after.get(key) != short}

    def keeps(self):
        """Whatever the text says is kept stays in hand, and fits a meld that is still within reach."""
        if "keeps your" not in self.text:
            return True
        name, cards = self.names[-1], self.cards[1:]
        return name in {key[0] for key in self.shortfalls(self.kept)} and any(
            not without(cards, pattern)
            and not without(cards, [held.card for held in self.kept if held.may_join(meld)])
            for pattern, meld in patterns(self.trump, self.deal.rules).items()
            if meld.name == name
        )

    def saves(self, wanted):
        cards = self.cards[1:]
        stay = not without(cards, [held.card for held in self.kept])
        return cards and stay and all(map(wanted, cards)) and not wanted(self.card)

    @cached_property
    def answers(self):
        """The cards that the other player may really answer with."""
        return [move.card for move in self.after.legal_moves()]

    def sure(self):
        lead = self.deal.play_off and not self.led
        return lead and not any(beats(answer, self.card, self.trump) for answer in self.answers)

    def declares(self):
        return self.move.meld.name == self.names[0] and f"for {self.gain}." in self.text

    def exchanges(self):
        return self.cards[-2:] == (self.deal.seven, self.deal.turn_up) and Held(self.deal.seven) in self.kept

    def lead_ace(self):
        better = {card.suit for card in PACK if beats(card, self.card, self.trump)}
        return (
            not self.led
            and brisque(self.card)
            and better == (set() if "Nothing" in self.text else {self.trump})
        )

    def wrong_order(self):
        (small,) = {
            move for move in self.deal.legal_moves() if tuple(h.card for h in move.held) == self.cards
        } & {move for move in self.deal.legal_moves() if not without(move.held, self.move.held)}
        later = possible(self.deal.play(small).held[self.me], self.trump, self.deal.rules)
        priced = f"for {small.meld.points}," in self.text
        return self.deal.trick < 24 and priced and self.move.meld in {meld for meld, _ in later}


REASONS = {
    "general": lambda c: "may" in c.text,
    "meld": Claim.declares,
    "meld-then-more": lambda c: c.declares() and c.deal.trick < 24 and c.offers(c.after.held[c.me]),
    "exchange": lambda c: c.exchanges() and c.gain == 10 and c.deal.turn_up in c.after.hand(c.me),
    "show-seven": lambda c: c.gain == 10 and Held(c.deal.seven, shown=True) in c.after.held[c.me],
    "nothing-to-declare": lambda c: c.deal.legal_moves() == (DRAW,),
    "meld-later": lambda c: c.deal.trick < 24 and c.offers(c.hand, c.cards, priced=False),
    "seven-later": lambda c: c.deal.trick < 24 and Held(c.deal.seven) in c.after.held[c.me],
    "win-to-declare": lambda c: c.may_take() and c.offers(c.kept, c.cards[1:]),
    "block": lambda c: (
        c.may_take() and c.offers([held for held in c.deal.held[1 - c.me] if held.on_table], priced=False)
    ),
    "play-seven": lambda c: c.card == c.deal.seven and c.gain >= 10,
    "win-to-exchange": lambda c: c.may_take() and c.exchanges(),
    "capture": lambda c: c.takes() and brisque(c.led) and f" {brisque_points([c.card, c.led])} " in c.text,
    "bank": lambda c: c.takes() and brisque(c.card),
    "shut-out": lambda c: c.may_take() and 20 < c.deal.trick <= 24,
    "lead-ace": Claim.lead_ace,
    "no-meld": lambda c: c.keeps() and all(c.card not in cards for cards in patterns(c.trump, c.deal.rules)),
    "too-late": lambda c: c.deal.trick == 24,
    "spare": lambda c: c.keeps() and not c.set_back(),
    "keep": lambda c: "keeps your" in c.text and c.keeps(),
    "save-trumps": lambda c: c.saves(lambda card: card.suit == c.trump),
    "guard": lambda c: c.saves(brisque),
    "forced": lambda c: set(c.others) == {c.card} and ("last card" in c.text) == (len(c.hand) == 1),
    "take-lead": Claim.takes,
    "hunt": lambda c: c.sure() and all(map(brisque, c.answers)),
    "cash": lambda c: c.sure() and brisque(c.card),
    "draw-trump": lambda c: not c.led and {card.suit for card in c.answers} == {c.trump},
    "keep-lead": Claim.sure,
    "no-brisque": lambda c: not brisque(c.card),
    "brisque-anyway": lambda c: all(map(brisque, c.others)),
}
WARNINGS = {
    "gives-brisque": lambda c: c.loses() and brisque(c.card),
    "missed-brisque": lambda c: (
        c.loses() and brisque(c.led) and any(beats(card, c.led, c.trump) for card in c.others)
    ),
    "led-ten": lambda c: not c.led and c.card.rank == "10",
    "missed-meld": lambda c: c.offers(c.hand, c.cards) and ("last chance" in c.text) == (c.deal.trick == 24),
    "missed-seven": lambda c: c.move == DRAW and SEVEN in c.deal.legal_moves(),
    "wrong-order": Claim.wrong_order,
    "meld-card": lambda c: any(
        name == c.names[-1] and f"only {counted(short, 'card')}" in c.text for name, short in c.set_back()
    ),
    "breaks-meld": lambda c: c.offers(c.hand, c.cards) and (c.names[-1], 0) in c.set_back(),
    "missed-trick": lambda c: (
        c.loses()
        and beats(c.cards[0], c.led, c.trump)
        and any(c.offers(without(c.hand, [held]), c.cards[1:]) for held in c.hand if held.card == c.cards[0])
    ),
}
RARE = [
    {"turn_up": "AH", "hand": "7H 10H KD QH JH 9C 8S", "just_won": 5},
    {"turn_up": "9H", "hand": "AH 10H KD QH JS 9C 8S 7S", "trick": 24},
    {"turn_up": "9H", "hand": "AH 10H KH QH JH 9C 8S", "just_won": 5},
    {"turn_up": "9H", "hand": "AH 10H KH QH JH 9C 8S", "just_won": 24},
    {"turn_up": "7H", "hand": "7H 10H KD QH JH 9C 8S", "just_won": 5},
    {"turn_up": "9H", "hand": "AH AS AS AC AD 9C 8S 7H", "trick": 5, "led": "7C"},
    {"turn_up": "9H", "their_hand": "KS QS JD", "their_melds": "KS QS", "trick": 5, "led": "7C"},
    {
        "turn_up": "9H",
        "hand": "AH AS 10C 8D 7D 9C 8S 7S",
        "their_hand": "KS KC KD KH QS JD",
        "their_melds": "KS KC KD KH; QS JD",
        "trick": 9,
    },
]


def check(claims, deal, move, said):
    claim = Claim(deal, move, said)
    assert claims[said.kind](claim), (claim.view, move, said)
    in_sight = {*claim.view.hand, deal.led, deal.turn_up}
    for ranks, suit in ANY_CARDS.findall(said.text):
        assert {CARD_NAMES[rank, suit] for rank in RANK.findall(ranks)} <= in_sight, said
    assert set(said.cards) <= in_sight
    assert said.lesson in LESSONS
    assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)?", said.text), said.text


@pytest.fixture(scope="module")
def moments(deals):
    every = [*deals[::4], *(deal for deal in deals if deal.play_off), *(position(**words) for words in RARE)]
    return [(deal, move) for deal in every for move in deal.legal_moves()]


@pytest.mark.parametrize(("claims", "sayings"), [(REASONS, reasons), (WARNINGS, faults)])
def test_all_that_can_be_said_is_true_and_names_no_hidden_card(moments, claims, sayings):
    kinds = set()
    for deal, move in moments:
        for said in sayings(deal.view(deal.to_move), move):
            check(claims, deal, move, said)
            kinds.add(said.kind)
    assert kinds == set(claims)


def test_suggestions_are_the_experts_concrete_true_and_never_warned_of(deals):
    kinds = Counter()
    for deal in deals[::2]:
        if len(deal.legal_moves()) > 1:
            move, said = suggest(view := deal.view(deal.to_move))
            check(REASONS, deal, move, said)
            assert warning(view, move) is None
            kinds[said.kind] += 1
    assert kinds["general"] <= 0.02 * kinds.total()


def test_advice_is_the_same_whatever_the_hidden_cards(deals):
    for deal in deals[::17]:
        view, move = deal.view(deal.to_move), deal.legal_moves()[0]
        other = view.sample(Random(1)).open_view(view.seat)
        assert (suggest(view), warning(view, move)) == (suggest(other), warning(other, move))


def test_values_cover_every_move_and_favour_the_experts(deals):
    for deal in deals[::17]:
        worths = values(view := deal.view(deal.to_move))
        assert set(worths) == set(deal.legal_moves())
        assert worths[choose_move(view)] == max(worths.values())


@pytest.mark.parametrize(
    ("words", "move", "kind"),
    [
        ({"hand": "KC QC 9S 8S 7D 8D 10C", "just_won": 5}, "draw", "missed-meld"),
        ({"hand": "7H KC 9S 8S 7D 8D 10C", "just_won": 24}, "draw", "missed-seven"),
        ({"hand": "AH 10H KH QH JH AC 8S", "just_won": 5}, "declare AH 10H KH QH JH", "wrong-order"),
        ({"hand": "QS JD 9S 8S 7D 8D 9C 8H", "trick": 5}, "QS", "breaks-meld"),
        ({"hand": "AH 10H KH JH 7D 8D 9C 8S", "trick": 5}, "JH", "meld-card"),
        ({"hand": "10S KC 9S 8S 7D 8D 9C 8H", "trick": 5, "led": "AC"}, "10S", "gives-brisque"),
    ],
)
def test_plain_mistakes_draw_a_warning(words, move, kind):
    deal = position(turn_up="9H", **words)
    assert warning(deal.view(0), deal.read(move)).kind == kind


def test_the_coach_never_passes_up_a_declaration(deals):
    views = [deal.view(deal.to_move) for deal in deals if deal.legal_moves()[1:] and deal.stage == "declare"]
    assert len(views) > 30
    for view in views:
        assert choose_move(view) != DRAW
        assert warning(view, DRAW).kind in {"missed-meld", "missed-seven"}


def test_a_fifth_ace_can_be_spared():
    deal = position(turn_up="9H", hand="AS AS AC AC AD 9C 8S 7D", trick=5, led="7S")
    assert not list(faults(deal.view(0), deal.read("AS")))


def test_advice_on_an_illegal_move_is_refused():
    for advise in (reason, warning):
        with pytest.raises(Refused):
            advise(Deal.numbered(1).view(0), DRAW)
