import json
from pathlib import Path

import numpy as np
import pytest

import tutor
from tests.strength import aluette_fit, bezique_fit
from tests.strength.learning import Network


def test_a_network_learns_a_product():
    chance = np.random.default_rng(1)
    network, inputs = Network((2, 16, 8, 1), chance), chance.standard_normal((256, 2), np.float32)
    targets = inputs.prod(axis=1, keepdims=True)
    for _ in range(300):
        network.learn(network(inputs) - targets, 0.01)
    assert np.var(network(inputs) - targets) < 0.05 * np.var(targets)


@pytest.mark.parametrize(("game", "fitting"), [("bezique", bezique_fit), ("aluette", aluette_fit)])
def test_fitting_repeats_and_gives_weights_of_the_shipped_shape(game, fitting, monkeypatch):
    monkeypatch.setattr(fitting, "DEALS", 128)
    first, second = (next(fitting.fit(1)).as_json() for _ in range(2))
    assert first == second
    shipped = (
        Path(tutor.__file__).with_name(game).joinpath("players", "weights.json").read_text(encoding="utf-8")
    )
    assert shapes(first) == shapes(shipped)


def shapes(text):
    return [np.shape(layer) for layer in json.loads(text)["layers"]]
