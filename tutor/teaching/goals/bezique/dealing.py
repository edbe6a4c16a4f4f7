"""Goals about the cut and the deal."""

from itertools import accumulate

from tutor.bezique.game import first_dealer
from tutor.bezique.pack import PACK, STRENGTH
from tutor.bezique.rules import HAND, PACKETS, SEVEN
from tutor.cards import Card
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.bezique.asking import PLAYERS, choose, choose_number, face_up, rules_of
from tutor.teaching.goals.bezique.ranking import outranks
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Select, select_all
from tutor.wording import NUMBERS, capital, counted


@goal
def who_deals(spread: Spread) -> Choose:
    """The spread is your cut, then your opponent's."""
    cuts = face_up(spread, 2, 2)
    dealer, again = first_dealer(*cuts), "Nobody yet: cut again"
    high, low = sorted(cuts, key=STRENGTH.__getitem__, reverse=True)
    if dealer is None:
        reasons = {
            player: f"The {cuts[seat].name} is no lower than the {cuts[1 - seat].name}: suits do not count."
            for seat, player in enumerate(PLAYERS)
        }
        return choose(reasons | {again: ""}, again, f"Two {low.rank_name}s are level, so you both cut again.")
    reasons = dict.fromkeys(PLAYERS, f"{outranks(high, low)} It is the lower card that deals.")
    reasons[again] = (
        f"You cut again only on equal ranks. The {low.rank_name} and the {high.rank_name} differ."
    )
    moral = f"The {low.name} is lower than the {high.name}, and the lower card deals."
    return choose(reasons, PLAYERS[dealer], moral)


@goal
def next_packet(spread: Spread) -> Choose:
    """You are dealing. The first row is your opponent's cards so far, and the last is yours."""
    rules_of(spread)
    rounds = [0, *accumulate(PACKETS)]
    stages = [(rounds[at + ahead], rounds[at]) for at in range(len(PACKETS)) for ahead in (0, 1)]
    dealt = tuple(len(row.cards) for row in (*spread.rows[:1], *spread.rows[-1:]))
    if len(spread.rows) < 2 or dealt not in stages:
        raise Impossible("This goal needs two hands partly dealt, in packets of three, two and three.")
    at, to_you = divmod(stages.index((dealt[0], dealt[1])), 2)
    size, nth, takers = PACKETS[at], ("first", "second", "third")[at], ("your opponent", "yourself")

    def text(count: int, taker: int) -> str:
        return capital(f"{counted(count, 'card')} to {takers[taker]}")

    def why_not(count: int, taker: int) -> str:
        if taker == to_you:
            return f"The right player, but the {nth} packet is not {counted(count, 'card')}."
        if to_you:
            return (
                f"That would give your opponent {dealt[0] + count} cards to your {dealt[1]}. "
                f"They have had their {nth} packet, and you have not."
            )
        return f"That would put you {counted(count, 'card')} ahead, and the dealer is always served second."

    reasons = {text(count, taker): why_not(count, taker) for taker in (0, 1) for count in (1, 2, 3)}
    moral = f"The packets go three, two, three, so the {nth} is {NUMBERS[size]}. The dealer is served second."
    return choose(reasons, text(size, to_you), moral)


@goal
def count_the_stock(spread: Spread) -> Choose:
    """Say how many cards lie face down once the deal is done."""
    turn_up, left = face_up(spread, 1, 1)[0], len(PACK) - 2 * HAND - 1
    slips = {
        52 - 2 * HAND - 1: f"That starts from 52 cards, but the Bezique pack has {len(PACK)}.",
        left + 1: f"That counts the {turn_up.name}, which lies face up. It is taken last of all.",
        left + HAND: f"That takes away only one hand. Each of you has {HAND} cards.",
    }
    moral = f"{len(PACK)} cards, less two hands of {HAND} and the {turn_up.name}, leave {left}."
    return choose_number(slips, left, moral, "cards")


@goal
def pick_the_trumps(spread: Spread) -> Select:
    """Pick every trump. The first card is the turn-up."""
    cards = face_up(spread, 2)
    turn_up = cards[0]

    def explain(card: Card) -> str:
        if card.suit == turn_up.suit:
            return f"All {card.suit_name} are trumps, and so the {card.name} is one."
        return f"The {card.name} is not in the turn-up's suit. Only the suit counts, not colour or rank."

    moral = (
        f"The {turn_up.name} makes all {turn_up.suit_name} trumps, until these cards have been played out."
    )
    return select_all(cards, lambda card: card.suit == turn_up.suit, explain, moral)


@goal
def score_the_turn_up(spread: Spread) -> Choose:
    """Say who scores for the one face-up card, which the dealer has turned up."""
    card = face_up(spread, 1, 1)[0]
    dealer, other, nobody = f"The dealer scores {SEVEN}", f"The other player scores {SEVEN}", "Nobody scores"
    reasons = {
        nobody: f"Most turn-ups only set trumps, but the {card.name} is one of the lucky ones.",
        dealer: f"Only a seven scores when it is turned up, and this is the {card.name}.",
        other: f"The {card.name} gives the other player nothing: only the dealer can score for a turn-up.",
    }
    if card.rank == "7":
        return choose(
            reasons, dealer, f"A turned-up seven gives the dealer {SEVEN}, and sets trumps as usual."
        )
    return choose(reasons, nobody, f"The {card.name} is not a seven, so all it does is set trumps.")
