"""Measures the Aluette players, or with `--fit` refits the expert (with the `fit` dependency group)."""

import argparse
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from time import process_time

from tests.strength.matches import p95, paired, row
from tutor.aluette import Deal, Rules, choose_move, choose_signal, players
from tutor.aluette.players import advice
from tutor.aluette.rules import SEATS, left_of, partner_of, right_of, team_of

FIRST_SEED = 5_000_000
"""Tuning uses deal numbers below 100,000, and fitting shuffles for itself."""
ROUNDS = 2600


def positions(seed, levels, signalling=(), caught=0.0):
    """Each state of one deal. The teams in `signalling` signal, and each opponent may catch a signal."""
    deal, chance = Deal.numbered(seed, Rules(signals=bool(signalling))), Random(seed + 1)
    while (mover := deal.to_move) is not None:
        # Hands change only in the chant, so players signal before it and before the first lead.
        if signalling and (not deal.moves or (deal.stage == "play" and not deal.played)):
            for seat in SEATS:
                level = levels[team_of(seat)]
                while team_of(seat) in signalling and (signal := choose_signal(deal.view(seat), level, seed)):
                    spies = [spy for spy in (left_of(seat), right_of(seat)) if chance.random() < caught]
                    deal = deal.signal(seat, signal, [partner_of(seat), *spies])
        yield deal
        level, view = levels[team_of(mover)], deal.view(mover)
        move = chance.choice(view.legal_moves()) if level == "random" else choose_move(view, level, seed)
        deal = deal.play(move)
    yield deal


def match(name, first, second, seeds, signals=(), caught=0.0):
    """`signals` holds 0 if the first pair signals, and 1 if the second does."""

    @cache
    def points(seed, side):
        levels = (second, first) if side else (first, second)
        *_, deal = positions(seed, levels, [team ^ side for team in signals], caught)
        return deal.points[side], deal.points[1 - side]

    won = paired(lambda seed, side: points(seed, side)[0] > 0, seeds)
    lead = paired(lambda seed, side: points(seed, side)[0] - points(seed, side)[1], seeds)
    doubled = Counter(points(seed, side) for seed in seeds for side in (0, 1))
    ours, theirs = (doubled[score] / doubled.total() for score in ((2, 0), (0, 2)))
    print(
        row(name, won, ".1%"),
        f"{lead.mean:+.2f} ± {lead.margin:.2f} | {ours:.1%}, {theirs:.1%} |",
        flush=True,
    )


def coach(seeds):
    """Asks for advice wherever there is a choice, in deals between every two levels."""
    kinds, warned, asked, times = Counter(), Counter(), Counter(), {}

    def timed(function, *arguments):
        start = process_time()
        found = function(*arguments)
        times.setdefault(function.__name__, []).append(1000 * (process_time() - start))
        return found

    for seed in seeds:
        levels = ("expert", ("beginner", "club", "expert")[seed % 3])
        for deal in positions(seed, levels, (0, 1) if seed % 2 else (), 0.25):
            if len(deal.legal_moves()) > 1:
                view = deal.view(deal.to_move)
                level = levels[team_of(view.seat)]
                move, reason = timed(advice.suggest, view)
                kinds[reason.kind] += 1
                asked[level] += 1
                warned[level] += bool(timed(advice.warning, view, choose_move(view, level, seed)))
                timed(advice.reason, view, move)
                for function in (choose_move, choose_signal, advice.values):
                    timed(function, view)
    print(f"\nConcrete reasons: {1 - kinds['general'] / kinds.total():.2%} of {kinds.total():,}")
    print("Kinds:", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    print("Moves warned of:", ", ".join(f"{level} {warned[level] / asked[level]:.1%}" for level in asked))
    print("CPU at p95:", ", ".join(f"{name} {p95(found):.2f} ms" for name, found in times.items()))


def measure(pairs):
    seeds = range(FIRST_SEED, FIRST_SEED + pairs)
    print("| Match | Deals won | 95% interval | Pairs | Points a deal | Mordiennes for, against |")
    print("|---|---|---|---|---|---|")
    match("Expert over club, signals off", "expert", "club", seeds)
    fewer = seeds[: pairs // 2]
    match("Expert over club, both signalling", "expert", "club", fewer, (0, 1), 0.25)
    match("Expert with signals over expert without", "expert", "expert", fewer, (0,), 0.25)
    match("The same, no signal caught", "expert", "expert", fewer, (0,))
    match("Club over beginner", "club", "beginner", fewer)
    match("Beginner over random", "beginner", "random", fewer)
    match("Club over random", "club", "random", fewer)
    coach(seeds[: pairs // 10])


def refit():
    from tests.strength.aluette_fit import fit, save

    for done, (actor, _) in enumerate(fit(ROUNDS), 1):
        print(f"\rRound {done} of {ROUNDS}", end="", flush=True)
        if done == ROUNDS:
            save(actor, Path(players.__file__).with_name("weights.json"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--pairs", type=int, default=5000)
    options = parser.parse_args()
    refit() if options.fit else measure(options.pairs)
