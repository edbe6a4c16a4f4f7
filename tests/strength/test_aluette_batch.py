"""Fitting plays by its own array version of the rules, so it is checked against the real ones."""

import numpy as np

from tests.strength.aluette_batch import CHANTS, Batch, next_step
from tests.strength.learning import stacked
from tutor.aluette import PACK, Deal, Rules
from tutor.aluette.pack import STRENGTH
from tutor.aluette.players.features import describe
from tutor.aluette.players.sight import sight
from tutor.aluette.rules import SEATS, TRICKS
from tutor.cards import without


def test_array_deals_replay_under_the_real_rules():
    """Plays random deals both here and in `Deal`, comparing every description and every score."""
    size, chance = 30, np.random.default_rng(0)
    batch, deals = Batch(size, chance, signal_rate=0), []
    for row in batch.rows:
        rest, cards = PACK, []
        for strength in batch.cards[row]:
            cards.append(next(card for card in rest if STRENGTH[card] == strength))
            rest = without(rest, cards[-1:])
        dealt = [cards[seat * 9 + packet * 3 + n] for packet in range(3) for seat in SEATS for n in range(3)]
        rules = Rules(chant=CHANTS[batch.chant[row]], mordienne=bool(batch.mordienne[row]))
        deals.append(Deal.from_pack(dealt + cards[36:], rules))
    steps, choice = batch.play(), None
    while step := next_step(steps, choice):
        mover, seen, active = step
        position = stacked(describe(seen)[0], size)
        choice = chance.random(size) < 0.85 if seen.chanting else chance.integers(len(seen.hand), size=size)
        for row in np.flatnonzero(active):
            deal = deals[row]
            view = deal.view(int(mover[row]))
            assert np.allclose(describe(sight(view))[0], position[:, row], atol=1e-5), view
            deal = deal.play(deal.legal_moves()[1 - choice[row] if seen.chanting else choice[row]])
            while deal.stage == "discard" or (len(deal.tricks) == TRICKS - 1):
                deal = deal.play(deal.legal_moves()[-1])
            deals[row] = deal
    assert [deal.points[0] - deal.points[1] for deal in deals] == batch.points.tolist()
