import pytest

from tutor import aluette, bezique
from tutor.teaching.rewind import rewound


def played(game, deal, moves=1000):
    while deal.to_move is not None and len(deal.moves) < moves:
        deal = deal.play(game.choose_move(deal.view(deal.to_move), "club"))
    return deal


@pytest.mark.parametrize("game", [bezique, aluette], ids=["bezique", "aluette"])
def test_each_move_is_one_step_with_a_caption(game):
    deal = played(game, game.Deal.numbered(887))
    steps = rewound(deal).steps
    assert [step.position.moves for step in steps] == [deal.moves[:n] for n in range(len(deal.moves) + 1)]
    assert steps[-1].position == deal
    assert all(step.caption.endswith(".") for step in steps)


def test_a_signal_joins_the_step_before_it():
    deal = aluette.Deal.numbered(1).play("no chant").signal(2, "wink")
    steps = rewound(played(aluette, deal, 2)).steps
    assert [len(step.position.signals) for step in steps] == [0, 1, 1]


def test_a_caption_names_no_discard():
    deal = aluette.Deal.numbered(1)
    for _ in range(4):
        deal = deal.play("chant")
    assert rewound(played(aluette, deal, 5)).steps[-1].caption == "You discarded a card."
