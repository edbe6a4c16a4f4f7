"""Plays every case in cases.json. A model wrote the cases, from the source that each one names."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tutor.aluette import PACK, Deal, Game, Rules, card, hand, pack, position
from tutor.aluette.game import draw_for_partners, seating
from tutor.aluette.rules import right_of
from tutor.cards import without, written

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
WINNERS = {
    (1, 0): "0 0 0 0 0 1 1 1 1",
    (0, 1): "1 1 1 1 1 0 0 0 0",
    (2, 0): "1 1 1 1 0 0 0 0 0",
    (0, 2): "0 0 0 0 1 1 1 1 1",
}
covered = set()


def cases(*names):
    """Runs a test on each case whose topic or id is one of `names`."""
    chosen = [case for case in CASES if case["topic"] in names or case["id"] in names]
    covered.update(case["id"] for case in chosen)
    return pytest.mark.parametrize(
        ("given", "answer"), [pytest.param(case["given"], case["answer"], id=case["id"]) for case in chosen]
    )


def rules_of(given):
    return Rules(**{name: value != "off" and value for name, value in given.get("options", {}).items()})


def to_next_deal(game):
    count = len(game.deals)
    while len(game.deals) == count and not game.over:
        game = game.play(game.deal.legal_moves()[-1])
    return game


@cases("ranking")
def test_ranking(given, answer):
    rest = without(hand("3-swords 3-batons"), hand(given["cards"]))
    # Against the plain threes, which are the lowest cards, the higher of the two takes the trick.
    for first, second in (given["cards"], reversed(given["cards"])):
        view = position(trick=[first, second, *rest][:4], leader=0).view(0)
        trick = (*view.tricks, view.trick)[0]
        assert {0: first, 1: second, None: "equal"}[trick.winner] == answer


@cases("class")
def test_class(given, answer):
    assert pack.card_class(card(given["card"])) == answer


@cases("french-pack")
def test_ordinary_pack(given, answer):
    ordinary = pack.ordinary(card(given["card"]))
    assert f"{ordinary.rank}-{ordinary.suit_name}" == answer
    assert card(answer) == card(given["card"])


@cases("partners")
def test_partners(given, answer):
    names = list(given["luette_received"])
    luettes = [drawn for _, drawn in draw_for_partners(hand(list(given["luette_received"].values())))]
    seats = [names[player] for player in seating(luettes)]
    assert sorted([sorted(seats[::2]), sorted(seats[1::2])]) == sorted(answer["teams"])
    game = next(game for game in map(Game.new, range(200)) if list(game.luettes) == luettes)
    assert seats[game.deal.dealer] == answer["first_dealer"]


@cases("setup-02")
def test_deal(given, answer):
    deal = Deal.numbered(1, dealer=given["dealer"])
    assert {len(cards) for cards in deal.hands} == {answer["hand_size"]}
    assert (right_of(deal.dealer), len(deal.stock)) == (answer["cutter"], answer["stock"])
    assert deal.play("no chant").to_move == answer["leader"]
    assert to_next_deal(replace(Game.new(1), deals=(deal,))).deal.dealer == answer["next_dealer"]


@cases("game-07")
def test_dealers(given, answer):
    game = next(game for game in map(Game.new, range(200)) if game.deal.dealer == given["first_dealer"])
    for _ in answer[1:]:
        game = to_next_deal(game)
    assert [deal.dealer for deal in game.deals] == answer


@cases("chant")
def test_chant(given, answer):
    deal = Deal.numbered(1, rules_of(given), given["dealer"])
    while deal.stage == "chant":
        deal = deal.play("chant" if given["agree"][deal.to_move] else "no chant")
    assert [len(cards) for cards in deal.hands] == [15 if seat in answer else 9 for seat in range(4)]
    discarders = []
    while deal.stage == "discard":
        discarders.append(deal.to_move)
        deal = deal.play(deal.legal_moves()[0])
    assert discarders == [seat for seat in answer for _ in range(6)]
    assert (deal.stage, deal.to_move) == ("play", (given["dealer"] + 1) % 4)


@cases("chant-discard")
def test_lowest_six(given, answer):
    deal = position(stage="discard", hand=given["hand"])
    assert set(deal.hand(0)[-6:]) == set(hand(answer))
    for code in answer:
        deal = deal.play(f"discard {code}")
    assert set(deal.hand(0)) == set(hand(given["hand"])) - set(hand(answer))


@cases("legal-play")
def test_legal_play(given, answer):
    deal = position(winners="0 1 2 0 1 3", trick=given["trick_so_far"], hand=given["hand"])
    assert set(map(str, deal.legal_moves())) == set(answer)


@cases("trick")
def test_trick(given, answer):
    cards = hand(given["cards"])
    rest = without(PACK, cards)
    packets = [one for turn, first in enumerate(cards) for one in (first, *rest[2 * turn : 2 * turn + 2])]
    deal = Deal.from_pack([*packets, *rest[8:]], dealer=right_of(given["leader"])).play("no chant")
    for code in given["cards"]:
        deal = deal.play(code)
    assert (deal.winners, deal.to_move) == ((answer["winner"],), answer["next_leader"])


@cases("mordienne", "deal-score")
def test_score(given, answer):
    winners = written("-" if seat is None else seat for seat in given["tricks"])
    deal = position(winners=winners, rules=rules_of(given))
    assert deal.result == (answer["winner"], answer["mordienne"], tuple(answer["points"]))
    assert deal.points == tuple(answer["points"])


@cases("game-end")
def test_game_end(given, answer):
    rules = rules_of(given)
    deals = tuple(position(winners=WINNERS[tuple(points)], rules=rules) for points in given["deal_points"])
    game = replace(Game.new(1, rules), deals=deals)
    assert (list(game.totals), game.over, game.winner) == (
        answer["total"],
        answer["over"],
        answer["winning_team"],
    )
    assert not replace(game, deals=deals[:-1]).over


@cases("signal")
def test_signal(given, answer):
    (sent,) = Deal.numbered(1).signal(0, given["gesture"]).view(2).signals
    meanings = {
        "weak hand": "a useless hand",
        "trying for mordienne": "going for mordienne",
        "two aces": "two aces",
    }
    assert sent.signal.meaning == (meanings.get(answer) or pack.called(card(answer)))


def test_every_case_is_played():
    assert covered == {case["id"] for case in CASES}
