import pytest

from tests.tables import Controls, opened, text
from tutor import Table
from tutor.teaching.short_deals import SHORT_DEALS


def short(game, name):
    return opened(Table("short-deal", game=game, id=name))


def projected(table):
    """The last frame, after pressing a clicker's forward key to the end."""
    frame = table.act("projector on")
    while forward := {"tick", "expert"} & set(Controls(frame).actions):
        frame = table.act(*forward)
    return frame


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in SHORT_DEALS for name in SHORT_DEALS[game]]
)
def test_a_clicker_plays_a_short_deal_to_the_end_and_back(game, name):
    assert "The deal is over." in text(projected(table := short(game, name)))
    assert "The deal is over." not in text(table.act("back"))


def test_only_the_tricks_played_here_are_scored():
    frame = projected(short("bezique", "the-last-four-tricks"))
    assert "You scored 30 and your opponent 20" in text(frame)


def test_an_illegal_card_is_explained():
    table = short("bezique", "the-last-four-tricks")
    for action in ("move 8H", "tick", "tick"):
        table.act(action)
    line = list(table.screen.line)
    wrong = next(card for card in line[-1].hand(0) if card.suit != line[-1].led.suit)
    assert "ct-wrong" in table.act(f"move {wrong}").html
    assert table.screen.line == line


def test_hands_are_hidden_until_the_teacher_shows_them():
    table = short("aluette", "first-there")
    assert 'data-card="9-cups"' not in table.act("projector on").html
    assert 'data-card="9-cups"' in (left := table.act("open 1")).html
    assert 'data-card="ace-cups"' not in left.html
    assert 'data-card="2-cups"' not in table.act("open 0").html


@pytest.mark.parametrize(("name", "points"), [("first-there", (1, 0)), ("mordienne", (2, 0))])
def test_the_revealed_moves_get_the_result_that_the_plan_promises(name, points):
    projected(table := short("aluette", name))
    assert table.screen.line[-1].points == points
