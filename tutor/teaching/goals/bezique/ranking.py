"""Goals about the pack and its order."""

from tutor.bezique import pack
from tutor.bezique.pack import PACK, RANKS, STRENGTH
from tutor.cards import Card
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import choose_number, face_up, rules_of
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option, Order, Select, select_all
from tutor.wording import counted, listed

PLACES = {
    "A": "the ace is the highest of all",
    "10": "the ten comes second, above the king",
    "K": "the king is the highest picture card",
    "Q": "the queen comes between the king and the jack",
    "J": "the jack is the lowest picture card, just above the nine",
    "9": "the nine is the best of the three small cards",
    "8": "the eight is above only the seven",
}


def outranks(high: Card, low: Card) -> str:
    return f"The {high.name} is higher than the {low.name}: {PLACES[high.rank]}."


@goal
def order_by_strength(spread: Spread) -> Order:
    """Put the cards in order, highest first."""
    cards = face_up(spread, 2, 16)
    names = {card.rank_name: None for card in sorted(cards, key=STRENGTH.__getitem__, reverse=True)}
    ten = " Only the ace is above the ten." if "ten" in names else ""
    return Order(cards, STRENGTH.__getitem__, outranks, f"From the top: {', '.join(names)}.{ten}")


@goal
def highest_card(spread: Spread) -> Choose:
    """Choose the card of highest rank."""
    cards = list(dict.fromkeys(face_up(spread, 2, 8)))

    def option(card: Card) -> Option:
        if above := [other for other in cards if STRENGTH[other] > STRENGTH[card]]:
            return Option(str(card), False, outranks(min(above, key=STRENGTH.__getitem__), card), card)
        return Option(str(card), True, f"Nothing here is higher: {PLACES[card.rank]}.", card)

    if len({card.rank for card in cards}) < 2:
        raise Impossible("This goal needs cards of different ranks.")
    return Choose([option(card) for card in cards])


@goal
def cards_that_outrank(spread: Spread, card: str) -> Select:
    """Pick every card of higher rank than `card`."""
    mark = pack.card(card)

    def explain(other: Card) -> str:
        if STRENGTH[other] == STRENGTH[mark]:
            return f"The {other.name} is only level with the other {mark.rank_name}s, not higher."
        return outranks(*sorted((other, mark), key=STRENGTH.__getitem__, reverse=True))

    above = listed(f"the {Card(rank, mark.suit).rank_name}" for rank in RANKS[: RANKS.index(mark.rank)])
    moral = f"The ranks above the {mark.rank_name} are {above}."
    return select_all(face_up(spread), lambda other: STRENGTH[other] > STRENGTH[mark], explain, moral)


@goal
def not_in_the_pack(spread: Spread) -> Choose:
    """Choose a card that Bezique does not use."""
    rules_of(spread)

    def option(card: Card) -> Option:
        if card in PACK:
            reason = f"The {card.name} stays: Bezique keeps the aces, and everything from the sevens up."
        else:
            reason = f"The {card.name} goes back in the box, with all the other twos to sixes."
        return Option(str(card), card not in PACK, reason, card)

    return Choose([option(card) for card in dict.fromkeys(spread.cards)])


@goal
def count_the_rest(spread: Spread) -> Choose:
    """Say how many more cards of this rank the pack holds."""
    cards = face_up(spread, 1, 3)
    if len({card.rank for card in cards}) > 1:
        raise Impossible("This goal needs cards of one rank.")
    name, seen = cards[0].rank_name, len(cards)
    whole = sum(card.rank == cards[0].rank for card in PACK)
    slips = {
        whole // 2
        - seen: f"That would be so with one pack, which has four {name}s. Bezique mixes two packs.",
        whole: f"That is every {name} in the pack, and you can already see {counted(seen, name)}.",
    }
    moral = f"Two in each of four suits make eight {name}s, and you can see {counted(seen, name)}."
    return choose_number(slips, whole - seen, moral, "more")
