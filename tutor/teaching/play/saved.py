"""A match as plain data."""

from dataclasses import replace
from typing import Any

from tutor.bezique.rules import TRICKS
from tutor.errors import Unreadable
from tutor.game import MAX_DEAL_NUMBER, check_number
from tutor.teaching.data import DAMAGE, MAX_MOVES, Data, history, replay, rules_from_data, rules_to_data
from tutor.teaching.games import PLAYERS, GameName
from tutor.teaching.play.match import Match, Record
from tutor.teaching.play.setup import Setup

VERSION = 1
MAX_DEALS = 150
"""Every deal of Bezique shares out 170 points or more, so the highest target is reached sooner."""
MAX_GAINS = 40
"""One declaration after each of 24 tricks, two sevens, the last trick and both players' brisques."""
SETTINGS = ("number", "level", "relaxed")


def to_data(match: Match) -> Data:
    return {
        "version": VERSION,
        **rules_to_data(match.setup.rules),
        **{name: getattr(match.setup, name) for name in SETTINGS},
        "slips": match.slips,
        "past": [record._asdict() | {"gains": list(map(list, record.gains))} for record in match.past],
        "moves": history(match.deal) if match.begun else None,
    }


def from_data(data: Any, game: GameName) -> Match:
    """Raises `Unreadable` unless `data` is a match of `game`, as `to_data` writes it."""
    if isinstance(data, dict) and type(data.get("version")) is int and data["version"] > VERSION:
        raise Unreadable("Your saved game was made by a newer card-tutor. Upgrade to open it.")
    try:
        check_number("The version", data["version"], VERSION, VERSION)
        check_number("The number of slips", data["slips"], 0, 1_000_000)
        setup = Setup(rules_from_data(data), **{name: data[name] for name in SETTINGS})
        past = tuple(_record(game, **record) for record in _short(data["past"], MAX_DEALS))
        if setup.game != game or (past and data["moves"] is None):
            raise ValueError(data["game"])
        match = Match.new(setup, past)
        if data["moves"] is not None:
            match = replay(match.dealt(), _short(data["moves"], MAX_MOVES))
    except DAMAGE as error:
        raise Unreadable("Your saved game is damaged, so it cannot be opened.") from error
    return replace(match, slips=data["slips"])


def _short(items: object, most: int) -> list[Any]:
    if not isinstance(items, list) or len(items) > most:
        raise ValueError(f"not a list of at most {most}")
    return items


def _record(game: GameName, number: int, dealer: int, gains: object) -> Record:
    check_number("A deal number", number, 0, MAX_DEAL_NUMBER)
    check_number("The dealer", dealer, 0, len(PLAYERS[game]) - 1)
    checked = []
    for tricks, side, points in _short(gains, MAX_GAINS):
        check_number("The number of tricks", tricks, 0, TRICKS)
        check_number("A side", side, 0, 1)
        check_number("A score", points, 1, 1000)
        checked.append((tricks, side, points))
    return Record(number, dealer, tuple(checked))
