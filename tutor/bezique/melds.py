"""Which cards make a meld, and when a card may score again."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tutor.bezique.pack import ORDER
from tutor.bezique.rules import Rules
from tutor.cards import FRENCH_SUITS, Card, without
from tutor.errors import Illegal
from tutor.wording import capital, listed

MARRIAGES, BEZIQUES, FOURS = range(3)
CLASS_NAMES = ("marriages and the sequence", "beziques", "fours")
FOUR_POINTS = {"A": 100, "K": 80, "Q": 60, "J": 40}


class Meld(NamedTuple):
    name: str
    points: int
    group: int
    """The meld's class: MARRIAGES, BEZIQUES or FOURS."""
    level: int = 1

    @property
    def phrase(self) -> str:
        return self.name if self.group == FOURS else f"a {self.name}"


class Held(NamedTuple):
    """A card that a player holds, with the highest level it has scored in each class."""

    card: Card
    levels: tuple[int, ...] = (0, 0, 0)
    shown: bool = False
    """A seven of trumps that has had its 10."""

    @property
    def on_table(self) -> bool:
        return any(self.levels)

    def may_join(self, meld: Meld) -> bool:
        return self.levels[meld.group] < meld.level

    def after(self, meld: Meld) -> Held:
        levels = list(self.levels)
        levels[meld.group] = meld.level
        return self._replace(levels=tuple(levels))

    def scored_in(self, group: int) -> str:
        """The meld behind this card's level in `group`."""
        names = (("marriage", "sequence"), ("bezique", "double bezique"), (f"four {self.card.rank_name}s",))
        return names[group][self.levels[group] - 1]

    def __repr__(self) -> str:
        return str(self.card)


def in_order(hand: Sequence[Held]) -> tuple[Held, ...]:
    """By suit and rank. Of two twins, the more used comes first, and an unshown seven."""
    return tuple(sorted(hand, key=lambda held: (ORDER[held.card], -sum(held.levels), held)))


@lru_cache(maxsize=32)
def patterns(trump: str, rules: Rules) -> Mapping[tuple[Card, ...], Meld]:
    """Every set of cards that is a meld, each in pack order."""
    found: dict[tuple[Card, ...], Meld] = {}
    for suit in FRENCH_SUITS:
        name, points = ("royal marriage", 40) if suit == trump else ("marriage", 20)
        found[Card("K", suit), Card("Q", suit)] = Meld(name, points, MARRIAGES)
    sequence = tuple(Card(rank, trump) for rank in ("A", "10", "K", "Q", "J"))
    found[sequence] = Meld("sequence", rules.sequence, MARRIAGES, 2)
    found[rules.pair] = Meld("bezique", 40, BEZIQUES)
    found[rules.pair * 2] = Meld("double bezique", 500, BEZIQUES, 2)
    for rank, points in FOUR_POINTS.items():
        for four in combinations([Card(rank, suit) for suit in FRENCH_SUITS] * 2, 4):
            found[four] = Meld(f"four {four[0].rank_name}s", points, FOURS)
    return {tuple(sorted(cards, key=ORDER.__getitem__)): meld for cards, meld in found.items()}


def meld_of(cards: Sequence[Card], trump: str, rules: Rules) -> Meld | None:
    return patterns(trump, rules).get(tuple(sorted(cards, key=ORDER.__getitem__)))


def objection(chosen: Sequence[Held], trump: str, rules: Rules) -> Illegal | None:
    """Why these cards cannot score together, if they cannot."""
    cards = [held.card for held in chosen]
    meld = meld_of(cards, trump, rules)
    if meld is None:
        return Illegal(_not_a_meld(cards, trump, rules), "melds")
    for held in chosen:
        if not held.may_join(meld):
            former = held.scored_in(meld.group)
            down = held.levels[meld.group] > meld.level
            return Illegal(
                f"That {held.card.name} has already scored in {'' if meld.group == FOURS else 'a '}{former}, "
                + (f"so it cannot move down to {meld.phrase}." if down else "so it cannot score in another."),
                "re-use",
            )
    if meld.group == BEZIQUES and meld.level == 2 and all(held.levels[BEZIQUES] for held in chosen):
        return Illegal(
            "Both beziques have already scored as singles, so they cannot score as a double.", "two-singles"
        )
    return None


def _not_a_meld(cards: Sequence[Card], trump: str, rules: Rules) -> str:
    ranks, suits = sorted(card.rank for card in cards), {card.suit for card in cards}
    names = capital(listed(f"the {card.name}" for card in cards))
    if len(cards) < 2:
        return f"{names} alone is not a meld: a meld is two, four or five cards."
    if ranks == ["K", "Q"] and rules.pair[0] not in cards:
        return f"{names} are of different suits. A marriage is a king and queen of one suit."
    if len(cards) == 2 and set(cards) & set(rules.pair):
        pair = listed(f"the {card.name}" for card in rules.pair)
        return f"{names} are not a meld. A bezique is {pair}; a marriage is a king and queen of one suit."
    if ranks == ["10", "A", "J", "K", "Q"] and len(suits) == 1:
        return f"Those are {cards[0].suit_name}, and a sequence scores only in trumps, {FRENCH_SUITS[trump]}."
    if len(set(ranks)) == 1:
        if ranks[0] in FOUR_POINTS:
            return f"It takes exactly four {cards[0].rank_name}s to score, and those are {len(cards)}."
        return f"{cards[0].rank_name.capitalize()}s make no four: only aces, kings, queens and jacks do."
    if inside := [meld for held, meld in patterns(trump, rules).items() if not without(held, cards)]:
        best = max(inside, key=lambda meld: meld.points)
        return f"Those cards include {best.phrase}, but you declare one meld at a time, with no extra card."
    return f"{names} do not make a meld."


def possible(hand: Sequence[Held], trump: str, rules: Rules) -> Iterator[tuple[Meld, tuple[Held, ...]]]:
    """Every different way to meld from `hand`."""
    copies: dict[Card, list[Held]] = {}
    for held in in_order(hand):
        copies.setdefault(held.card, []).append(held)
    for cards, meld in patterns(trump, rules).items():
        if cards[0] in copies and all(card in copies for card in cards):
            ways = [
                dict.fromkeys(combinations(copies[card], cards.count(card))) for card in dict.fromkeys(cards)
            ]
            for way in product(*ways):
                chosen = tuple(held for twins in way for held in twins)
                if objection(chosen, trump, rules) is None:
                    yield meld, chosen


def after_melding(hand: Sequence[Held], chosen: Sequence[Held], meld: Meld) -> tuple[Held, ...]:
    return in_order([*without(hand, chosen), *(held.after(meld) for held in chosen)])


def best_run(hand: Sequence[Held], trump: str, rules: Rules, most: int) -> tuple[Meld, ...]:
    """The melds, in order, that score most from `hand` over at most `most` won tricks."""
    return _best_run(in_order(hand), trump, rules, most)


@lru_cache(maxsize=4096)
def _best_run(hand: tuple[Held, ...], trump: str, rules: Rules, most: int) -> tuple[Meld, ...]:
    runs = (
        (meld, *_best_run(after_melding(hand, chosen, meld), trump, rules, most - 1))
        for meld, chosen in (possible(hand, trump, rules) if most > 0 else ())
    )
    return max(runs, key=lambda run: (sum(meld.points for meld in run), run[0].points), default=())


def waiting(hand: Sequence[Held], trump: str, rules: Rules) -> tuple[Meld, ...]:
    """The melds that lie complete on the table, still to score."""
    return best_run([held for held in hand if held.on_table], trump, rules, most=8)
