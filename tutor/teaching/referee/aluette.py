"""Rulings on an Aluette trick, hand or deal."""

import re

from tutor.aluette import PACK, STANDARD, Rules, pack, position, scoring
from tutor.aluette.positions import read_winners
from tutor.aluette.rules import EXTRA, SEAT_NAMES, SEATS, TRICKS, team_of
from tutor.aluette.signals import SIGNALS
from tutor.cards import rest_of
from tutor.errors import Impossible
from tutor.reading import MAX_TEXT
from tutor.teaching import goals
from tutor.teaching.referee.ruling import Incomplete, Posed, Ruling
from tutor.teaching.spread import spread
from tutor.wording import capital, counted, listed

PLACES = ("1st", "2nd", "3rd", "4th")
TEAMS = ("You and Partner", "Left and Right")
ALSO_CALLED = dict(zip("abcd", SEAT_NAMES, strict=True)) | dict.fromkeys(("i", "me"), SEAT_NAMES[0])
"""The score sheet calls the players A to D."""


def aluette_trick(cards: str, rules: Rules = STANDARD) -> Ruling:
    """Who takes a trick of two to four cards, given in the order played."""
    rest_of(PACK, played := pack.hand(cards))
    if len(played) < 2:
        raise Incomplete("Give the cards of the trick, in the order played.")
    if len(played) > len(SEATS):
        raise Impossible(f"A trick is four cards, and those are {len(played)}.")
    place, whole, why = pack.best(played), len(played) == len(SEATS), pack.explain_trick(played)
    if place is None:
        verdict = "The trick is spoiled: the same player leads again."
    else:
        verdict = f"The {PLACES[place]} card, {pack.called(played[place])}, takes the trick."
    table = spread(rules, {at: [card] for at, card in zip(PLACES, played, strict=False)})
    posed = Posed("Who takes this trick?", position(trick=cards, rules=rules), goals.who_takes_it(), "trick")
    unless = "If nobody plays higher" if place is None else "If nobody plays higher or ties"
    top = max(pack.STRENGTH[card] for card in played)
    return Ruling(
        verdict if whole else f"{unless}, {verdict[0].lower()}{verdict[1:]}",
        [why],
        ["spoiled" if place is None else "play", "ranking"],
        table,
        [card for card in played if pack.STRENGTH[card] == top],
        posed if whole else "An exercise needs all four cards.",
    )


def aluette_hand(cards: str, rules: Rules = STANDARD) -> Ruling:
    """How a hand ranks, and which signals are true of it."""
    rest_of(PACK, held := pack.hand(cards))
    if not held:
        raise Incomplete("Give the cards of the hand.")
    if len(held) > TRICKS + EXTRA:
        raise Impossible(f"A hand is nine cards, or 15 in the chant, and those are {len(held)}.")
    rungs = [[pack.called(card) for card in rung if card in held] for rung in pack.LADDER]
    order = [listed(rung) + " (equal)" * (len(rung) > 1) for rung in rungs if rung]
    true = [s for s in SIGNALS if rules.signals and s.true_of(held) and s.means != "mordienne"]
    posed = Posed("Put these cards in order, strongest first.", spread(rules, cards), goals.rank_the_cards())
    return Ruling(
        f"Strongest: {order[0]}.",
        [f"Then {'; '.join(order[1:])}."] * (len(order) > 1)
        + [f"To signal {signal.meaning}, {signal}." for signal in true],
        ["ranking", "signals"],
        spread(rules, {"Strongest first": pack.in_order(held)}),
        [card for card in held if card in pack.NAMED],
        posed if len(order) > 1 else "An exercise needs cards of different strengths.",
        spread(rules, cards),
    )


def aluette_deal(winners: str, rules: Rules = STANDARD) -> Ruling:
    """What a deal scores, given who took each trick: "you left spoiled partner right ..."."""
    winners = re.sub(
        r"\w+", lambda word: ALSO_CALLED.get(word[0].casefold(), word[0]), winners[: MAX_TEXT + 1]
    )
    takers = read_winners(winners)
    if len(takers) > TRICKS:
        raise Impossible(f"A deal is nine tricks, and those are {len(takers)}.")
    if len(takers) < TRICKS:
        raise Incomplete(f"Who took trick {len(takers) + 1} of 9? Pick any one player to be “You”.")
    winner, mordienne, points = scoring.result(takers, rules)
    why = scoring.explain_result(takers, rules)
    worth = counted(max(points), "point")
    counts = listed(f"{name} {takers.count(seat)}" for seat, name in enumerate(SEAT_NAMES))
    cited = ["all-spoiled"] if winner is None else ["mordienne", "winner"] if mordienne else ["winner"]
    deal = position(winners=winners, rules=rules)
    return Ruling(
        "Nobody scores." if winner is None else f"{TEAMS[team_of(winner)]} score {worth}.",
        [capital(why), f"Tricks: {counts}."],
        cited + ["mordienne"] * (winner is not None and takers[-1] == winner),
        spread(rules),
        (),
        Posed("Who wins this deal, and what does it score?", deal, goals.who_wins_the_deal(), "score"),
    )
