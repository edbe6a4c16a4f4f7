import pytest

from tutor import Unreadable
from tutor.aluette.pack import STRENGTH
from tutor.bezique.pack import beats
from tutor.lessons.puzzles import PUZZLES, puzzle

each = pytest.mark.parametrize("asked", PUZZLES, ids=lambda asked: asked.id)
ORDER = ["A", "10", "K", "Q", "J", "9", "8", "7"]


def solution(asked):
    exec(asked.solution, names := {})
    return names[asked.id]


@each
def test_the_solution_passes(asked):
    assert asked.check(solution(asked)).outcome == "right"
    assert len(asked.hints) >= 2


@each
def test_an_untouched_cell_is_not_marked_wrong(asked):
    assert asked.check(lambda *_: ...).outcome == asked.check().outcome == "not attempted"


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("brisques", lambda pile: 10 * sum(card.rank == "A" for card in pile)),
        ("beats", lambda reply, led, trump: beats(reply, led, trump) or reply == led),
        ("beats", lambda reply, led, trump: ORDER.index(reply.rank) < ORDER.index(led.rank)),
        ("replies", lambda hand, led, trump: [card for card in hand if card.suit == led.suit] or hand),
        ("replies", lambda hand, led, trump: [card for card in hand if beats(card, led, trump)] or hand),
        ("taker", lambda trick: trick.index(max(trick, key=STRENGTH.get))),
        ("winner", lambda takers: max(range(4), key=takers.count)),
    ],
)
def test_a_likely_mistake_gets_its_case_and_the_reason(name, mistake):
    verdict = puzzle(name).check(mistake)
    assert verdict.outcome == "wrong"
    assert verdict.reason.startswith(f"{name}(")
    assert any(verdict.reason.endswith(case.reason) for case in puzzle(name).cases)


def test_cards_may_come_in_any_order_and_collection():
    replies = solution(puzzle("replies"))
    assert puzzle("replies").check(lambda *given: set(replies(*given))).outcome == "right"
    assert puzzle("replies").check(lambda *given: reversed(replies(*given))).outcome == "right"


def test_a_function_that_empties_its_argument_spoils_no_later_try():
    assert puzzle("brisques").check(lambda pile: pile.clear() or 0).outcome == "wrong"
    assert puzzle("brisques").check(solution(puzzle("brisques"))).outcome == "right"


def test_an_exception_is_reported_with_its_call():
    assert "]) raised AttributeError" in puzzle("brisques").check(lambda pile: pile.rank).reason


def test_an_exception_in_a_generator_is_reported_too():
    assert "raised AttributeError" in puzzle("replies").check(lambda hand, *_: (c.pips for c in hand)).reason


def test_a_result_in_place_of_the_function_is_explained():
    assert "no brackets" in puzzle(" Brisques ").check(20).reason


def test_an_unknown_puzzle_lists_the_others():
    with pytest.raises(Unreadable, match="brisques, beats"):
        puzzle("melds")
