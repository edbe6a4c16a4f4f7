"""The widget's Python half. test_jupyterlab.py has the browser's."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from ipywidgets import IntSlider, VBox, dlink, interactive, link

import tutor
from tests.driver import clicks
from tutor import CardTable, Refused, aluette, bezique
from tutor.hosts.notebook.store import learner
from tutor.teaching.odds import played_out
from tutor.view.screens import exercise

pytestmark = pytest.mark.usefixtures("data")


def click(table, action):
    table._handle_custom_msg({"id": action, "action": action, "fields": {}}, [])
    return table._frame["html"]


def test_clicks_from_other_threads_are_all_saved():
    exercises = tutor.lesson("bezique-melds").exercises

    def solve(table):
        return [click(table, action) for action in clicks(table.shown)][-1]

    with ThreadPoolExecutor() as pool:
        assert all("Right!" in html for html in pool.map(solve, list(map(CardTable, exercises))))
    assert learner().progress.stars == {solved.id: 3 for solved in exercises}


def test_a_fault_shows_in_the_table(monkeypatch):
    table = CardTable(tutor.exercise("count-the-queens"))
    monkeypatch.setattr(exercise.Screen, "do_hint", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in click(table, "hint 1")
    assert table._frame["answers"] == "hint 1"


@pytest.mark.parametrize("game", [bezique, aluette])
def test_a_linked_slider_and_the_table_move_each_other(game):
    deal = played_out(game.Deal.numbered(3))
    table, slider = CardTable(deal), IntSlider()
    dlink((table, "last_step"), (slider, "max"))
    link((table, "step"), (slider, "value"))
    assert slider.value == slider.max == len(deal.moves)
    slider.value = 4
    assert "Step 5 of" in table._frame["html"]
    click(table, "back")
    assert slider.value == 3
    table.shown = game.Deal.numbered(4)
    assert (slider.value, slider.max) == (0, 0)


def test_interact_changes_what_a_table_in_a_box_shows():
    table = CardTable(bezique.hand("AS"))
    controls = interactive(lambda cards: setattr(table, "shown", bezique.hand(cards)), cards=["AS", "QS JD"])
    box = VBox([controls, table])
    controls.children[0].value = "QS JD"
    assert "jack of diamonds" in box.children[1]._frame["html"]


def test_a_step_out_of_reach_stops_at_the_end():
    table = CardTable(tutor.demo("meet-the-pack"), step=99)
    assert table.step == table.last_step > 0


def test_what_cannot_be_shown_is_refused_and_changes_nothing():
    with pytest.raises(Refused, match="not 'QS'"):
        CardTable("QS")
    table = CardTable(bezique.hand("QS"))
    with pytest.raises(Refused, match="not 7"):
        table.shown = 7
    assert repr(table) == "QS"


def test_its_text_does_not_depend_on_progress():
    table = CardTable(tutor.course_map())
    before = repr(table)
    learner().change(lambda progress: progress.with_stars("count-the-queens", 3))
    assert repr(table) == before
