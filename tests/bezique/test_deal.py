import pytest

from tutor.bezique import HOUSE, PACK, STANDARD, Deal, Move, Rules, card, hand, position, rulebook
from tutor.bezique.rulebook import differences, meld_examples
from tutor.cards import without, written
from tutor.errors import Illegal, Impossible

EACH_RULE_SET = pytest.mark.parametrize("rules", [STANDARD, HOUSE], ids=["standard", "house"])


def stacked(top, rules=STANDARD, dealer=1):
    return Deal.from_pack([*hand(top), *without(PACK, hand(top))], rules, dealer)


def played(deal, moves):
    for move in moves.split(", "):
        deal = deal.play(move)
    return deal


def texts(deal):
    return [str(move) for move in deal.legal_moves()]


@pytest.mark.parametrize("dealer", [0, 1])
def test_packets_of_three_two_three_start_with_the_non_dealer(dealer):
    deal = stacked("AS 10S KS  AC 10C KC  QS JS  QC JC  9S 8S 7S  9C 8C 7C  9H  AD KD", dealer=dealer)
    assert deal.hand(1 - dealer) == hand("AS 10S KS QS JS 9S 8S 7S")
    assert deal.hand(dealer) == hand("AC 10C KC QC JC 9C 8C 7C")
    assert (deal.turn_up, deal.trump, deal.to_move) == (card("9H"), "H", 1 - dealer)
    deal = played(deal, "7S, AC, draw")
    assert card("AD") in deal.hand(1 - dealer)
    assert card("KD") in deal.hand(dealer)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (PACK[1:], "needs 64 cards, but this one has 63. It lacks the ace of spades"),
        ((*PACK[1:], "QS"), "queen of spades appears three times, but the pack has two"),
    ],
)
def test_an_impossible_pack_says_what_is_wrong(cards, message):
    with pytest.raises(Impossible, match=message):
        Deal.from_pack(cards)


@EACH_RULE_SET
def test_meld_values(rules):
    values = {}
    for meld, cards in meld_examples(rules).items():
        deal = position(trump="H", just_won=3, hand=[*cards, *hand("9C 9C 8C 8C 7C")][:7], rules=rules)
        values[meld.name] = deal.play(f"declare {cards}").points[0]
    assert values == {
        "marriage": 20,
        "royal marriage": 40,
        "sequence": 250 if rules == STANDARD else 120,
        "bezique": 40,
        "double bezique": 500,
        "four aces": 100,
        "four kings": 80,
        "four queens": 60,
        "four jacks": 40,
    }


@pytest.mark.parametrize(
    ("cards", "melds", "move", "points"),
    [
        ("AH 10H KH QH JH 9C 8C", "KH QH", "declare AH 10H KH QH JH", 290),
        ("QS QS JD JD 9C 8C 7C", "QS JD", "declare JD QS JD QS", 540),
        ("KS QS JD QH QC QD 9C", "KS QS; QS JD", "declare QS QH QC QD", 120),
    ],
)
def test_a_card_scores_again(cards, melds, move, points):
    assert position(trump="H", just_won=9, hand=cards, melds=melds).play(move).points == (points, 0)


@pytest.mark.parametrize(
    ("words", "move", "rule", "reason"),
    [
        ({"hand": "KC QC 9C 9C 8C 8C 7C 7C"}, "AS", "play", "do not hold the ace of spades"),
        ({"hand": "KC QC 9C 9C 8C 8C 7C 7C"}, "declare KC QC", "declaring", "after winning a trick"),
        ({"just_won": 5, "hand": "KC QC 9C 9C 8C 8C 7C"}, "KC", "declaring", "declare or draw before"),
        ({"just_won": 5, "hand": "KC QD 9C 9C 8C 8C 7C"}, "declare KC QD", "melds", "different suits"),
        ({"just_won": 5, "hand": "QS JD JD 9C 8C 8C 7C"}, "declare QS QS JD JD", "play", "a second queen"),
        (
            {"just_won": 5, "hand": "AS 10S KS QS JS 8C 7C"},
            "declare AS TS KS QS JS",
            "melds",
            "trumps, hearts",
        ),
        ({"just_won": 5, "hand": "KC QC 9C 9C 8C 8C 7S"}, "seven", "exchange", "seven of hearts"),
        (
            {"just_won": 5, "hand": "7H QC 9C 9C 8C 8C 7S", "seven_shown": True},
            "seven",
            "seven-once",
            "already",
        ),
        (
            {"just_won": 5, "hand": "KC QC QC 9C 8C 8C 7C", "melds": "KC QC"},
            "declare KC QC",
            "re-use",
            "king",
        ),
        (
            {"just_won": 5, "hand": "QS QS JD JD 8C 8C 7C", "melds": "QS JD; QS JD"},
            "declare QS QS JD JD",
            "two-singles",
            "as singles",
        ),
        ({"trick": 31, "hand": "KC QC"}, "declare KC QC", "last-draw", "no more declaring"),
        ({"trick": 31, "hand": "AS 7S", "led": "KS"}, "7S", "play-off", "beat the king.*play the ace"),
        ({"trick": 31, "hand": "7S 7H", "led": "KS"}, "7H", "play-off", "follow suit: play the seven"),
        ({"trick": 31, "hand": "7C 7H", "led": "KS"}, "7C", "play-off", "no spades, so you must trump"),
        ({"just_won": 32}, "draw", "game", "over"),
    ],
)
def test_an_illegal_move_names_its_rule_and_its_cards(words, move, rule, reason):
    with pytest.raises(Illegal, match=reason) as refusal:
        position(trump="H", **words).play(move)
    assert refusal.value.rule == rule
    assert rule in rulebook()


