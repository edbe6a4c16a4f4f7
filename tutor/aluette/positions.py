"""A deal from a few words. "You" are seat 0."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from tutor.aluette import pack
from tutor.aluette.board import Trick
from tutor.aluette.deal import Deal
from tutor.aluette.pack import PACK, in_order
from tutor.aluette.rules import EXTRA, SEAT_NAMES, SEATS, STANDARD, TRICKS, Rules, chanters, left_of, right_of
from tutor.cards import Card, rest_of, shuffled, without
from tutor.errors import Impossible, Unreadable
from tutor.game import MAX_DEAL_NUMBER, check_number, check_rules
from tutor.reading import words
from tutor.wording import counted

ATTEMPTS = 200
WINNER_WORDS: dict[str, int | None] = {
    **{str(seat): seat for seat in SEATS},
    **{name.lower(): seat for seat, name in enumerate(SEAT_NAMES)},
    **dict.fromkeys(("x", "spoiled", "spoilt", "pourri", "nobody")),
}


def position(
    *,
    hand: str = "",
    left: str = "",
    partner: str = "",
    right: str = "",
    winners: str = "",
    gone: str = "",
    trick: str = "",
    leader: int | None = None,
    dealer: int | None = None,
    stage: Literal["chant", "discard", "play"] = "play",
    rules: Rules = STANDARD,
    seed: int = 0,
) -> Deal:
    """The deal that these words describe. Cards left unnamed are placed by `seed`.

    `hand` is every card you hold now; `left`, `partner` and `right` may name only some.
    `winners` says who took each trick so far ("you left spoiled partner", or "0 1 - 2"), and `gone`
    names cards played in them. `trick` is the cards of this trick from the lead on. The last winner
    led it; before anyone has won, `leader` did, who by default is whoever makes it your turn.
    """
    start = tuple(
        (name, value) for name, value in locals().items() if name != "rules" and value != DEFAULTS[name]
    )
    check_rules(rules, Rules)
    check_number("The seed", seed, 0, MAX_DEAL_NUMBER)
    takers, cards, spent = read_winners(winners), pack.hand(trick), pack.hand(gone)
    if stage not in {"chant", "discard", "play"}:
        raise Impossible("The stage must be “chant”, “discard” or “play”.")
    if stage != "play" and (takers or cards or rules.chant == "none"):
        raise Impossible("The chant comes before the first trick, and only where the rules have one.")
    if len(cards) > len(SEATS) or len(takers) + bool(cards) > TRICKS:
        raise Impossible("A deal has nine tricks, of four cards each.")
    dealer, leader = _dealer_and_leader(dealer, leader, takers, len(cards))
    named = [pack.hand(text) for text in (hand, left, partner, right)]
    chance = Random(seed)
    free = rest_of(PACK, [*cards, *spent, *(card for held in named for card in held)])
    tricks = _earlier_tricks(takers, left_of(dealer), spent, free, chance)
    spare = shuffled(without(free, [card for earlier in tricks for card in earlier.cards]), chance)

    plays, hands = Trick(leader, cards).plays, []
    for seat, held in enumerate(named):
        extra = EXTRA if stage == "discard" and seat in chanters(dealer, rules) else 0
        size = TRICKS + extra - len(takers) - (seat in plays)
        if len(held) > size or (seat == 0 and 0 < len(held) < size):
            raise Impossible(f"{SEAT_NAMES[seat]} must hold {counted(size, 'card')} now, not {len(held)}.")
        fill = [spare.pop() for _ in range(size - len(held))]
        hands.append(in_order([*held, *fill, *([plays[seat]] if seat in plays else [])]))
    over = len(takers) == TRICKS
    deal = Deal(
        rules=rules,
        dealer=dealer,
        stage="over" if over else stage,
        to_move=None if over else leader,
        trick=Trick(leader, ()),
        tricks=tricks,
        chanted=stage == "discard",
        hands=tuple(hands),
        stock=tuple(spare),
    )
    for card in cards:
        deal = deal.play(card)
    return replace(deal, start=start or (("seed", 0),), moves=())


DEFAULTS = position.__kwdefaults__ or {}


def read_winners(text: str) -> tuple[int | None, ...]:
    words(text)  # refuses what is not text, or is too long, before dashes are swapped
    found = words(re.sub(r"(?<!\w)[-–—](?!\w)", " x ", text))
    if unknown := [word for word in found if word not in WINNER_WORDS]:
        raise Unreadable(f"“{unknown[0][:40]}” is not a player. Write you, left, partner, right or spoiled.")
    return tuple(WINNER_WORDS[word] for word in found)


def _dealer_and_leader(
    dealer: int | None, leader: int | None, takers: Sequence[int | None], played: int
) -> tuple[int, int]:
    for name, seat in (("The dealer", dealer), ("The leader", leader)):
        if seat is not None:
            check_number(name, seat, 0, 3)
    won = [seat for seat in takers if seat is not None]
    if dealer is None:
        dealer = 3 if won else right_of(-played if leader is None else leader)
    due = won[-1] if won else left_of(dealer)
    if leader not in {None, due}:
        why = "the last winner" if won else "the player on the dealer's left"
        raise Impossible(f"Seat {due} leads this trick, as {why}.")
    return dealer, due


def _earlier_tricks(
    takers: Sequence[int | None], leader: int, spent: Sequence[Card], free: Sequence[Card], chance: Random
) -> tuple[Trick, ...]:
    """Tricks that `takers` would have taken, using every `spent` card and some `free` ones."""
    for _ in range(ATTEMPTS):
        tricks: list[Trick] = []
        needed, spare, leading = shuffled(spent, chance), list(free), leader
        for number, taker in enumerate(takers):
            share = -(-len(needed) // (len(takers) - number))
            tries = ([*needed[:share], *shuffled(spare, chance)][:4] for _ in range(ATTEMPTS // 4))
            cards = next(
                (c for c in tries if len(c) == 4 and (pack.best(c) is None) == (taker is None)), None
            )
            if cards is None:
                break
            if taker is not None:
                cards.insert((taker - leading) % 4, cards.pop(pack.best(cards) or 0))
            tricks.append(Trick(leading, tuple(cards)))
            needed, spare = list(without(needed, cards)), list(without(spare, cards))
            leading = leading if taker is None else taker
        if len(tricks) == len(takers) and not needed:
            return tuple(tricks)
    raise Impossible("The cards left over cannot make earlier tricks that went that way.")
