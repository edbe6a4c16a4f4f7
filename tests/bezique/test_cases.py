"""Plays every case in cases.json. A model wrote the cases, from the source that each one names."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tutor.bezique import PACK, STANDARD, Deal, Game, card, hand, moves, position
from tutor.bezique.melds import Held, in_order
from tutor.cards import without
from tutor.errors import Illegal

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
IDLE = ["9D", "9D", "8C", "8C", "9S", "9S", "8S", "8S"]
SCORED = {"marriage": (0, 1), "sequence": (0, 2), "bezique": (1, 1), "double-bezique": (1, 2)}
covered = set()


def cases(*prefixes):
    """Runs a test on each case whose id starts with one of `prefixes`."""
    chosen = [case for case in CASES if case["id"].startswith(prefixes)]
    covered.update(case["id"] for case in chosen)
    return pytest.mark.parametrize(
        ("given", "answer"), [pytest.param(case["given"], case["answer"], id=case["id"]) for case in chosen]
    )


def on_table(entry):
    levels = [0, 0, 0]
    for name in entry["scoredIn"]:
        group, level = SCORED.get(name, (2, 1))
        levels[group] = level
    return Held(card(entry["card"]), tuple(levels))


def laid_out(given, **more):
    """The case as a deal, with seat 0's hand made up with cards that meld nothing."""
    table = [on_table(entry) for entry in given.get("table", [])]
    cards = [*(held.card for held in table), *hand(given.get("hand", []))]
    won, lost = given.get("justWonTrick", 0), given.get("justLostTrick", 0)
    deal = position(
        trump=given.get("trump", ""),
        turn_up=given.get("turnUp", ""),
        hand=[*cards, *IDLE][: 7 if won or lost else 8],
        trick=given.get("trick", 1),
        just_won=won,
        just_lost=lost,
        stock=given.get("thenDraws", given.get("faceDown", "")),
        **more,
    )
    held = in_order([*without(deal.held[0], [Held(held.card) for held in table]), *table])
    return replace(deal, held=(held, deal.held[1]), known=(in_order(table), ()))


def attempt(given):
    deal, tried = laid_out(given), given["attempt"]
    table = {entry["card"]: on_table(entry) for entry in given["table"]}
    chosen = [table.get(code, Held(card(code))) for code in tried["fromTable"]]
    chosen += [Held(card(code)) for code in tried["fromHand"]]
    return deal, moves.declaring(deal.held[0], chosen, None)


def accepts(deal, move):
    """Whether seat 0 may make `move`."""
    try:
        deal.play(move)
    except Illegal:
        return False
    return deal.to_move == 0


def trick(given):
    """The deal after seat 0 has led and seat 1 has replied."""
    return position(
        trump=given["trump"], trick=given.get("trick", 5), leader=0, led=given["led"], reply=given["reply"]
    )


def finished(deal):
    while deal.to_move is not None:
        deal = deal.play(deal.legal_moves()[-1])
    return deal


@cases("trick")
def test_trick(given, answer):
    deal = trick(given)
    assert deal.to_move == ["leader", "follower"].index(answer["winner"])
    assert deal.piles[deal.to_move][-2:] == hand([given["led"], given["reply"]])
    assert deal.points == (0, 0)
    # Brisques are pending: the deal ends that much richer than it would without this trick.
    bare = replace(deal, piles=tuple(pile[:4] for pile in deal.piles))
    assert sum(finished(deal).points) - sum(finished(bare).points) == answer["brisquePoints"]


@cases("legal-play")
def test_legal_play(given, answer):
    deal = position(trump=given["trump"], trick=given["trick"], led=given["led"])
    deal = replace(deal, held=(in_order([Held(one) for one in hand(given["hand"])]), deal.held[1]))
    assert set(map(str, deal.legal_moves())) == set(answer["legal"])
    assert {code for code in given["hand"] if accepts(deal, code)} == set(answer["legal"])


@cases("meld", "reuse")
def test_meld(given, answer):
    deal, move = attempt(given)
    assert accepts(deal, move) == answer["legal"]
    assert any(legal.held == move.held for legal in deal.legal_moves()) == answer["legal"]
    if answer["legal"]:
        assert deal.play(move).points == (answer["points"], 0)


@cases("to-score")
def test_waiting_melds(given, answer):
    deal, move = attempt(given)
    deal = deal.play(move)
    assert deal.points == (answer["points"], 0)
    assert [meld.points for meld in deal.view(1).waiting(0)] == answer["waiting"]


@cases("timing-01")
def test_one_meld_a_trick(given, answer):
    deal = laid_out(given)
    assert accepts(deal, f"declare {' '.join(given['hand'])}") == answer["legal"]
    assert max(deal.play(move).points[0] for move in deal.legal_moves()) == answer["mostNow"]
    assert accepts(deal.play("declare QS QS JD JD"), "declare KH QH") == answer["legal"]


@cases("timing-02", "timing-03", "timing-04", "timing-05")
def test_too_soon_or_too_late_to_marry(given, answer):
    deal = laid_out(given, leader=0, led=given.get("wonWith", ""))
    assert accepts(deal, "declare KC QC") == answer["legal"]
    if "thenDraws" in given:
        deal = deal.play("draw")
        assert card(given["thenDraws"]) in deal.hand(0)
        assert accepts(deal, "declare KC QC") == answer["legal"]