def test_a_played_seven_leaves_the_action_free():
    deal = position(trump="H", trick=5, led="AS", hand="7H KC QC 9C 9C 8C 8C 7C")
    assert played(deal, "7H, declare KC QC").points == (30, 0)


def test_a_star_picks_the_other_twin():
    deal = position(trump="H", trick=5, hand="KC KC QC 9C 9C 8C 8C 7C", melds="KC QC")
    assert texts(deal) == ["KC", "KC*", "QC", "9C", "8C", "7C"]
    assert written(deal.play("KC").view(1).known[0]) == "QC"
    assert written(deal.play("KC*").view(1).known[0]) == "KC QC"


def test_a_declaration_picks_the_twin_that_may_score():
    deal = position(trump="H", just_won=5, hand="KC KC QC QC 9C 8C 7C", melds="KC QC")
    assert texts(deal) == ["declare KC QC", "draw"]
    with pytest.raises(Illegal, match="already scored"):
        deal.play("declare KC* QC")


def test_a_move_from_another_deal_scores_what_it_is_worth_here():
    royal, plain = (position(trump=suit, just_won=5, hand="KC QC 9S 9S 8S 8S 7S") for suit in "CH")
    assert plain.play(royal.legal_moves()[0]) == plain.play("declare KC QC")


def test_a_move_without_its_cards_is_read_from_its_text():
    deal = Deal.numbered(7)
    assert deal.play(Move("play", "JD")) == deal.play("JD")


def test_house_bezique_is_the_queen_of_spades_and_king_of_hearts():
    deal = position(trump="C", just_won=5, hand="QS QS KH KH JD 8D 7D", rules=HOUSE)
    assert texts(deal) == ["declare QS KH", "declare QS QS KH KH", "draw"]
    with pytest.raises(Illegal, match="A bezique is the queen of spades and the king of hearts"):
        deal.play("declare QS JD")


@pytest.mark.parametrize(
    ("cards", "legal"), [("AS 7S 8H", "AS 7S"), ("AD 7C 8H", "8H"), ("AD 7C 8C", "8C 7C AD")]
)
def test_house_play_off_has_no_duty_to_win(cards, legal):
    assert texts(position(trump="H", trick=30, led="KS", hand=cards, rules=HOUSE)) == legal.split()


def test_house_sevens_score_when_dealt_or_drawn_and_never_again():
    deal = stacked("7H 10S KS  AC 10C KC  QS JS  QC JC  9S 8S 7S  9C 8C 7C  9H  AD 7H", HOUSE)
    assert deal.points == (10, 0)
    deal = played(deal, "7S, 7C")
    with pytest.raises(Illegal, match="no exchange"):
        deal.play("seven")
    deal = deal.play("draw")
    assert deal.points == played(deal, "7H, 7H").points == (10, 10)


def test_a_house_turned_up_seven_scores_for_the_dealer_alone():
    assert stacked("AS 10S KS AC 10C KC QS JS QC JC 9S 8S 7S 9C 8C 7C 7H", HOUSE).points == (0, 10)
    deal = position(turn_up="7H", just_lost=24, stock="9C", points=(0, 0), rules=HOUSE)
    assert card("7H") in deal.play("draw").hand(0)
    assert deal.play("draw").points == deal.points


@pytest.mark.parametrize(("rules", "bonuses"), [(STANDARD, [0, 10]), (HOUSE, [10, 0])])
def test_which_trick_is_the_last(rules, bonuses):
    deals = [position(trump="H", just_won=trick, rules=rules) for trick in (24, 32)]
    assert [sum(e.points for e in deal.events if e.name == "last trick") for deal in deals] == bonuses


def test_the_rulebook_follows_the_rule_set():
    standard, house = rulebook(), rulebook(HOUSE)
    assert [rule.number for rule in standard.values()] == list(range(1, 20))
    changed = [rule.number for name, rule in standard.items() if house[name] != rule]
    assert changed == [6, 7, 12, 13, 14, 16, 17]
    assert [ours != theirs for _, ours, theirs in differences()] == [True] * 5


@pytest.mark.parametrize(
    "option", [{"bezique": "QS"}, {"bezique": "KS QS"}, {"seven": "swap"}, {"last_trick": 30}, {"target": 0}]
)
def test_impossible_rules_are_refused(option):
    with pytest.raises(Impossible):
        Rules(**option)
