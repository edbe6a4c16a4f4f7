"""The network that both experts are fitted with, and the file that it is saved in."""

import json
from itertools import pairwise

import numpy as np


def stacked(numbers, size):
    """A row for each of `numbers`, which are arrays of `size` or single values."""
    out = np.empty((len(numbers), size), np.float32)
    for row, number in zip(out, numbers, strict=True):
        row[:] = number
    return out


class Network:
    """Dense layers with rectifiers. Hidden weights learn by Muon and the rest by Adam."""

    def __init__(self, sizes, chance):
        self.weights = [
            chance.standard_normal((a, b), np.float32) * (1.5 / a) ** 0.5 for a, b in pairwise(sizes)
        ]
        self.weights[-1] *= 0.05
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self.moments = [np.zeros((2, *part.shape), np.float32) for part in self.weights + self.biases]

    @classmethod
    def from_json(cls, text):
        layers = [np.float32(layer).T / 1000 for layer in json.loads(text)["layers"]]
        network = cls([len(layers[0]) - 1, *(layer.shape[1] for layer in layers)], np.random.default_rng(0))
        network.weights = [layer[:-1].copy() for layer in layers]
        network.biases = [layer[-1].copy() for layer in layers]
        return network

    def __call__(self, x):
        self.inputs = []
        for weights, bias in zip(self.weights, self.biases, strict=True):
            self.inputs.append(np.maximum(x, np.zeros_like(x[0]), out=x) if self.inputs else x)
            x = x @ weights
            x += bias
        return x

    def learn(self, error, rate):
        """Steps against `error`, the gradient of the loss at the latest outputs."""
        depth, error = len(self.weights), error.astype(np.float32) / len(error)
        for layer in reversed(range(depth)):
            x, weights = self.inputs[layer], self.weights[layer]
            slope, bias_slope = x.T @ error, error.sum(0)
            if layer:
                error = error @ weights.T
                error *= x > 0
            (adam if layer == depth - 1 else muon)(weights, slope, self.moments[layer], rate)
            adam(self.biases[layer], bias_slope, self.moments[depth + layer], rate)

    def follow(self, other, share):
        """Moves `share` of the way to `other`."""
        for own, goal in zip(self.weights + self.biases, other.weights + other.biases, strict=True):
            own += share * (goal - own)

    def as_json(self, **tables):
        """Each layer as rows of thousandths: a unit's weights, then its bias. `tables` go beside them."""
        layers = [np.vstack(pair).T for pair in zip(self.weights, self.biases, strict=True)]
        rounded = [np.rint(1000 * layer).astype(int).tolist() for layer in layers]
        tables = {name: np.rint(1000 * table).astype(int).tolist() for name, table in tables.items()}
        return json.dumps({"version": 1, "layers": rounded, **tables}, separators=(",", ":")) + "\n"


def adam(values, slope, moments, rate):
    moments[0] += 0.1 * (slope - moments[0])
    moments[1] += 0.01 * (slope * slope - moments[1])
    values -= rate * moments[0] / (np.sqrt(moments[1]) + 1e-8)


def muon(values, slope, moments, rate):
    moments[0] += 0.1 * (slope - moments[0])
    step = moments[0] / (np.linalg.norm(moments[0]) + 1e-12)
    for _ in range(4):
        square = step.T @ step
        step = 3.4445 * step + step @ (-4.775 * square + 2.0315 * square @ square)
    values -= rate * (0.2 * len(values) ** 0.5 * step + 0.01 * values)
