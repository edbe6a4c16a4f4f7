"""What must hold at every point of every deal, in both games and under every set of rules."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import aluette, bezique
from tutor.aluette.rules import OPTIONS
from tutor.aluette.signals import FORMS
from tutor.bezique.melds import Held
from tutor.bezique.moves import DRAW, SEVEN, declaring, playing
from tutor.cards import shuffled, without, written
from tutor.errors import Illegal


class Bezique:
    game, seats = bezique, range(2)

    def cards(self, deal):
        face_up = [card for card in (deal.led, deal.turn_up) if card]
        return [*deal.hand(0), *deal.hand(1), *deal.piles[0], *deal.piles[1], *deal.stock, *face_up]

    def tries(self, deal):
        hand = deal.held[deal.to_move or 0]
        strangers = [Held(card) for card in set(bezique.PACK) - {held.card for held in hand}]
        sets = (chosen for size in (1, 2, 3, 4, 5) for chosen in combinations(hand, size))
        return [
            DRAW,
            SEVEN,
            *(playing(hand, held) for held in hand),
            *(playing([held], held) for held in strangers),
            *(declaring(hand, chosen, None) for chosen in sets),
        ]

    def key(self, move):
        return move.verb, move.held

    def twins_differ(self, deal):
        hand = deal.held[deal.leader]
        melding = any(move.meld for move in deal.legal_moves())
        return melding and len(set(hand)) > len({held.card for held in hand})

    def disguised(self, deal, seat, chance):
        """The deal replayed from a pack in which the cards that `seat` has not seen lie otherwise."""
        pack = list(bezique.hand(dict(deal.start)["cards"]))
        takers = [
            event.seat if event.secret else None
            for event in deal.events
            if event.secret or event.kind == "turned"
            for _ in event.cards
        ]
        hidden = Counter(held.card for held in without(deal.held[1 - seat], deal.known[1 - seat]))
        places = list(range(len(takers), len(pack)))
        for place in reversed(range(len(takers))):
            if takers[place] == 1 - seat and hidden[pack[place]]:
                hidden[pack[place]] -= 1
                places.append(place)
        if deal.rules.seven == "at_once":  # moved into a hand, it would be shown
            places = [place for place in places if pack[place] != deal.seven]
        for place, card in zip(places, shuffled([pack[place] for place in places], chance), strict=True):
            pack[place] = card
        return replayed(bezique.Deal.from_pack(pack, deal.rules, deal.dealer), deal.moves)

    def check(self, deal):
        assert [len(hand) for hand in deal.held] == [deal.holds(seat) for seat in self.seats]
        assert len(deal.stock) == deal.face_down
        for hand, known in zip(deal.held, deal.known, strict=True):
            assert not without(known, hand)
            assert not any(held.on_table for held in without(hand, known))
            for one, other in combinations(hand, 2):
                assert one == other or one.card != other.card or one.on_table or other.on_table


class Aluette:
    game, seats = aluette, range(4)

    def cards(self, deal):
        return [card for cards in (*deal.hands, *deal.discards, deal.played, deal.stock) for card in cards]

    def tries(self, deal):
        with_card = (aluette.Move(verb, card) for verb in ("play", "discard") for card in aluette.PACK)
        return [aluette.Move("chant"), aluette.Move("no chant"), *with_card]

    def key(self, move):
        return move

    def twins_differ(self, deal):
        return False

    def disguised(self, deal, seat, chance):
        """The deal replayed from a pack in which the cards that `seat` has not seen lie otherwise."""
        hidden = without(aluette.PACK, [*deal.hand(seat), *deal.discards[seat], *deal.played])
        swap = dict(zip(hidden, shuffled(hidden, chance), strict=True))
        pack = [swap.get(card, card) for card in aluette.hand(dict(deal.start)["cards"])]
        moves = [move._replace(card=swap.get(move.card, move.card)) for move in deal.moves]
        other = replayed(aluette.Deal.from_pack(pack, deal.rules, deal.dealer), moves)
        seen = [(sent, by) for sent, by in deal.signals if seat in {sent.seat, *by}]
        return replace(other, signals=tuple(seen))

    def check(self, deal):
        assert deal.stage == "discard" or max(map(len, deal.hands)) == 9 - len(deal.tricks)


def replayed(deal, moves):
    for move in moves:
        deal = deal.play(move)
    return deal


def after(deal, move):
    try:
        return deal.play(move)
    except Illegal as refusal:
        assert refusal.rule in RULE_NAMES[type(deal)]
        return None


def check_moves(kind, deal):
    legal = {kind.key(move): deal.play(move) for move in deal.legal_moves()}
    assert len(legal) == len(deal.legal_moves()) == len(set(map(str, deal.legal_moves())))
    assert bool(legal) == (deal.to_move is not None)
    tries = kind.tries(deal)
    assert set(legal) <= set(map(kind.key, tries))
    for move in tries:
        assert after(deal, move) == legal.get(kind.key(move))
        # The text of a refused pair of twins may name the pair that is allowed.
        assert after(deal, str(move)) in (None, *legal.values())


def check_views(kind, deal, chance):
    for seat in kind.seats:
        view = deal.view(seat)
        assert view.legal_moves() == (deal.legal_moves() if seat == deal.to_move else ())
        for other in (kind.disguised(deal, seat, chance), view.sample(chance)):
            assert other.view(seat) == view
            assert sorted(kind.cards(other)) == sorted(kind.game.PACK)
            kind.check(other)


def stacked(kind, chance):
    """A shuffle that often brings twins and high cards together, so that melds are common."""
    pack = shuffled(kind.game.PACK, chance)
    if chance.random() < 0.6:
        pack.sort(key=lambda card: (card.rank not in {"K", "Q", "J"}) + 1.3 * chance.random())
    return written(pack)


RULE_NAMES = {game.Deal: set(game.rulebook()) for game in (bezique, aluette)}
ALUETTE_RULES = [aluette.Rules(*values) for values in product(*OPTIONS.values())]
# Bezique has few rule sets and more ways to go wrong, so each comes up several times.
TABLES = [
    *((Bezique(), rules) for rules in (bezique.STANDARD, bezique.HOUSE) for _ in range(6)),
    *((Aluette(), rules) for rules in ALUETTE_RULES),
]


@pytest.mark.parametrize("table", range(len(TABLES)))
@settings(max_examples=2)
@given(seed=st.integers(0, 2**32))
def test_conformance(table, seed):
    (kind, rules), chance = TABLES[table], Random(f"{table} {seed}")
    first = deal = kind.game.Deal.from_pack(stacked(kind, chance), rules, chance.choice(kind.seats))
    while True:
        assert sorted(kind.cards(deal)) == sorted(kind.game.PACK)
        kind.check(deal)
        legal = deal.legal_moves()
        assert all(deal.read(str(move)) == move for move in legal)
        # Twins that differ are rare, so every choice between them in a meld is checked.
        if chance.random() < 0.08 or kind.twins_differ(deal):
            check_moves(kind, deal)
            check_views(kind, deal, chance)
        if not legal:
            break
        eager = [move for move in legal if move.verb not in {"draw", "no chant"}]
        deal = deal.play(chance.choice(eager if eager and chance.random() < 0.8 else legal))
        if getattr(rules, "signals", False) and deal.to_move is not None and chance.random() < 0.1:
            deal = deal.signal(chance.choice(kind.seats), chance.choice(FORMS), chance.sample(kind.seats, 2))
    again = replayed(kind.game.Deal.from_pack(rules=rules, **dict(deal.start)), map(str, deal.moves))
    assert again == replayed(first, deal.moves)
    assert again == (replace(deal, signals=()) if kind.game is aluette else deal)
