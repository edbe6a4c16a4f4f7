"""The small neural network that turns a position's features into points."""

from collections.abc import Callable, Sequence
from math import sumprod

from tutor.weights import fitted

UNIT = 100
"""The points in one unit of output."""


def judge(shared: Sequence[float]) -> Callable[[Sequence[float]], float]:
    """Values positions whose features start with `shared`, given the rest. The shared part is summed once."""
    first, second, (last,) = fitted("bezique", "layers")
    start = [float(number) for number in shared]
    units = [(sumprod(unit[: len(start)], start) + unit[-1], unit[len(start) : -1]) for unit in first]

    def points(rest: Sequence[float]) -> float:
        inputs = [float(number) for number in rest]
        low = [max(0.0, base + sumprod(weights, inputs)) for base, weights in units] + [1.0]
        high = [max(0.0, sumprod(unit, low)) for unit in second] + [1.0]
        return UNIT * sumprod(last, high)

    return points
