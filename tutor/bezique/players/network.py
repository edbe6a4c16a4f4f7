"""The small neural network that turns a position's features into points."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from math import sumprod
from pathlib import Path

UNIT = 100
"""The points in one unit of output."""


@cache
def layers() -> list[list[list[float]]]:
    """Each unit's weights, then its bias. The file holds thousandths."""
    stored = json.loads(Path(__file__).with_name("weights.json").read_text(encoding="utf-8"))
    return [[[weight / 1000 for weight in unit] for unit in layer] for layer in stored["layers"]]


def judge(shared: Sequence[float]) -> Callable[[Sequence[float]], float]:
    """Values positions whose features start with `shared`, given the rest. The shared part is summed once."""
    first, second, (last,) = layers()
    start = [float(number) for number in shared]
    units = [(sumprod(unit[: len(start)], start) + unit[-1], unit[len(start) : -1]) for unit in first]

    def points(rest: Sequence[float]) -> float:
        inputs = [float(number) for number in rest]
        low = [max(0.0, base + sumprod(weights, inputs)) for base, weights in units] + [1.0]
        high = [max(0.0, sumprod(unit, low)) for unit in second] + [1.0]
        return UNIT * sumprod(last, high)

    return points
