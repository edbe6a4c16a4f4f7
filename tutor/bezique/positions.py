"""A deal from a few words. "You" are seat 0."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from tutor.bezique import melds as melding
from tutor.bezique import moves, pack
from tutor.bezique.board import Board
from tutor.bezique.deal import Deal
from tutor.bezique.melds import Held, in_order
from tutor.bezique.pack import PACK, STRENGTH, beats
from tutor.bezique.rules import LAST_DRAW, SEVEN, STANDARD, TRICKS, Rules
from tutor.cards import Card, rest_of, shuffled, without
from tutor.errors import Illegal, Impossible
from tutor.game import MAX_DEAL_NUMBER, Score, check_number, check_rules
from tutor.reading import words
from tutor.wording import counted

ATTEMPTS = 200


class Side(NamedTuple):
    held: tuple[Held, ...]
    played: tuple[Card, ...]
    melds: tuple[melding.Meld, ...]


def position(
    *,
    trump: str = "",
    turn_up: str = "",
    hand: str = "",
    melds: str = "",
    their_hand: str = "",
    their_melds: str = "",
    trick: int = 1,
    just_won: int = 0,
    just_lost: int = 0,
    led: str = "",
    reply: str = "",
    leader: int | None = None,
    stock: str = "",
    pile: str = "",
    their_pile: str = "",
    seven_shown: bool = False,
    points: Score | None = None,
    rules: Rules = STANDARD,
    seed: int = 0,
) -> Deal:
    """The deal that these words describe. Cards left unnamed are placed by `seed`.

    `hand` is every card you hold now, melded ones too; `their_hand` may name only some.
    `melds` is what you have declared, in order, with cards since played in brackets: "KH QH; QS (JD)".
    `led` is the opponent's card unless `leader` is 0; `reply` completes the trick.
    `stock` names its top cards. `pile` and `their_pile` name cards won, with all of that side's brisques
    if both are given. `seven_shown` says that your seven of trumps has scored.
    """
    start = tuple((name, value) for name, value in locals().items() if value != DEFAULTS[name])
    if points is not None and not (isinstance(points, list | tuple) and len(points) == 2):
        raise Impossible("Give the points as a pair: yours, then theirs.")
    start = tuple(
        (name, tuple(value) if name == "points" else value) for name, value in start if name != "rules"
    )
    check_number("The trick", trick := just_won or just_lost or trick, 1, TRICKS)
    check_rules(rules, Rules)
    check_number("The seed", seed, 0, MAX_DEAL_NUMBER)
    if just_won and just_lost:
        raise Impossible("Give just_won or just_lost, not both.")
    if reply and not led:
        raise Impossible("A reply needs the card that was led.")
    winner = 0 if just_won else 1 if just_lost else None
    if leader is None:
        leader = 1 if led else winner or 0
    check_number("The leader", leader, 0, 1)
    face_up = [pack.card(turn_up)] if turn_up else []
    suit = _trump(trump, face_up, trick)
    if trick > LAST_DRAW and (melds or their_melds):
        raise Impossible("In the play-off all melds are back in the hand: name the cards there.")
    sides = [_side(hand, melds, suit, rules), _side(their_hand, their_melds, suit, rules)]
    if (declared := sum(len(side.melds) for side in sides)) >= trick:
        raise Impossible(
            f"Each meld needs a trick won before this one, so with {counted(declared, 'meld')} "
            f"it is trick {declared + 1} or later, not trick {trick}."
        )
    if seven_shown and rules.seven == "exchange" and any(card.rank != "7" for card in face_up):
        raise Impossible("A seven is shown only when the turn-up is the other seven of trumps.")
    plays = [pack.card(text) for text in (led, reply) if text]
    top, piles = pack.hand(stock), [pack.hand(pile), pack.hand(their_pile)]
    spent = without([card for side in sides for card in side.played], [*piles[0], *piles[1]])
    holding = [held.card for side in sides for held in side.held]
    free = rest_of(PACK, [*holding, *face_up, *plays, *top, *piles[0], *piles[1], *spent])

    ours, theirs = (sum(meld.points for meld in side.melds) for side in sides)
    score = points or (ours + SEVEN * seven_shown, theirs)
    for side_points in score:
        check_number("A score", side_points, 0, 10_000)
    chance, trouble = Random(seed), ""
    for _ in range(ATTEMPTS):
        spare = shuffled(free, chance)
        shown = face_up or _take(spare, _turn_ups(spare, suit, seven_shown, rules), trick <= LAST_DRAW)
        if trick <= LAST_DRAW and not shown:
            raise Impossible("No trump is left that could be the turn-up.")
        cards = plays + _idle_plays(spare, plays, suit, leader, winner)
        board = Board(
            rules=rules,
            dealer=1 - leader if trick == 1 else 1,
            trump=suit,
            turn_up=shown[0] if shown else None,
            leader=leader,
            trick=trick,
            points=(score[0], score[1]),
        )
        deal = _laid_out(board, sides, bool(hand), cards, top, piles, spent, spare, seven_shown)
        try:
            for card in cards:
                deal = deal.play(f"{card}*")  # never a twin that lies in a meld
        except Illegal as error:
            trouble = error.reason
            continue
        if winner is None or deal.leader == winner:
            return replace(deal, start=start or (("seed", 0),), moves=())
        trouble = pack.explain_trick(cards[0], cards[1], suit)
    raise Impossible(f"That trick cannot have gone that way. {trouble}")


DEFAULTS = position.__kwdefaults__ or {}


def _trump(trump: str, face_up: Sequence[Card], trick: int) -> str:
    if not (trump or face_up):
        raise Impossible("Say what trumps are, with trump or turn_up.")
    suit = pack.read_suit(trump) if trump else face_up[0].suit
    if face_up and trick > LAST_DRAW:
        raise Impossible(f"There is no turn-up at trick {trick}: it was drawn after trick {LAST_DRAW}.")
    if face_up and face_up[0].suit != suit:
        raise Impossible(f"The turn-up sets trumps, so it cannot be the {face_up[0].name}.")
    return suit


def _side(hand: str, declared: str, trump: str, rules: Rules) -> Side:
    """Replays a player's melds, so that each card remembers what it has scored."""
    held, played, scored = in_order([Held(card) for card in pack.hand(hand)]), Counter[Card](), []
    words(declared)  # refuses what is not text, or is too long, before it is split
    for text in filter(str.strip, declared.split(";")):
        gone = pack.hand(" ".join(re.findall(r"\(([^()]*)\)", text)))
        named = list(pack.READER.scan(words(re.sub(r"\([^()]*\)", " ", text))))
        cards = [card for card, _ in named]
        held = in_order([*held, *map(Held, without(cards, [one.card for one in held]))])
        meld = melding.meld_of([*cards, *gone], trump, rules)
        chosen = moves.pick(held, named, meld)
        objection = melding.objection([*chosen, *map(Held, gone)], trump, rules)
        if objection or not meld:
            raise Impossible(f"“{text.strip()[:40]}” cannot have been declared. {objection}")
        held = melding.after_melding(held, chosen, meld)
        scored.append(meld)
        played |= Counter(gone)
    return Side(held, tuple(played.elements()), tuple(scored))


