"""Measures the computer players, and prints the tables in docs/players.md."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from statistics import quantiles
from time import process_time

from tests.strength import browser, timing
from tests.strength.matches import CAUGHT, both_sides, interval, leads, numbers, positions, wins
from tutor import aluette
from tutor.game import LEVELS
from tutor.teaching.games import GAMES

MATCHES = {
    "bezique": [
        ("Expert over club", "expert", "club", 8000),
        ("Club over beginner", "club", "beginner", 100),
        ("Beginner over random", "beginner", "random", 100),
        ("Club over random", "club", "random", 100),
    ],
    "aluette": [
        ("Expert over club", "expert", "club", 2500),
        ("Expert with signals over expert without", "expert", "expert", 10_000, CAUGHT),
        ("Club over beginner", "club", "beginner", 300),
        ("Beginner over random", "beginner", "random", 300),
        ("Club over random", "club", "random", 300),
    ],
}
SAMPLED = 30
"""How many deals the coach is asked about, and how many are timed."""


def heading(*titles):
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|")


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def strength(name, size):
    def figure(samples, style):
        mean, low, high = interval(samples)
        return f"{mean:{style}} ({low:{style}} to {high:{style}})"

    heading(name.title(), "Deals won", "Lead in points a deal", "Deals")
    for title, first, second, count, *caught in MATCHES[name]:
        with ProcessPoolExecutor() as pool:
            results = list(
                pool.map(partial(both_sides, name, first, second, caught), size(count), chunksize=20)
            )
        lead = figure(leads(results), "+.0f" if name == "bezique" else "+.3f")
        row(title, figure(wins(results), ".1%"), lead, f"{len(results):,}")


def coach(size):
    """Asks wherever there is a choice, in deals between the expert and each level."""
    heading("Game", "Suggestions", "With a concrete reason")
    for name, game in GAMES.items():
        advice, kinds = import_module(f"tutor.{name}.players.advice"), []
        for number in size(SAMPLED):
            signalling = (0, 1) if game is aluette and number % 2 else ()
            deals = positions(game, number, ("expert", LEVELS[number % 3]), signalling)
            views = (deal.view(deal.to_move) for deal in deals if len(deal.legal_moves()) > 1)
            kinds += [advice.suggest(view)[1].kind for view in views]
        row(name.title(), f"{len(kinds):,}", f"{1 - kinds.count('general') / len(kinds):.1%}")


def speed(size):
    heading("An expert move", "Moves", "95th percentile", "Slowest")
    for name in GAMES:
        for place, times in (
            ("CPython", timing.expert_moves(name, size(SAMPLED), process_time)),
            ("Chromium", browser.expert_moves(name, size(SAMPLED))),
        ):
            p95 = quantiles(times, n=20)[-1]
            row(f"{name.title()}, {place}", f"{len(times):,}", f"{p95:.1f} ms", f"{max(times):.0f} ms")


def main(arguments=None):
    parts = (*GAMES, "coach", "speed")
    parser = argparse.ArgumentParser(prog="python -m tests.strength", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=parts, help="the tables to print; all by default")
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth as many deals")
    options = parser.parse_args(arguments)

    def size(count):
        return numbers(max(2, round(count * options.scale)))

    for part in options.parts or parts:
        if part in GAMES:
            strength(part, size)
        else:
            {"coach": coach, "speed": speed}[part](size)


if __name__ == "__main__":
    main()
