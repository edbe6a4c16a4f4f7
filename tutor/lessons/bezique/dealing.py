from collections.abc import Iterator, Sequence

from tutor.bezique import PACK, Rules, hand
from tutor.bezique.deal import packets
from tutor.cards import Card
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread, spread

TITLE = "The cut and the deal"


def _dealing(rules: Rules) -> Iterator[Step]:
    """You deal, packet by packet."""
    top = hand("9S JC 8D  AH KC 7S  10D QH  QC 9D  8C AS KD  10S JH 8S  9H")
    theirs: list[None] = []
    yours: list[Card] = []

    def table(turn_up: Sequence[Card] = ()) -> Spread:
        left = [None] * (len(PACK) - len(theirs) - len(yours) - len(turn_up))
        middle: dict[str, Sequence[Card | None]] = (
            {"Stock": left, "Turn-up": turn_up} if turn_up else {"Pack": left}
        )
        return spread(rules, {"Opponent": theirs, **middle, "You": yours})

    yield Step("You are the dealer. Shuffle all 64 cards, and hold them face down.", table())
    captions = (
        "Start with your opponent: a packet of three cards, all together.",
        "Then three for yourself. Only you may look at them.",
        "The second packet is smaller: two for your opponent…",
        "…and two for you.",
        "Three more for your opponent…",
        "…and three for you. Three, two, three: you each have a hand of eight cards.",
    )
    for (seat, packet), caption in zip(packets(top, dealer=0), captions, strict=True):
        if seat:
            theirs += [None] * len(packet)
        else:
            yours += packet
        yield Step(caption, table())
    yield Step(
        "Lay the next card face up. This is the turn-up. The face-down pile beside it is the stock.",
        table(top[-1:]),
        glow="9H",
    )
    yield Step(
        "The turn-up is a heart, so hearts are trumps: the strongest suit, until the next deal.",
        glow="9H AH JH",
    )


def _dealt(rules: Rules, theirs: int, yours: str) -> Spread:
    left = len(PACK) - theirs - len(hand(yours))
    return spread(rules, {"Opponent": "?" * theirs, "Pack": "?" * left, "You": yours})


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    yield Demo(
        "cut-for-the-deal",
        "Who deals?",
        [
            Step(
                "The shuffled pack lies face down. Each of you lifts off part of it.",
                spread(rules, {"Pack": "?" * 64}),
            ),
            Step(
                "Show the bottom card of the part that you lifted. That is your cut.",
                spread(rules, {"You cut": "8D", "Pack": "?" * 62, "Opponent cuts": "KS"}),
            ),
            Step(
                "The lower card deals, so you do. Suits do not count: on equal ranks you both cut again.",
                glow="8D",
            ),
        ],
    )
    yield Exercise(
        "lower-card-deals",
        "You have both cut. Who deals?",
        spread(rules, {"You cut": "AC", "Opponent cuts": "7H"}),
        goal=goals.who_deals(),
        rule="cut",
        hints=(
            "The ace is the highest rank, and the seven the lowest.",
            "Here the high card does not get the job.",
        ),
    )
    yield Exercise(
        "cut-a-ten-and-a-king",
        "Another game, another cut. Who deals this time?",
        spread(rules, {"You cut": "KD", "Opponent cuts": "10S"}),
        goal=goals.who_deals(),
        rule="cut",
        hints=("Use Bezique's own order of the cards.", "Only the ace is higher than the ten."),
    )
    yield Exercise(
        "cut-two-jacks",
        "You have both cut a jack. Who deals?",
        spread(rules, {"You cut": "JS", "Opponent cuts": "JH"}),
        goal=goals.who_deals(),
        rule="cut",
        hints=("No suit is higher than another in a cut.", "Is either card lower than the other?"),
    )
    yield Demo("deal-in-packets", "Three, two, three", list(_dealing(rules)))
    yield Exercise(
        "the-second-packet",
        "You are dealing, and you each have three cards. What do you deal next?",
        _dealt(rules, 3, "KS 9H AD"),
        goal=goals.next_packet(),
        rule="deal",
        hints=(
            "The dealer is always served second.",
            "Eight cards come in three packets, and the middle one is smallest.",
        ),
    )
    yield Exercise(
        "finish-the-deal",
        "The doorbell rang while you were dealing. Count the cards: what comes next?",
        _dealt(rules, 8, "10C 8H QD JS 7C"),
        goal=goals.next_packet(),
        rule="deal",
        hints=("Your opponent has eight cards. How many have you?", "Both hands end up the same size."),
    )
    yield Exercise(
        "spot-the-trumps",
        "Pick every trump that you can see, the turn-up too.",
        spread(rules, {"Turn-up": "JC", "Your hand": "AS 9S JH 7H KC 8C 10D QD"}),
        goal=goals.pick_the_trumps(),
        rule="deal",
        hints=(
            "Look at the turn-up's suit, not at its rank.",
            "Spades and clubs are both black. Clubs have three round leaves.",
        ),
    )
    yield Exercise(
        "a-seven-turned-up",
        "The dealer turns up this card. Does anyone score?",
        spread(rules, {"Stock": "?" * 47, "Turn-up": "7D"}),
        goal=goals.score_the_turn_up(),
        rule="deal",
        hints=("One rank is lucky as a turn-up.", "The luck goes to the player who turned it."),
    )
    yield Exercise(
        "size-of-the-stock",
        "The deal is done. How many cards are left face down, as the stock?",
        spread(rules, {"Opponent": "?" * 8, "Turn-up": "QC", "You": "?" * 8}),
        goal=goals.count_the_stock(),
        rule="deal",
        hints=(
            "Start from the whole Bezique pack of 64.",
            "Take away every card that you can see here, face up or down.",
        ),
    )
