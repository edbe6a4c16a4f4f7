"""The numbers that each game's expert was fitted with."""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def fitted(game: str, part: str) -> list[Any]:
    """The file holds thousandths. In `layers`, each row is a unit's weights and then its bias."""
    path = Path(__file__).parent / game / "players" / "weights.json"
    return _scaled(json.loads(path.read_bytes())[part])


def _scaled(rows: list[Any]) -> list[Any]:
    return list(map(_scaled, rows)) if isinstance(rows[0], list) else [number / 1000 for number in rows]
