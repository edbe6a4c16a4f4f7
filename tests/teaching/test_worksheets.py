import pytest

from tutor import Refused, aluette, bezique
from tutor.teaching import drills
from tutor.teaching.games import game_of
from tutor.teaching.tasks import Choose, Play
from tutor.teaching.worksheets import QUESTIONS, answer, on_paper, worksheet

pytestmark = pytest.mark.parametrize("rules", [bezique.STANDARD, bezique.HOUSE, aluette.STANDARD])


def test_a_number_always_gives_the_same_questions_and_another_gives_others(rules):
    first, again, other = (list(map(repr, worksheet.__wrapped__(number, rules))) for number in (7, 7, 8))
    assert first == again
    assert len({*first, *other}) > 1.5 * QUESTIONS


def test_a_sheet_has_every_drill_and_no_question_twice(rules):
    for number in range(1, 20):
        sheet = worksheet(number, rules)
        assert len({(exercise.question, on_paper(exercise)) for exercise in sheet}) == QUESTIONS
        assert {exercise.rule for exercise in sheet} == {
            one.rule for one in drills.of(game_of(rules)).values()
        }


def test_the_key_is_right_and_its_cards_are_on_the_page(rules):
    for exercise in (one for number in range(1, 20) for one in worksheet(number, rules)):
        task, said, printed = exercise.task, answer(exercise), on_paper(exercise)
        assert printed.table.rows or printed.table.faces or len(printed.winners) == 9
        if isinstance(task, Choose):
            assert [text for text in exercise.choices if exercise.check(text)] == said.split(" or ")
        elif isinstance(task, Play):
            assert set(exercise.position.hand(0)) <= set(printed.table.cards)
            for move in task.deal.legal_moves():
                if move.verb in {"play", "declare"}:
                    name = move.meld.phrase if move.verb == "declare" else move.card.name
                    assert (name in said) == bool(exercise.check(move))
        else:
            assert exercise.check(said)
            assert set(task.answer) <= set(printed.table.cards)


@pytest.mark.parametrize("number", [0, 10_000, "7"])
def test_a_bad_number_is_refused(rules, number):
    with pytest.raises(Refused, match="worksheet's number"):
        worksheet(number, rules)
