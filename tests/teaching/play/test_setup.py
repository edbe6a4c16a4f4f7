import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Refused, aluette, bezique
from tutor.teaching.play.setup import MAX_TYPED, Setup, answers_in, questions

BEZIQUE, ALUETTE = Setup(bezique.STANDARD, 1), Setup(aluette.STANDARD, 1)


@pytest.mark.parametrize(
    "typed",
    ["1000012", " 1000012\n", "1,000,012", "1 000 012", "1\u202f000\u202f012", "#1000012", "No. 1000012"],
)
def test_a_deal_number_is_read_as_people_write_it(typed):
    assert BEZIQUE.read({"deal": typed}).number == 1_000_012


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"deal": "seven"}, "“Deal number” must be a whole number"),
        ({"deal": "1.5"}, "“Deal number” must be a whole number"),
        ({"deal": "-3"}, "“Deal number” must be a whole number"),
        ({"deal": "1000000000"}, "from 0 to 999,999,999"),
        ({"target": ""}, "“Points to win” must be a whole number"),
        ({"target": "20,000"}, "from 10 to 10,000"),
        ({"level": "wizard"}, "'beginner' or 'club' or 'expert'"),
        ({"must_win": "maybe"}, "on or off"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(answers, cause):
    with pytest.raises(Refused, match=cause):
        BEZIQUE.read(answers)


def test_no_deal_number_means_any():
    assert len({BEZIQUE.read({"deal": " "}).number for _ in range(20)}) > 1


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        (BEZIQUE, Setup(bezique.HOUSE, 9, "expert")),
        (ALUETTE, Setup(aluette.Rules("first_to_5", "none", False, False), 9, "club", True)),
    ],
)
def test_the_answers_carry_a_whole_set_up(usual, other):
    assert usual.read(other.answers) == other
    assert set(vars(other.rules)) < set(questions(other.game))


def test_each_choice_of_bezique_rule_has_the_words_of_its_own_rule():
    asked = questions("bezique")
    assert "win" in asked["must_win"].choices["on"]
    assert "no exchange" in asked["seven"].choices["at_once"]
    assert asked["last_trick"].choices["24"] == "trick 24"


@given(st.sampled_from([BEZIQUE, ALUETTE]), st.data())
def test_any_text_gives_a_set_up_or_a_refusal(usual, data):
    typed = data.draw(st.dictionaries(st.sampled_from(list(questions(usual.game))), st.text(), max_size=2))
    try:
        setup = usual.read(answers_in(typed, usual.game))
    except Refused as refusal:
        assert len(str(refusal)) < 200 + MAX_TYPED
    else:
        assert usual.read(setup.answers) == setup


def test_a_huge_answer_is_cut_short_and_refused():
    with pytest.raises(Refused, match="whole number"):
        BEZIQUE.read(answers_in({"deal": "9" * 10**6}, "bezique"))
