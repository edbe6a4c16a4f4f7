"""Goals about knowing the cards by sight and by name."""

from tutor.aluette import pack
from tutor.aluette.pack import NAMED, NICKNAMES, PACK, RANKS, called, card_class, ordinary
from tutor.cards import SPANISH_SUITS, Card
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import cards_of, describe, offered
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option, Select, select_all
from tutor.wording import capital, listed

LOOKS = {
    "coins": "coins are round and golden",
    "cups": "cups are goblets on a stem",
    "batons": "batons are knobbly wooden sticks",
    "swords": "swords have a blade and a hilt",
}
PEOPLE = {"king": "wears a crown", "cavaliere": "rides a horse", "jack": "is on foot, with no crown"}
CLASSES = {
    "luettes": "The luettes are the threes and twos of coins and cups.",
    "doubles": "The doubles are the nines of cups and coins, and the twos of batons and swords.",
    "figures": "The figures are the aces, kings, cavalières and jacks.",
    "bigailles": "The bigailles are the number cards that have no name.",
}


def _rank_clue(card: Card) -> str:
    if card.rank in PEOPLE:
        return f"a {card.rank_name} {PEOPLE[card.rank]}"
    return "an ace has one big suit sign" if card.rank == "ace" else f"its corner says {card.rank}"


def _some(task: Select) -> Select:
    if not task.answer:
        raise Impossible("None of these cards is of the kind asked for.")
    return task


@goal
def pick_the_suit(spread: Spread, suit: str) -> Select:
    """Select every card of a Spanish suit."""
    if suit not in SPANISH_SUITS:
        raise Impossible(f"The suit must be {listed(SPANISH_SUITS, 'or')}.")
    return _some(
        select_all(
            cards_of(spread),
            lambda card: card.suit == suit,
            lambda card: f"Look again at the {card.name}: {LOOKS[card.suit]}.",
            f"{capital(LOOKS[suit])}. Every card shows its suit in the corner too.",
        )
    )


@goal
def pick_the_rank(spread: Spread, rank: str) -> Select:
    """Select every card of a rank, such as "king" or "7"."""
    if rank not in RANKS:
        raise Impossible(f"The rank must be {listed(RANKS, 'or')}.")
    one = Card(rank, "coins")
    return _some(
        select_all(
            cards_of(spread),
            lambda card: card.rank == rank,
            lambda card: f"Look again at the {card.name}: {_rank_clue(card)}.",
            f"Each suit has one {one.rank_name}, and {_rank_clue(one)}.",
        )
    )


@goal
def pick_the_class(spread: Spread, kind: str) -> Select:
    """Select all the "luettes", "doubles", "figures" or "bigailles"."""
    if kind not in tuple(CLASSES):
        raise Impossible(f"The class must be {listed(CLASSES, 'or')}.")

    def explain(card: Card) -> str:
        if card not in NAMED and kind in {"luettes", "doubles"}:
            return f"The {card.name} has no name, so it is not one of the {kind}."
        return describe(card)

    return _some(select_all(cards_of(spread), lambda card: card_class(card) == kind, explain, CLASSES[kind]))


@goal
def name_the_spanish_card(spread: Spread, among: str) -> Choose:
    """Say which of the cards `among` is the one shown."""
    (shown,) = cards_of(spread, 1, 1)

    def reason(card: Card) -> str:
        if card == shown:
            return f"{capital(_rank_clue(card))}, and {LOOKS[card.suit]}."
        if card.rank == shown.rank:
            return f"The rank is right, but {LOOKS[card.suit]}. Is that what you see?"
        clue = _rank_clue(card if card.rank in PEOPLE else shown)
        suit = "The suit is right, but" if card.suit == shown.suit else f"These are not {card.suit}, and"
        return f"{suit} this is no {card.rank_name}: {clue}."

    return Choose([Option(c.name, c == shown, reason(c)) for c in offered(pack.hand(among), shown)])


@goal
def find_the_missing_card(spread: Spread, among: str) -> Choose:
    """Eleven cards of one suit are shown. Say which of the cards `among` is the twelfth."""
    cards = cards_of(spread, 11, 11)
    missing, *others = (card for card in PACK if card.suit == cards[0].suit and card not in cards)
    if others:
        raise Impossible("This goal needs eleven cards of one suit.")

    def reason(card: Card) -> str:
        if card in cards:
            return f"The {card.name} is here, in place {cards.index(card) + 1}: {_rank_clue(card)}."
        if card != missing:
            return f"These cards are all {missing.suit}, so the {card.name} does not belong with them."
        return f"With the {card.name} the suit has all twelve: ace to nine, jack, cavalière and king."

    options = [Option(c.name, c == missing, reason(c)) for c in offered(pack.hand(among), missing)]
    ten = "Aluette has no tens. After the nine come the three picture cards."
    return Choose([*options, Option(f"ten of {missing.suit}", False, ten)])


@goal
def find_the_stand_in(spread: Spread, among: str) -> Choose:
    """Say which card of an ordinary pack stands for the one shown."""
    (shown,) = cards_of(spread, 1, 1)

    def option(card: Card) -> Option:
        plain = ordinary(card)
        why = f"{capital(plain.suit_name)} stand for {card.suit}"
        if plain.rank == "Q":
            why += f" and the {plain.rank_name} for the {card.rank_name}"
        return Option(plain.name, card == shown, f"{why}, so that is the {card.name}.", plain)

    return Choose([option(card) for card in offered(pack.hand(among), shown)])


@goal
def match_the_nickname(spread: Spread, nickname: str, among: str) -> Choose:
    """Say, with no picture to help, which of the cards `among` has this nickname."""
    if (named := pack.card(nickname)) not in NAMED:
        raise Impossible(f"The {named.name} has no nickname.")

    def reason(card: Card) -> str:
        return (
            describe(card) if card in NICKNAMES else f"The {card.name} has no name, unlike {called(named)}."
        )

    return Choose([Option(c.name, c == named, reason(c)) for c in offered(pack.hand(among), named)])
