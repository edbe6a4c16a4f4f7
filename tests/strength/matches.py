"""Measures one player against another over deals played from both sides."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import NamedTuple


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% interval."""
    pairs: int


def estimate(results: Sequence[float]) -> Estimate:
    return Estimate(fmean(results), 1.96 * stdev(results) / sqrt(len(results)), len(results))


def paired(result: Callable[[int, int], float], seeds: Iterable[int]) -> Estimate:
    """`result(seed, side)` is how the first player fares on `side`. Playing both sides cancels much luck."""
    return estimate([(result(seed, 0) + result(seed, 1)) / 2 for seed in seeds])


def row(name: str, found: Estimate, style: str = "+.1f") -> str:
    """A Markdown table row: name, mean, 95% interval, pairs. Use the style ".1%" for a share of deals."""
    low, high = found.mean - found.margin, found.mean + found.margin
    return f"| {name} | {found.mean:{style}} | {low:{style}} to {high:{style}} | {found.pairs:,} |"


def p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20)[-1]