@cases("timing-06")
def test_declaring_is_optional(given, answer):
    assert accepts(laid_out(given), "draw") != answer["required"]


@cases("timing-07")
def test_table_cards_may_be_played(given, answer):
    deal = laid_out(given, points=(20, 0))
    assert accepts(deal, "KC") == answer["legal"]
    assert deal.play("KC").points == (20 - answer["pointsLost"], 0)


@cases("seven-01")
def test_turned_seven(given, answer):
    rest = without(PACK, hand(given["turnUp"]))
    for dealer in (0, 1):
        deal = Deal.from_pack([*rest[:16], given["turnUp"], *rest[16:]], dealer=dealer)
        assert (deal.points[dealer], deal.points[1 - dealer]) == (answer["points"], 0)


@cases("seven-02", "seven-06")
def test_seven_exchanged_or_shown(given, answer):
    deal = laid_out(given).play("seven")
    assert deal.points == (answer["points"], 0)
    assert card(answer.get("takes", "7H")) in deal.hand(0)
    assert deal.turn_up == card(answer.get("newTurnUp", "7H"))


@cases("seven-03", "seven-10")
def test_no_exchange(given, answer):
    assert accepts(laid_out(given), "seven") == answer["legal"]


@cases("seven-04", "seven-05")
def test_the_seven_is_the_tricks_one_action(given, answer):
    deal = laid_out(given).play("seven")
    suit = given["hand"][1][-1]
    assert set(hand(f"K{suit} Q{suit}")) <= set(deal.hand(0))
    assert accepts(deal, f"declare K{suit} Q{suit}") == answer["legal"]


@cases("seven-07", "seven-08", "seven-09")
def test_played_seven(given, answer):
    deal = position(
        trump=given["trump"],
        trick=given["trick"],
        hand=["7H", *IDLE][: min(8, 33 - given["trick"])],
        led=given["led"] if "reply" in given else "",
        seven_shown=given["sevenAlreadyScored"],
    )
    assert deal.play("7H").points[0] - deal.points[0] == answer["points"]


@cases("stock-end-01")
def test_length_of_a_deal(given, answer):
    deal = Deal.numbered(1)
    assert len(deal.stock) == deal.face_down == answer["faceDown"]
    kinds = [event.kind for event in finished(deal).events]
    assert (kinds.count("drew"), kinds.count("won")) == (2 * answer["tricksWithDraw"], answer["tricksInAll"])


@cases("stock-end-02", "stock-end-03")
def test_last_chance_to_declare(given, answer):
    deal = laid_out(given)
    assert accepts(deal, "declare AS AH AD AC") == answer["legal"]
    assert (deal.play("declare AS AH AD AC") if answer["legal"] else deal).points == (answer["points"], 0)


@cases("stock-end-04", "stock-end-05")
def test_last_draw(given, answer):
    before = laid_out(given)
    deal = before.play("seven" if "hand" in given else "draw")
    gains = [set(without(deal.hand(seat), before.hand(seat))) for seat in (0, 1)]
    assert gains == [
        set(hand(answer.get("winnerGains") or answer["winnerTakes"])),
        {card(answer["loserTakes"])},
    ]
    assert (deal.to_move, deal.points) == (0, (answer.get("points", 0), 0))


@cases("stock-end-06")
def test_a_waiting_meld_lapses(given, answer):
    deal = laid_out(given)
    assert deal.view(0).waiting(0)
    deal = deal.play("draw")
    assert deal.view(0).waiting(0) == ()
    assert deal.points[0] == answer["points"]


@cases("last-trick-01")
def test_no_bonus_at_the_last_draw(given, answer):
    assert trick(given).play("draw").points == (answer["bonus"], 0)


@cases("last-trick-02")
def test_last_trick(given, answer):
    deal = position(trump=given["trump"], trick=32, hand=given["led"], their_hand=given["reply"])
    deal = replace(deal, piles=((), ()))
    assert deal.play(given["led"]).play(given["reply"]).points == (answer["points"], 0)


def last_trick_of_a_game(deal):
    return Game(1, STANDARD, (), (deal,)).play("8S").play("7S")


@cases("game-02")
def test_the_deal_alternates(given, answer):
    deal = position(trump="H", trick=32, hand="8S", their_hand="7S")
    game = last_trick_of_a_game(replace(deal, dealer="AB".index(given["lastDealer"])))
    assert "AB"[game.deals[0].last_trick.winner] == given["wonLastTrick"]
    assert "AB"[game.deal.dealer] == answer["dealer"]


@cases("game-04", "game-05")
def test_game_end(given, answer):
    brisques, ours = [one for one in PACK if one.rank in {"A", "10"}], given["brisques"]["A"]
    points = (given["scores"]["A"] - 10, given["scores"]["B"])  # A is about to take the last trick
    game = last_trick_of_a_game(
        position(
            trump="H",
            trick=32,
            hand="8S",
            their_hand="7S",
            pile=brisques[:ours],
            their_pile=brisques[ours:],
            points=points,
        )
    )
    assert dict(zip("AB", game.totals, strict=True)) == answer["scores"]
    assert game.winner == {"A": 0, "B": 1, None: None}[answer["winner"]]
    assert len(game.deals) == (1 if answer["winner"] else 2)


def test_every_case_is_played():
    assert covered == {case["id"] for case in CASES}
