"""Fits one game's expert from nothing, and replaces its weights.json."""

import argparse
import os
from importlib import import_module
from pathlib import Path

import tutor

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("bezique", "aluette"))
    game = parser.parse_args().game
    # Threads would change the order of sums, and so the weights. NumPy reads this as it loads.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    fitting = import_module(f"tests.strength.{game}_fit")
    for done, network in enumerate(fitting.fit(fitting.ROUNDS), 1):
        print(f"\rRound {done} of {fitting.ROUNDS}", end="", flush=True)
        weights = network.as_json()
    path = Path(tutor.__file__).parent / game / "players" / "weights.json"
    path.write_text(weights, encoding="utf-8", newline="\n")
    print(f"\nWrote {path}")
