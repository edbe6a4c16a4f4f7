"""What the goals share: options, words for cards, and checks that a position suits."""

from collections.abc import Iterable, Mapping

from tutor.bezique import Deal, Rules
from tutor.bezique.pack import PACK
from tutor.cards import Card, Hand, rest_of
from tutor.errors import Impossible
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Option
from tutor.wording import listed

PLAYERS = ("You", "Your opponent")


def choose(reasons: Mapping[str, str], right: str, moral: str, *, conceal: bool = False) -> Choose:
    """`reasons` says why each option would be wrong; the right one is met with `moral` instead."""
    return Choose(
        [Option(text, text == right, moral if text == right else why) for text, why in reasons.items()],
        conceal,
    )


def choose_number(slips: Mapping[int, str], right: int, moral: str, unit: str = "points") -> Choose:
    """`slips` gives the numbers that likely mistakes lead to. They are offered in rising order."""
    reasons = {f"{number} {unit}": slips.get(number, "") for number in sorted({*slips, right})}
    return choose(reasons, f"{right} {unit}", moral)


def choose_player(seat: int, moral: str, why_not: str) -> Choose:
    return choose(dict.fromkeys(PLAYERS, why_not), PLAYERS[seat], moral, conceal=True)


def the(cards: Iterable[Card], joiner: str = "and") -> str:
    """The cards by name, with twins named once."""
    cards = list(cards)
    if len(set(cards)) == len(cards) and len({card.suit for card in cards}) == 1:
        return f"the {listed((card.rank_name for card in cards), joiner)} of {cards[0].suit_name}"
    names = (
        f"both {card.rank_name}s of {card.suit_name}" if cards.count(card) > 1 else f"the {card.name}"
        for card in dict.fromkeys(cards)
    )
    return listed(names, joiner)


def rules_of(spread: Spread) -> Rules:
    if not isinstance(spread.rules, Rules):
        raise Impossible("This goal is for Bezique, and these cards are Aluette's.")
    return spread.rules


def face_up(spread: Spread, least: int = 1, most: int = len(PACK)) -> Hand:
    """The spread's cards, if one Bezique pack holds them and there are as many as the goal needs."""
    rules_of(spread)
    rest_of(PACK, spread.cards)
    if not least <= len(spread.cards) <= most:
        wanted = str(least) if least == most else f"{least} to {most}"
        raise Impossible(f"This goal needs {wanted} face-up cards, not {len(spread.cards)}.")
    return spread.cards


def card_led(deal: Deal) -> Card:
    if not deal.led or deal.to_move != 0:
        raise Impossible("This goal needs a card that your opponent has led.")
    return deal.led


def check_playing(deal: Deal) -> None:
    if deal.stage != "play" or deal.to_move != 0:
        raise Impossible("This goal needs it to be your turn to play a card.")


def check_stock(deal: Deal) -> None:
    if deal.play_off:
        raise Impossible("This goal needs one of the first 24 tricks.")
