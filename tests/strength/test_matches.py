import pytest

from tests.strength.__main__ import MATCHES, main
from tests.strength.matches import interval, leads, match, wins
from tutor import aluette, bezique


@pytest.mark.parametrize("game", [bezique, aluette])
def test_playing_both_sides_cancels_the_luck_between_equals(game):
    results = match(game, "club", "club", range(4))
    assert (leads(results), wins(results)) == ([0] * 4, [0.5] * 4)


@pytest.mark.parametrize(("game", "deals"), [(bezique, 25), (aluette, 100)])
@pytest.mark.parametrize(("better", "worse"), [("club", "beginner"), ("beginner", "random")])
def test_each_level_beats_the_one_below(game, deals, better, worse):
    _, low, _ = interval(leads(match(game, better, worse, range(deals))))
    assert low > 0


def test_the_interval_is_two_standard_errors_or_so():
    assert interval([1, 3] * 50) == pytest.approx((2, 1.803, 2.197), abs=0.001)


def test_the_command_prints_every_match(capsys):
    main(["bezique", "aluette", "coach", "--scale", "0"])
    rows = [line for line in capsys.readouterr().out.splitlines() if " to " in line]
    assert [line.split(" | ")[0] for line in rows] == [
        f"| {title}" for matches in MATCHES.values() for title, *_ in matches
    ]
