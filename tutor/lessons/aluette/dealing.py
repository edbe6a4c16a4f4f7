from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutor.aluette import PACK, Deal, Rules, hand, position
from tutor.aluette.deal import packets
from tutor.aluette.game import draw_for_partners
from tutor.aluette.pack import in_order
from tutor.aluette.rules import SEAT_NAMES
from tutor.cards import Card, shuffled
from tutor.teaching import goals
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.spread import Spread, spread

TITLE = "Partners and the deal"
PLAYERS = ("Anne", "Bruno", "Claire", "David")


def _draw(rules: Rules, cards: str, count: int = len(PACK), *, pack: bool = False) -> Spread:
    """The draw for partners from a pack that starts with `cards`, after `count` of them."""
    dealt = draw_for_partners(hand(cards))[:count]
    rows = {name: [card for to, card in dealt if to == player] for player, name in enumerate(PLAYERS)}
    return spread(rules, {**({"Pack": [None] * (len(PACK) - len(dealt))} if pack else {}), **rows})


def _dealt(rules: Rules, count: int, *, picked_up: bool = False) -> Spread:
    """Your deal, after `count` packets."""
    cards = shuffled(PACK, Random(4))
    given = list(packets(cards, dealer=0))[:count]
    rows: dict[str, list[Card | None]] = {"Pack": [None] * (len(PACK) - sum(len(p) for _, p in given))}
    for seat in (1, 2, 3, 0):
        held = in_order(card for to, packet in given if to == seat for card in packet)
        rows[SEAT_NAMES[seat]] = [card if picked_up and not seat else None for card in held]
    return spread(rules, rows)


