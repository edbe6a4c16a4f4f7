import pytest

from tutor.teaching.games import GAMES
from tutor.teaching.play import signalling


@pytest.fixture(scope="session")
def advance():
    """One step of a match in which the club player takes your seat."""

    def step(match):
        if not match.playing:
            return match.dealt()
        match = signalling.all_made(match)
        if not match.your_turn:
            return match.stepped()
        return match.play(GAMES[match.setup.game].choose_move(match.deal.view(0), "club"))

    return step
