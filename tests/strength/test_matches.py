import pytest

from tests.strength.__main__ import MATCHES, main
from tests.strength.matches import interval, match
from tutor import aluette, bezique


@pytest.mark.parametrize(("game", "even"), [(bezique, 0), (aluette, 0.5)])
def test_playing_both_sides_cancels_the_luck_between_equals(game, even):
    assert match(game, "club", "club", range(4)) == [even] * 4


@pytest.mark.parametrize(("game", "deals", "even"), [(bezique, 25, 0), (aluette, 100, 0.5)])
@pytest.mark.parametrize(("better", "worse"), [("club", "beginner"), ("beginner", "random")])
def test_each_level_beats_the_one_below(game, deals, even, better, worse):
    _, low, _ = interval(match(game, better, worse, range(deals)))
    assert low > even


def test_the_interval_is_two_standard_errors_or_so():
    assert interval([1, 3] * 50) == pytest.approx((2, 1.803, 2.197), abs=0.001)


def test_the_command_prints_every_match(capsys):
    main(["bezique", "aluette", "coach", "--scale", "0"])
    rows = [line for line in capsys.readouterr().out.splitlines() if " to " in line]
    assert [line.split(" | ")[0] for line in rows] == [
        f"| {title}" for matches in MATCHES.values() for title, *_ in matches
    ]
