"""Positions, exercises and demonstrations as plain data, for pages and links. Never code."""

from collections.abc import Mapping
from typing import Any

from tutor import aluette
from tutor.cards import Card
from tutor.errors import Impossible, Refused, Unreadable
from tutor.reading import FRENCH
from tutor.teaching.demo import Demo, Step
from tutor.teaching.exercise import Exercise
from tutor.teaching.games import GAMES, Deal, Rules, game_of, named
from tutor.teaching.goal import Goal
from tutor.teaching.lesson import Table
from tutor.teaching.spread import Position, Spread, spread

VERSION = 1
MAX_MOVES = 400
DAMAGE = (AttributeError, LookupError, StopIteration, TypeError, ValueError)
"""What data of the wrong shape raises on its way into the rules."""

type Data = dict[str, Any]


def rules_to_data(rules: Rules) -> Data:
    return {"game": game_of(rules), "rules": vars(rules).copy()}


def rules_from_data(data: Mapping[str, Any]) -> Rules:
    rules: Rules = GAMES[named(data["game"])].Rules(**data["rules"])
    return rules


def history(deal: Deal) -> list[Any]:
    """The moves as text, with each signal in its place as [seat, gesture, seats that saw it]."""
    steps: list[Any] = list(map(str, deal.moves))
    for sent, seen_by in reversed(deal.signals if isinstance(deal, aluette.Deal) else ()):
        steps.insert(sent.after_moves, [sent.seat, str(sent.signal), sorted(seen_by)])
    return steps


def replay[Played](played: Played, steps: list[Any]) -> Played:
    """A deal or a game after `steps`, which are as `history` gives them."""
    if len(steps) > MAX_MOVES:
        raise Unreadable(f"That is too many moves for one deal: the limit is {MAX_MOVES}.")
    now: Any = played
    for step in steps:
        now = now.play(step) if isinstance(step, str) else now.signal(*step)
    return now  # type: ignore[no-any-return]


def position_to_data(position: Position) -> Data:
    data = rules_to_data(position.rules)
    if isinstance(position, Spread):
        return data | {
            "rows": {row.label: [card and str(card) for card in row.cards] for row in position.rows},
            "faces": {face.label: str(face.doing) for face in position.faces},
            "trump": position.trump,
            "as_drawn": position.as_drawn,
        }
    if not position.start:
        raise Impossible("Only a deal made by position(), from_pack() or numbered() can be saved.")
    return data | {"start": dict(position.start), "moves": history(position)}


def position_from_data(data: Mapping[str, Any]) -> Position:
    rules = rules_from_data(data)
    if "rows" in data:
        rows = {label: [_card(code) for code in codes] for label, codes in data["rows"].items()}
        return spread(rules, rows, faces=data["faces"], trump=data["trump"], as_drawn=bool(data["as_drawn"]))
    game = GAMES[game_of(rules)]
    make = game.Deal.from_pack if "cards" in data["start"] else game.position
    deal: Deal = make(**data["start"], rules=rules)
    return replay(deal, data["moves"])


def _card(code: str | None) -> Card | None:
    return None if code is None else aluette.card(code) if "-" in code else FRENCH.card(code)


def to_data(table: Exercise | Demo | Table) -> Data:
    """The course's own tables are saved by name, so that they can follow the learner's choice of rules."""
    data: Data
    if isinstance(table, Table):
        data = {"kind": "table", "name": table.kind, "options": table.options}
    elif table.lesson:
        data = {"kind": "table", "name": "course", "options": {"lesson": table.lesson, "id": table.id}}
    elif isinstance(table, Demo):
        steps = [
            step._asdict() | {"position": step.position and position_to_data(step.position)}
            for step in table.steps
        ]
        data = {"kind": "demo", "id": table.id, "title": table.title, "show": table.show, "steps": steps}
    else:
        data = {
            "kind": "exercise",
            **{name: getattr(table, name) for name in ("id", "question", "rule", "hints", "show")},
            "position": position_to_data(table.position),
            "goal": table.goal._asdict(),
        }
    return {"version": VERSION} | data


def from_data(data: Any) -> Exercise | Demo | Table:
    """Raises `Refused`, in plain words, for anything that `to_data` could not have made."""
    try:
        if data["version"] > VERSION:
            raise Unreadable("This was made by a newer card-tutor. Upgrade to open it.")
        return _table(**data)
    except Refused:
        raise
    except DAMAGE as error:
        raise Unreadable("This table is damaged, so it cannot be opened.") from error


def _table(version: int, kind: str, **parts: Any) -> Exercise | Demo | Table:
    if kind == "table":
        return Table(parts["name"], **parts["options"])
    if kind == "demo":
        steps = [
            Step(**step | {"position": step["position"] and position_from_data(step["position"])})
            for step in parts.pop("steps")
        ]
        table: Exercise | Demo = Demo(steps=steps, **parts)
    else:
        goal, position = Goal(**parts.pop("goal")), position_from_data(parts.pop("position"))
        table = Exercise(position=position, goal=goal._replace(arguments=tuple(goal.arguments)), **parts)
    repr(table)  # works out every answer now, so that damage shows here and not at a click
    return table
