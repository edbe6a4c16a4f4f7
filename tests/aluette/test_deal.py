import pytest

from tutor.aluette import PACK, Deal, Move, Rules, card, pack, position, rulebook
from tutor.aluette.scoring import explain_result
from tutor.errors import Illegal, Impossible, Refused

NO_CHANT = Rules(chant="none")


def test_the_whole_ranking():
    assert [str(rung[0]) for rung in pack.LADDER[:8]] == [
        *("3-coins", "3-cups", "2-coins", "2-cups"),
        *("9-cups", "9-coins", "2-batons", "2-swords"),
    ]
    assert [(rung[0].rank, len(rung)) for rung in pack.LADDER[8:]] == [
        *((rank, 4) for rank in ("ace", "king", "cavaliere", "jack")),
        ("9", 2),
        *((rank, 4) for rank in "87654"),
        ("3", 2),
    ]
    assert len(set(PACK)) == 48


def test_three_at_a_time_from_the_dealers_left():
    deal = Deal.from_pack(PACK, dealer=1)
    assert deal.hand(2) == PACK[0:3] + PACK[12:15] + PACK[24:27]
    assert deal.hand(1) == PACK[9:12] + PACK[21:24] + PACK[33:36]


@pytest.mark.parametrize(("chant", "second"), [("left_and_dealer", 1), ("left_and_partner", 3)])
def test_the_chant_deals_the_twelve_alternately(chant, second):
    deal = Deal.from_pack(PACK, Rules(chant=chant), dealer=1)
    for seat in (2, 3, 0, 1):
        assert deal.to_move == seat
        deal = deal.play("chant")
    assert (deal.hand(2)[9:], deal.hand(second)[9:], deal.stock) == (PACK[36::2], PACK[37::2], ())


def test_one_refusal_ends_the_chant():
    deal = Deal.from_pack(PACK).play("chant").play("no chant")
    assert (deal.stage, deal.to_move, deal.stock) == ("play", 0, PACK[36:])


def test_without_the_chant_play_starts_at_once():
    assert [move.card for move in Deal.from_pack(PACK, NO_CHANT).legal_moves()] == list(
        Deal.from_pack(PACK).hand(0)
    )


@pytest.mark.parametrize(
    ("deal", "move", "rule", "reason"),
    [
        (Deal.from_pack(PACK), "Monsieur", "chant", "cannot play Monsieur now: say “chant”"),
        (Deal.from_pack(PACK, NO_CHANT), "chant", "chant", "without the chant"),
        (Deal.from_pack(PACK, NO_CHANT), "la Vache", "play", r"do not hold la Vache \(the two of cups\)"),
        (Deal.from_pack(PACK).play("no chant"), "discard Madame", "chant", "only the two who draw"),
        (position(stage="discard", hand=PACK[:15]), "Madame", "chant", "first discard"),
        (position(winners="0 1 2 3 0 1 2 3 0"), "Madame", "game", "over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_move_names_its_rule_and_its_cards(deal, move, rule, reason):
    with pytest.raises(Illegal, match=reason) as refusal:
        deal.play(move)
    assert refusal.value.rule == rule
    assert rule in rulebook()


@pytest.mark.parametrize("move", [Move("play"), Move("discard"), Move("chant", card("Monsieur"))], ids=str)
def test_a_half_made_move_is_refused(move):
    with pytest.raises(Refused):
        Deal.from_pack(PACK).play(move)


@pytest.mark.parametrize(
    ("winners", "points", "why"),
    [
        ("1 2 3 - 1 0 0 0 0", (2, 0), "mordienne, 2 points"),
        ("1 2 3 1 0 0 - 0 0", (1, 0), "trick 5 is cut off"),
        ("1 2 3 1 0 0 0 0 -", (1, 0), "1 point"),
        ("0 1 2 3 1 0 0 0 0", (1, 0), "trick 1 is cut off"),
        ("0 2 0 2 1 1 1 3 -", (0, 1), "Left took three tricks"),
        ("1 0 0 0 1 1 2 2 3", (1, 0), "you got there first, at trick 4"),
    ],
)
def test_scores_and_their_reasons(winners, points, why):
    deal = position(winners=winners)
    assert deal.points == points
    assert why in explain_result(deal.winners, deal.rules)


def test_without_mordienne_a_run_scores_one():
    assert position(winners="1 2 3 - 1 0 0 0 0", rules=Rules(mordienne=False)).points == (1, 0)


@pytest.mark.parametrize(
    ("option", "number"),
    [
        ({"game_end": "first_to_5"}, 11),
        ({"chant": "left_and_partner"}, 5),
        ({"chant": "none"}, 5),
        ({"mordienne": False}, 9),
        ({"signals": False}, 12),
    ],
)
def test_each_option_rewrites_its_own_rule(option, number):
    assert [rule.number for name, rule in rulebook(Rules(**option)).items() if rule != rulebook()[name]] == [
        number
    ]


def test_impossible_rules_and_packs_are_refused():
    with pytest.raises(Impossible, match="mordienne must be True or False, not 'off'"):
        Rules(mordienne="off")
    with pytest.raises(Impossible, match=r"has 47\. It lacks the three of coins"):
        Deal.from_pack(PACK[1:])
