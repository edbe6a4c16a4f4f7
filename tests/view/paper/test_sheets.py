import re

import pytest
from markupsafe import Markup

from tests.tables import opened, text
from tutor import Table, aluette
from tutor.teaching.games import GAMES, rulebook
from tutor.teaching.learner import Learner
from tutor.teaching.worksheets import answer, worksheet
from tutor.view.paper import document, sheets_for


def learner(**settings):
    made = Learner()
    made.change(lambda progress: progress._replace(settings=settings))
    return made


def words(html):
    return Markup(re.search("(?s)<main.*</main>", html)[0]).striptags()


def test_the_pack_to_cut_out_has_each_of_the_48_cards_once():
    cards = re.findall(r'data-card="([^"]+)"', document("aluette", "pack", learner(pack="ordinary")))
    assert len(set(cards)) == 48
    assert sorted(cards) == sorted(map(str, aluette.PACK))


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_holds_all_its_own_drawings_and_asks_for_nothing_else(game):
    for name in sheets_for(game):
        html = document(game, name, Learner())
        assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))
        assert not re.search(r'src=|href="[^#]|@import', html)


@pytest.mark.parametrize(
    ("game", "rule_set"), [("bezique", "standard"), ("bezique", "house"), ("aluette", "")]
)
def test_the_rule_card_has_every_rule_of_the_chosen_set(game, rule_set):
    card = words(document(game, "rules", who := learner(bezique=rule_set)))
    assert all(rule.text in card for rule in rulebook(who.rules(game)).values())


def test_the_score_sheet_follows_the_house_rules():
    sheet = words(document("bezique", "scores", learner(bezique="house")))
    assert "Sequence: 120" in sheet
    assert "Trick 24: 10" in sheet


@pytest.mark.parametrize("name", ["chart", "short-deals", "worksheet", "key"])
def test_with_an_ordinary_pack_no_spanish_card_is_drawn_or_named(name):
    html = document("aluette", name, learner(pack="ordinary"))
    assert not re.search(
        r"coins|cups|batons|swords", words(html) + "".join(re.findall(r'href="[^"]+"', html))
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_key_answers_the_worksheet_in_order_and_the_worksheet_gives_nothing_away(game):
    sheet, key = (document(game, name, Learner(), 41) for name in ("worksheet", "key"))
    questions, answers = re.findall("(?s)<article.*?</article>", sheet), re.findall("<li>.*?</li>", key)
    for exercise, asked, answered in zip(
        worksheet(41, Learner().rules(game)), questions, answers, strict=True
    ):
        assert exercise.question in Markup(asked).striptags()
        assert Markup(answered).striptags().casefold().startswith(answer(exercise).casefold())
        assert exercise.check(exercise.solution).reason not in Markup(asked).striptags()


def test_the_key_keeps_the_number_typed_for_the_worksheet():
    table = opened(Table("paper"))
    table.act("sheet worksheet")
    assert "answer key 12" in table.act("sheet key", {"number": " 12 "}).html
    assert "whole number from 1 to 9999" in text(table.act("number", {"number": "twelve"}))
    assert (
        "Aluette: rule card"
        in [table.act(action, {"number": ""}) for action in ("game aluette", "sheet rules")][-1].html
    )
