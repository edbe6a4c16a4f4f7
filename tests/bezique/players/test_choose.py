import subprocess
import sys
from random import Random

import pytest

from tutor.bezique import HOUSE, STANDARD, Deal, choose_move, position
from tutor.errors import Refused
from tutor.game import LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_and_repeat_whatever_the_hidden_cards(deals, level):
    for deal in deals[::4]:
        view = deal.view(deal.to_move)
        move = choose_move(view, level, 7)
        assert move in deal.legal_moves()
        assert choose_move(view.sample(Random(1)).open_view(view.seat), level, 7) == move


def test_a_new_process_makes_the_same_moves():
    code = """if True:
        from tutor.bezique import Deal, choose_move
        deal = Deal.numbered(5)
        while (seat := deal.to_move) is not None:
            deal = deal.play(choose_move(deal.view(seat), ("beginner", "club", "expert")[deal.trick % 3], 9))
        print(deal.moves)
    """
    first, second = (subprocess.check_output([sys.executable, "-R", "-c", code]) for _ in range(2))
    assert first == second


def test_the_seed_varies_the_beginner():
    view = Deal.numbered(1).view(0)
    assert len({choose_move(view, "beginner", seed) for seed in range(40)}) > 1


def test_bad_requests_are_refused():
    deal = Deal.numbered(1)
    with pytest.raises(Refused, match="beginner, club or expert"):
        choose_move(deal.view(0), "master")
    with pytest.raises(Refused, match="seat 0's turn"):
        choose_move(deal.view(1))
    with pytest.raises(Refused, match="view"):
        choose_move(deal)
    with pytest.raises(Refused, match="seed"):
        choose_move(deal.view(0), seed="one")
    with pytest.raises(Refused, match="over"):
        choose_move(position(trump="H", just_won=32).view(0))


def test_importing_the_game_loads_no_player():
    code = "import sys, tutor.bezique; sys.exit(any('bezique.players.' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


ADVICE = {
    "marries before the sequence": ({"hand": "AH 10H KH QH JH AC 8S", "just_won": 5}, "declare KH QH"),
    "takes the sequence at once when late": (
        {"hand": "AH 10H KH QH JH 9C 8S", "just_won": 24},
        "declare AH 10H KH QH JH",
    ),
    "exchanges the seven": ({"turn_up": "AH", "hand": "7H KH 10H 9C 8S 8D 7C", "just_won": 5}, "seven"),
    "banks a ten": ({"hand": "10C 9S 8S 7D 8D KH QS AD", "led": "9C", "trick": 6}, "10C"),
    "trumps to declare": ({"hand": "AS AS AC AD 8H 9S 7S 7D", "led": "9C", "trick": 22}, "8H"),
}


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize("advice", ADVICE)
def test_good_players_do_as_the_books_say(level, advice):
    words, best = ADVICE[advice]
    view = position(trump="H", **{"turn_up": "9H"} | words).view(0)
    assert str(choose_move(view, level)) == best


@pytest.mark.parametrize(("rules", "kept"), [(STANDARD, "JD"), (HOUSE, "KH")])
@pytest.mark.parametrize("level", ["club", "expert"])
def test_good_players_keep_the_bezique_of_the_rules_in_force(level, rules, kept):
    deal = position(turn_up="9C", hand="QS QS JD KH AC 10C KC QC", led="AC", trick=3, rules=rules)
    assert str(choose_move(deal.view(0), level)) not in {"QS", kept}
