"""Experiments for a class: what happens over many deals, and the exact odds where they are known."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import batched, product
from math import comb, prod
from random import Random
from typing import Any

from tutor import aluette, bezique
from tutor.aluette.pack import LADDER, NAMED
from tutor.aluette.rules import SEATS, TRICKS
from tutor.bezique import melds
from tutor.bezique.rules import HAND
from tutor.cards import FRENCH_SUITS, Card, without
from tutor.game import check_number, deal_number
from tutor.teaching.games import GAMES, game_of

MAX_DEALS = 100_000
AT_RANDOM = "at random"
NO_CHANT = aluette.Rules(chant="none")


def played_out[Deal: (bezique.Deal, aluette.Deal)](deal: Deal, level: str = "club", seed: int = 1) -> Deal:
    """The deal once computer players at `level`, or playing at random, have finished it."""
    game, chance = GAMES[game_of(deal.rules)], Random(seed)
    while (seat := deal.to_move) is not None:
        if level == AT_RANDOM:
            moves: Sequence[Any] = deal.legal_moves()
            deal = deal.play(moves[int(chance.random() * len(moves))])
        else:
            deal = deal.play(game.choose_move(deal.view(seat), level=level, seed=seed))
    return deal


def _numbers(deals: int, seed: int) -> list[int]:
    check_number("The number of deals", deals, 1, MAX_DEALS)
    check_number("The seed", seed, 0, MAX_DEALS)
    return [deal_number(seed, played) for played in range(deals)]


def melds_dealt(deals: int, seed: int = 1, rules: bezique.Rules = bezique.STANDARD) -> dict[str, float]:
    """By meld, the share of first hands that hold it."""
    found = Counter[str]()
    for number in _numbers(deals, seed):
        deal = bezique.Deal.numbered(number, rules)
        found.update({meld.name for meld, _ in melds.possible(deal.held[0], deal.trump, rules)})
    return {name: found[name] / deals for name in _meld_odds(bezique.PACK[0], rules)}


def exact_melds(rules: bezique.Rules = bezique.STANDARD) -> dict[str, Fraction]:
    """The turn-up is one card that the hand cannot hold, and it sets trumps, so each is counted apart."""
    each = [_meld_odds(turn_up, rules) for turn_up in set(bezique.PACK)]
    return {name: sum((odds[name] for odds in each), Fraction()) / len(each) for name in each[0]}


def _meld_odds(turn_up: Card, rules: bezique.Rules) -> dict[str, Fraction]:
    left, trump = Counter(without(bezique.PACK, [turn_up])), turn_up.suit

    def chance(copies: Sequence[int], enough: Callable[[Sequence[int]], bool]) -> Fraction:
        """Of some kinds of card there are so many `copies`. How often does a hand hold `enough` of them?"""
        hands = sum(
            prod(map(comb, copies, held, strict=True)) * comb(left.total() - sum(copies), HAND - sum(held))
            for held in product(*(range(most + 1) for most in copies))
            if sum(held) <= HAND and enough(held)
        )
        return Fraction(hands, comb(left.total(), HAND))

    def copies(ranks: str, suits: Sequence[str]) -> list[int]:
        return [left[Card(rank, suit)] for suit in suits for rank in ranks.split()]

    pair, plain = [left[card] for card in rules.pair], without(FRENCH_SUITS, [trump])
    return {
        "marriage": chance(copies("K Q", plain), lambda held: any(map(all, batched(held, 2, strict=True)))),
        "royal marriage": chance(copies("K Q", trump), all),
        "sequence": chance(copies("A 10 K Q J", trump), all),
        "bezique": chance(pair, all),
        "double bezique": chance(pair, lambda held: min(held) == 2),
    } | {
        f"four {Card(rank, trump).rank_name}s": chance(
            [sum(copies(rank, [*FRENCH_SUITS]))], lambda n: n[0] >= 4
        )
        for rank in melds.FOUR_POINTS
    }


def tricks_spoiled(deals: int, level: str = AT_RANDOM, seed: int = 1) -> list[float]:
    """For each of the nine tricks, the share of deals in which it is spoiled. There is no chant."""
    played = [played_out(aluette.Deal.numbered(n, NO_CHANT), level, n + 1) for n in _numbers(deals, seed)]
    return [sum(deal.winners[trick] is None for deal in played) / deals for trick in range(TRICKS)]


def exact_spoiled() -> Fraction:
    """The chance that the best two of four random cards are equal."""
    tricks, lower = 0, len(aluette.PACK)
    for rung in LADDER:
        lower -= len(rung)
        tricks += sum(comb(len(rung), tied) * comb(lower, 4 - tied) for tied in (2, 3, 4))
    return Fraction(tricks, comb(len(aluette.PACK), 4))


def chant_worth(deals: int, chant: bool, seed: int = 1) -> tuple[list[float], list[float]]:
    """By seat, the named cards held and the tricks taken in an average deal between club players."""
    named, tricks = Counter[int](), Counter[int | None]()
    for number in _numbers(deals, seed):
        deal = aluette.Deal.numbered(number)
        while deal.stage == "chant":
            deal = deal.play("chant" if chant else "no chant")
        named.update(seat for seat in SEATS for card in deal.hand(seat) if card in NAMED)
        tricks.update(played_out(deal).winners)
    return [named[seat] / deals for seat in SEATS], [tricks[seat] / deals for seat in SEATS]
