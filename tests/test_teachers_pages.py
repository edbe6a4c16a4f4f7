"""What the teachers' pages say is true."""

import re
from itertools import pairwise, product

import pytest

import tutor
from tests.tables import ROOT
from tutor import aluette, bezique
from tutor.teaching.games import GAMES
from tutor.teaching.short_deals import SHORT_DEALS, layout

either_rules = pytest.mark.parametrize("rules", [bezique.STANDARD, bezique.HOUSE])


def page(name):
    return (ROOT / "docs" / "teachers" / f"{name}.md").read_text(encoding="utf-8")


def after(deal, *moves):
    for move in moves:
        deal = deal.play(move)
    return deal


def legal(deal):
    return set(map(str, deal.legal_moves()))


def lead(deal, least=-1000, most=1000):
    """How far your side ends ahead, if both play perfectly."""
    if deal.to_move is None:
        return deal.points[0] - deal.points[1]
    for move in deal.legal_moves():
        found = lead(deal.play(move), least, most)
        least, most = (least, min(most, found)) if deal.to_move % 2 else (max(least, found), most)
        if least >= most:
            break
    return most if deal.to_move % 2 else least


def against_the_computer(deal, *cards):
    cards = iter(cards)
    while (seat := deal.to_move) is not None:
        deal = deal.play(aluette.choose_move(deal.view(seat), "club") if seat else next(cards))
    return deal


@pytest.mark.parametrize("game", GAMES)
def test_the_minutes_add_up_to_45(game):
    steps = [
        (int(start), int(end)) for start, end in re.findall(r"(?m)^\| (\d+)–(\d+) ", page(f"{game}-plan"))
    ]
    assert (steps[0][0], steps[-1][1]) == (0, 45)
    assert all(start < end == following for (start, end), (following, _) in pairwise(steps))


def test_every_pupil_gets_a_seat():
    rows = re.findall(r"(?m)^\| (\d+) \| (\d) \| (\d) \|", page("aluette-plan"))
    assert {int(pupils) % 4 for pupils, *_ in rows} == {0, 1, 2, 3}
    assert all(int(pupils) == 4 * int(fours) + 5 * int(fives) for pupils, fours, fives in rows)


@pytest.mark.parametrize("game", GAMES)
def test_each_short_deal_needs_one_pack_and_is_in_its_plan(game):
    for name, short in SHORT_DEALS[game].items():
        cards = [card for row in layout(short.deal(GAMES[game].STANDARD))[0].values() for card in row]
        assert len(set(cards)) == len(cards)
        assert name == short.title.lower().replace(" ", "-")
        table = f'tutor.Table("short-deal", game="{game}", id="{name}")'
        assert f"## {short.title}\n\n```table\n{table}" in page("short-deals")
        assert f"(short-deals.md#{name})" in page(f"{game}-plan")


@either_rules
def test_the_last_four_tricks(rules):
    deal = SHORT_DEALS["bezique"]["the-last-four-tricks"].deal(rules)
    assert legal(deal.play("QS")) == ({"10S"} if rules == bezique.STANDARD else {"10S", "8S"})
    assert legal(deal.play("AS")) == {"10S", "8S"}
    assert after(deal, "AS", "8S", "QS", "10S").last_trick.winner == 1
    leads = {card: lead(deal.play(card)) for card in legal(deal)}
    assert {card for card in leads if leads[card] == max(leads.values())} == {"8H", "10D"}
    spades = after(deal, "8H", "9H", "AD", "10D")
    assert legal(spades) == {"10S", "8S"}
    for line in (("10S", "AS", "QS", "8S"), ("8S", "QS", "AS", "10S")):
        assert "10S" in map(str, after(spades, *line).piles[0][-4:])


@either_rules
def test_four_draws(rules):
    deal = SHORT_DEALS["bezique"]["four-draws"].deal(rules)
    assert deal.trick == 33 - 12
    theirs = list(map(str, deal.hand(1)))
    assert {"KD", "QD", "AS", "AH", "AD"} <= set(theirs)
    assert "AC" in map(str, deal.stock)
    for club, reply in product(("9C", "10C"), theirs):
        won = after(deal, club, reply)
        assert won.to_move == 0
        melds = {move.meld.name: move for move in won.legal_moves() if move.meld}
        assert melds.keys() == {"royal marriage", "bezique"}
        assert all(deal.seven in won.play(move).hand(0) for move in melds.values())


def test_first_there():
    deal = SHORT_DEALS["aluette"]["first-there"].deal(aluette.STANDARD)
    assert {card: lead(deal.play(card)) for card in legal(deal)} == {
        "2-cups": 1,
        "7-cups": -1,
        "5-batons": -1,
    }
    won = against_the_computer(deal, "2-cups", "7-cups", "5-batons")
    assert won.points == (1, 0)
    assert won.winners[6:] in {(0, 1, None), (0, None, 1)}
    for card in ("7-cups", "5-batons"):
        assert lead(after(deal, card, "9-cups")) == -1


def test_mordienne():
    deal = SHORT_DEALS["aluette"]["mordienne"].deal(aluette.STANDARD)
    luettes = ("3-coins", "3-cups", "2-coins")
    assert deal.to_move == 3
    helped = against_the_computer(deal, "4-cups", *luettes)
    assert (helped.points, helped.winners[5:]) == ((2, 0), (2, 0, 0, 0))
    assert "2-cups" in map(str, helped.tricks[5].cards)
    assert against_the_computer(deal, *luettes, "4-cups").points == (1, 0)
    for right, left in (("4-swords", "king-coins"), ("ace-batons", "5-cups")):
        assert lead(after(deal, right, "4-cups", left, "3-batons")) == -1


def test_the_example_exercise_is_under_ten_lines_and_is_the_one_shown():
    [source] = re.findall(r"(?s)```python\n(.*?)\n```", page("own-exercises"))
    [shown] = re.findall(r"(?s)```table\n(.*?)\n```", page("own-exercises"))
    assert len(source.splitlines()) < 10
    imports, expression = source.split("\n\n")
    exec(imports, names := {})
    exercise = eval(expression, names)
    assert exercise == eval(shown, {"tutor": tutor})
    assert exercise.solution == "declare KS QS"
    assert exercise.check("declare AS 10S KS QS JS").outcome == "wrong"


def test_each_position_suggested_suits_its_goal():
    rows = re.findall(r"(?m)^- \*\*(.+)\*\* `(.+)`\n  with `(.+)`$", page("own-exercises"))
    assert rows
    for question, position, goal in rows:
        names = {name: getattr(tutor, name) for name in ("aluette", "bezique", "goals", "spread")}
        exercise = tutor.Exercise("own", question, eval(position, names), goal=eval(goal, names))
        assert exercise.check(exercise.solution)