def tables(rules: Rules) -> Iterator[Exercise | Demo]:
    def drawn(count: int) -> Spread:
        return _draw(
            rules, "6-cups 2-coins king-swords 4-batons 3-coins 7-coins 2-cups 3-cups", count, pack=True
        )

    def dealt_by(dealer: int) -> Deal:
        return position(dealer=dealer, stage="chant", rules=replace(rules, chant="left_and_dealer"))

    yield Demo(
        "draw-for-partners",
        "Who plays with whom?",
        [
            Step(
                "Four friends sit down. Anyone shuffles, and hands out cards face up, one each in turn.",
                drawn(0),
            ),
            Step("Anne gets a six. Only the four luettes matter here.", drawn(1)),
            Step("Bruno gets a luette, le Borgne. He will get no more cards.", drawn(2), glow="2-coins"),
            Step("Nothing yet for Claire or David.", drawn(4)),
            Step("Round again. Anne gets Monsieur.", drawn(5), glow="3-coins"),
            Step("Bruno is skipped. Claire gets a seven, and David gets la Vache.", drawn(7), glow="2-cups"),
            Step("Only Claire is left, and along comes Madame.", drawn(8), glow="3-cups"),
            Step("Monsieur goes with Madame, so Anne and Claire are partners.", glow="3-coins 3-cups"),
            Step("Le Borgne goes with la Vache: Bruno and David are the other team.", glow="2-coins 2-cups"),
            Step(
                "Whoever drew Madame is the first dealer, who gives out the cards. That is Claire.",
                glow="3-cups",
            ),
        ],
    )
    yield Exercise(
        "find-annes-partner",
        "All four luettes are out. Who is Anne's partner?",
        _draw(rules, "3-cups 2-cups 2-coins 3-coins"),
        goal=goals.find_the_partner(),
        rule="partners",
        hints=("Anne drew Madame.", "The two threes make one team, and the two twos the other."),
    )
    yield Exercise(
        "find-the-first-dealer",
        "Another evening, another draw. Who deals first?",
        _draw(rules, "3-coins 3-swords 2-cups 9-cups 3-cups 2-coins"),
        goal=goals.find_the_first_dealer(),
        rule="partners",
        hints=("It is not the player with the strongest card.", "Look for the lady among the four luettes."),
    )
    yield Exercise(
        "skip-in-the-draw",
        "The draw goes Anne, Bruno, Claire, David. Anne has just had her second card. Who gets the next?",
        _draw(rules, "8-swords 2-cups 2-batons 5-cups jack-coins"),
        goal=goals.continue_the_draw(),
        rule="partners",
        hints=(
            "A player who has a luette is skipped.",
            "Two players hold a two, but only one of those is a luette.",
        ),
    )
    yield Demo(
        "deal-in-threes",
        "You are the dealer",
        [
            Step(
                "Shuffle. The player on your right cuts: lifts off part of the pack, and puts it underneath.",
                _dealt(rules, 0),
            ),
            Step("Start on your left. Give that player three cards together, face down.", _dealt(rules, 1)),
            Step("Carry on clockwise: three for your partner, who sits opposite.", _dealt(rules, 2)),
            Step("Three for the player on your right.", _dealt(rules, 3)),
            Step("The dealer always comes last. Three for you.", _dealt(rules, 4)),
            Step("Go round a second time, in threes.", _dealt(rules, 8)),
            Step("And a third time. Everyone has nine, and twelve spare cards are left.", _dealt(rules, 12)),
            Step(
                "Pick up your nine cards: your hand. When these have been played, the player on your left "
                "will be the next dealer.",
                _dealt(rules, 12, picked_up=True),
            ),
        ],
    )
    yield Exercise(
        "who-cuts-for-you",
        "You are the dealer, and you have shuffled. Who cuts?",
        spread(rules, {"Pack": [None] * len(PACK)}, faces=dict.fromkeys(SEAT_NAMES[1:], "rest")),
        goal=goals.custom(
            {"Right": "The player on the dealer's right cuts, and the cards then go round the other way."},
            {
                "Left": "Left gets the first three cards. The cut is made on your other side.",
                "Partner": "Partner is on your own team. An opponent cuts, to show that the shuffle "
                "was fair.",
                "You": "You have just shuffled. Somebody else cuts, so that you cannot know the top card.",
            },
        ),
        rule="deal",
        hints=("It is one of your two neighbours.", "It is not the one who gets the first cards."),
    )
    yield Exercise(
        "deal-the-right-way",
        "A friend asks you how to deal Aluette. What do you say?",
        _dealt(rules, 0),
        goal=goals.custom(
            {"Nine each, three at a time": "Three rounds of three use 36 cards, and leave twelve spare."},
            {
                "Nine each, one at a time": "Nine is right, but the cards go out in packets, not singly.",
                "Eight each, four at a time": "That would leave sixteen cards. Only twelve are spare.",
                "Twelve each, three at a time": "Threes are right, but that uses all 48. Twelve must "
                "be spare.",
            },
        ),
        rule="deal",
        hints=("Twelve of the 48 cards are left over.", "You go round the table three times."),
    )
    yield Exercise(
        "who-gets-the-first-three",
        "Partner has just dealt. Who got the first three cards?",
        dealt_by(2),
        goal=goals.which_player("gets cards first"),
        rule="deal",
        hints=("Start on the dealer's left, not on yours.", "Clockwise means You, Left, Partner, Right."),
        show="others trick hand",
    )
    yield Exercise(
        "who-deals-next",
        "Right dealt this time. Who will deal next?",
        dealt_by(3),
        goal=goals.which_player("deals next"),
        rule="partners",
        hints=("The job moves one seat each time.", "Imagine sitting in Right's chair. Who is on your left?"),
        show="others trick hand",
    )
    yield Exercise(
        "who-cut-for-left",
        "Left has just dealt. Who cut the pack?",
        dealt_by(1),
        goal=goals.which_player("cuts"),
        rule="deal",
        hints=(
            "Think from the dealer's chair, not your own.",
            "Go one seat against the clock from the dealer.",
        ),
        show="others trick hand",
    )
