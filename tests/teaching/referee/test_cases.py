"""The referee agrees with the cases taken from the books."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tutor import aluette
from tutor.aluette.rules import SEAT_NAMES
from tutor.teaching import referee

TESTS = Path(__file__).parents[2]
FOURS = {"four-aces": "A", "four-kings": "K", "four-queens": "Q", "four-jacks": "J"}


def cases(game, *topics):
    every = json.loads((TESTS / game / "cases.json").read_text(encoding="utf-8"))
    found = [
        pytest.param(one["given"], one["answer"], id=one["id"]) for one in every if one["topic"] in topics
    ]
    assert found
    return pytest.mark.parametrize(("given", "answer"), found)


@cases("bezique", "trick")
def test_a_bezique_trick(given, answer):
    ruling = referee.bezique_trick(given["trump"], f"{given['led']} {given['reply']}")
    led_wins = answer["winner"] == "leader"
    assert ruling.verdict.startswith("The card led" if led_wins else "The second card")
    worth = [reason for reason in ruling.reasons if f"worth {answer['brisquePoints']} " in reason]
    assert bool(worth) == bool(answer["brisquePoints"])
    assert ruling.exercise().solution == ("You" if led_wins else "Your opponent")


@cases("bezique", "legal-play")
def test_a_card_in_the_play_off(given, answer):
    ruling = referee.bezique_play_off(given["trump"], given["led"], " ".join(given["hand"]))
    if given["trick"] > 24:
        assert set(map(str, ruling.glow)) == set(answer["legal"])
        assert ruling.exercise().check(answer["legal"])
    else:
        assert "While the stock lasts, any card may be played." in ruling.reasons[-1]


def earlier_melds(table, trump):
    """What a player would enter for these face-up cards: whole melds, played cards included."""
    found = []
    for name in ("marriage", "sequence", "bezique", "double-bezique", *FOURS):
        cards = [one["card"] for one in table if name in one["scoredIn"]]
        if not cards:
            continue
        if name in FOURS:
            spare = [FOURS[name] + suit for suit in "CDHS" * 2 if FOURS[name] + suit not in cards]
            found.append(f"{' '.join(cards)} ({' '.join(spare[: 4 - len(cards)])})")
        elif name == "bezique":
            found += ["QS JD"] * cards.count("JD") or ["QS (JD)"]
        else:
            whole = {
                "marriage": ["K" + cards[0][-1], "Q" + cards[0][-1]],
                "sequence": [rank + trump for rank in ("A", "10", "K", "Q", "J")],
                "double-bezique": ["QS", "QS", "JD", "JD"],
            }[name]
            found.append(f"{' '.join(cards)} ({' '.join((Counter(whole) - Counter(cards)).elements())})")
    return "; ".join(found)


@cases("bezique", "meld", "reuse", "to-score")
def test_a_meld(given, answer):
    held = " ".join([*(one["card"] for one in given["table"]), *given["hand"]])
    ruling = referee.bezique_hand(given["trump"], held, earlier_melds(given["table"], given["trump"]))
    name = given["attempt"]["meld"].replace("-", " ")
    if answer.get("legal", True):
        assert f"{name} for {answer['points']}" in ruling.verdict
    else:
        assert f"{name} for" not in ruling.verdict


@cases("aluette", "ranking")
def test_two_aluette_cards(given, answer):
    glow = referee.aluette_trick(" ".join(given["cards"])).glow
    assert list(map(str, glow)) == (given["cards"] if answer == "equal" else [answer])


@cases("aluette", "trick")
def test_an_aluette_trick(given, answer):
    ruling = referee.aluette_trick(" ".join(given["cards"]))
    if answer["winner"] is None:
        assert ruling.verdict == "The trick is spoiled: the same player leads again."
        assert ruling.exercise().solution == "Nobody"
    else:
        place = (answer["winner"] - given["leader"]) % 4
        assert ruling.verdict.startswith(f"The {place + 1}")
        assert ruling.exercise().solution == SEAT_NAMES[place]


@cases("aluette", "deal-score", "mordienne")
def test_an_aluette_deal(given, answer):
    rules = aluette.Rules(mordienne=given.get("options", {}).get("mordienne") != "off")
    ruling = referee.aluette_deal(
        " ".join("-" if seat is None else "ABCD"[seat] for seat in given["tricks"]), rules
    )
    assert (
        ruling.verdict
        == {
            (0, 0): "Nobody scores.",
            (1, 0): "You and Partner score one point.",
            (2, 0): "You and Partner score two points.",
            (0, 1): "Left and Right score one point.",
            (0, 2): "Left and Right score two points.",
        }[tuple(answer["points"])]
    )
    winner = "Nobody" if answer["winner"] is None else SEAT_NAMES[answer["winner"]]
    assert ruling.exercise().solution.startswith(winner)