def _take(spare: list[Card], wanted: Iterator[Card], count: int) -> list[Card]:
    taken = list(islice(wanted, count))
    spare[:] = without(spare, taken)
    return taken


def _turn_ups(spare: Sequence[Card], trump: str, seven_shown: bool, rules: Rules) -> Iterator[Card]:
    """Trumps that change little by being turned up. A seven is shown only when the other lies there."""
    ranks = ["7"] if seven_shown and rules.seven == "exchange" else ["9", "8", "J", "10", "A", "Q", "K", "7"]
    return (card for rank in ranks for card in spare if card == Card(rank, trump))


def _idle_plays(
    spare: list[Card], plays: Sequence[Card], trump: str, leader: int, winner: int | None
) -> list[Card]:
    """The humblest cards that finish the trick for `winner`."""
    if winner is None:
        return []
    cards, seven = list(plays), Card("7", trump)  # playing it would score
    humble = sorted(spare, key=lambda card: (card == seven, card.suit == trump, STRENGTH[card] > 3))
    if not cards:
        cards += _take(spare, iter(humble), 1)
    if len(cards) == 1:
        fitting = (
            card for card in humble if card in spare and beats(card, cards[0], trump) != (winner == leader)
        )
        cards += _take(spare, fitting, 1)
    if len(cards) < 2:
        raise Impossible("No card is left that would give the trick to that player.")
    return cards[len(plays) :]


def _laid_out(
    board: Board,
    sides: Sequence[Side],
    whole_hand: bool,
    plays: Sequence[Card],
    top: Sequence[Card],
    piles: Sequence[Sequence[Card]],
    spent: Sequence[Card],
    spare: list[Card],
    seven_shown: bool,
) -> Deal:
    """The deal just before `plays`, with the `spare` cards filling every gap."""
    won = _piles(board, sides, piles, spent, spare)
    hands = []
    for seat, side in enumerate(sides):
        own = [card for turn, card in enumerate(plays) if (board.leader + turn) % 2 == seat]
        size = board.holds(seat) - len(own)
        if len(side.held) > size or (seat == 0 and whole_hand and len(side.held) < size):
            who = "they hold" if seat else "you hold"
            raise Impossible(
                f"At this point in trick {board.trick} {who} {counted(size, 'card')}, not {len(side.held)}."
            )
        fill = _take(spare, iter(sorted(spare, key=lambda card: card == board.seven)), size - len(side.held))
        hand = [*side.held, *map(Held, fill + own)]
        sevens = 0 if board.play_off else 2 if board.rules.seven == "at_once" else seven_shown and seat == 0
        shown = [held for held in hand if held.card == board.seven][:sevens]
        hands.append(in_order([*without(hand, shown), *(held._replace(shown=True) for held in shown)]))
    if len(top) > board.face_down:
        raise Impossible(f"At trick {board.trick} the stock has only {counted(board.face_down, 'card')}.")
    known = tuple(tuple(held for held in hand if held.on_table or held.shown) for hand in hands)
    return Deal(held=tuple(hands), stock=(*top, *spare), **board.public(known=known, piles=won))


def _piles(
    board: Board,
    sides: Sequence[Side],
    named: Sequence[Sequence[Card]],
    spent: Sequence[Card],
    spare: list[Card],
) -> tuple[tuple[Card, ...], ...]:
    tricks = board.trick - 1
    least = [max((len(pile) + 1) // 2, len(side.melds)) for pile, side in zip(named, sides, strict=True)]
    missing = 2 * tricks - sum(map(len, named)) - len(spent)
    if sum(least) > tricks or missing < 0:
        raise Impossible(f"That is more played cards than {counted(tricks, 'trick')} can hold.")
    # When both piles are named, an exercise may count their brisques, so none is slipped in.
    order = sorted(spare, key=lambda card: all(named) and pack.brisque_points([card]))
    fill = [*spent, *_take(spare, iter(order), missing)]
    if all(named) and pack.brisque_points(fill):
        raise Impossible("More aces and tens must have been played than the two piles name.")
    half = (tricks + 1 - board.leader) // 2  # the leader won the last one
    ours = 2 * min(max(half, least[0]), tricks - least[1]) - len(named[0])
    return (*named[0], *fill[:ours]), (*named[1], *fill[ours:])
