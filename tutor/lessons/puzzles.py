"""The programmers' puzzles. The rules supply each case's answer and its reason."""

from collections.abc import Iterator
from itertools import product
from random import Random

from tutor import aluette, bezique
from tutor.aluette import scoring
from tutor.aluette.rules import SEATS, TRICKS
from tutor.bezique import pack
from tutor.bezique.rules import LAST_DRAW
from tutor.cards import FRENCH_SUITS, shuffled
from tutor.errors import Illegal, Unreadable
from tutor.teaching.puzzle import Case, Puzzle
from tutor.wording import counted, listed


def _piles(chance: Random) -> Iterator[Case]:
    for size in range(2, 62, 2):
        pile = shuffled(bezique.PACK, chance)[:size]
        points = pack.brisque_points(pile)
        held = counted(points // pack.BRISQUE, "brisque")
        yield Case(
            (pile,), points, f"Each ace and each ten is worth {pack.BRISQUE}, and this pile holds {held}."
        )


def _bezique_tricks(chance: Random) -> Iterator[Case]:
    cards = dict.fromkeys(bezique.PACK)
    for reply, led, trump in shuffled(product(cards, cards, FRENCH_SUITS), chance):
        yield Case((reply, led, trump), pack.beats(reply, led, trump), pack.explain_trick(led, reply, trump))


def _play_offs(chance: Random) -> Iterator[Case]:
    for number in range(20):
        deal = bezique.Deal.numbered(number)
        while (seat := deal.to_move) is not None:
            if deal.trick > LAST_DRAW and deal.led:
                legal, why = [], "Nothing in this hand is barred."
                for card in deal.hand(seat):
                    try:
                        deal.play(card)
                    except Illegal as illegal:
                        why = illegal.reason
                    else:
                        legal.append(card)
                yield Case((list(deal.hand(seat)), deal.led, deal.trump), legal, why)
            deal = deal.play(shuffled(deal.legal_moves(), chance)[0])


def _aluette_tricks(chance: Random) -> Iterator[Case]:
    for _ in range(300):
        trick = shuffled(aluette.PACK, chance)[:4]
        yield Case((trick,), aluette.pack.best(trick), aluette.pack.explain_trick(trick))


def _aluette_deals(chance: Random) -> Iterator[Case]:
    deals = [[shuffled([*SEATS, None], chance)[0] for _ in range(TRICKS)] for _ in range(300)]
    for takers in [*deals, [None] * TRICKS]:
        why = scoring.explain_result(takers, aluette.STANDARD, [f"Seat {seat}" for seat in SEATS])
        yield Case((takers,), scoring.in_front(takers), why)


PUZZLES = (
    Puzzle(
        "brisques",
        "Return what a pile of Bezique cards scores for its aces and tens.",
        _piles,
        ('The ranks that count are "A" and "10".', "sum() counts the true values in a generator."),
        """\
def brisques(pile):
    return 10 * sum(card.rank in ("A", "10") for card in pile)""",
    ),
    Puzzle(
        "beats",
        "Return True if the reply takes a Bezique trick from the card that was led.",
        _bezique_tricks,
        (
            "There are two cases: the suits are the same, or they differ.",
            "In one suit, compare places in A 10 K Q J 9 8 7. Of twins, the card that was led wins.",
        ),
        """\
def beats(reply, led, trump):
    order = ["A", "10", "K", "Q", "J", "9", "8", "7"]
    if reply.suit == led.suit:
        return order.index(reply.rank) < order.index(led.rank)
    return reply.suit == trump""",
    ),
    Puzzle(
        "replies",
        "Return the cards that you may play to a lead in Bezique's play-off, under the standard rules.",
        _play_offs,
        (
            "First narrow the hand to the suit that was led. If that leaves nothing, keep the whole hand.",
            "Of the cards that are left, you must play one that wins, if any does.",
        ),
        """\
def replies(hand, led, trump):
    from tutor.bezique.pack import beats

    following = [card for card in hand if card.suit == led.suit] or hand
    return [card for card in following if beats(card, led, trump)] or following""",
    ),
    Puzzle(
        "taker",
        "Return the place, 0 to 3, of the card that takes an Aluette trick, or None if it is spoiled.",
        _aluette_tricks,
        ("Turn the cards into strengths first.", "Only a tie for the highest strength spoils the trick."),
        """\
def taker(trick):
    from tutor.aluette.pack import STRENGTH

    strengths = [STRENGTH[card] for card in trick]
    top = max(strengths)
    return strengths.index(top) if strengths.count(top) == 1 else None""",
    ),
    Puzzle(
        "winner",
        "Return the seat that wins an Aluette deal, or None if every trick was spoiled.",
        _aluette_deals,
        (
            "Partners do not add their tricks together.",
            "Go through the tricks in order. The lead changes only when someone gets strictly ahead.",
        ),
        """\
def winner(takers):
    counts, front = [0, 0, 0, 0], None
    for seat in takers:
        if seat is not None:
            counts[seat] += 1
            if front is None or counts[seat] > counts[front]:
                front = seat
    return front""",
    ),
)


def puzzle(id: str) -> Puzzle:
    for found in PUZZLES:
        if found.id == str(id).strip().casefold():
            return found
    raise Unreadable(f"There is no puzzle called {id!r:.40}. Choose {listed((p.id for p in PUZZLES), 'or')}.")
