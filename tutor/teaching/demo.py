"""A demonstration: a table to step through, forward and back."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import NamedTuple

from tutor.errors import Impossible
from tutor.teaching.exercise import check_texts, check_zones
from tutor.teaching.games import GameName, game_of
from tutor.teaching.spread import Position, Spread


class Step(NamedTuple):
    caption: str
    position: Position | None = None
    """By default the table carries on from the step before."""
    play: str = ""
    """Moves to make first, split by semicolons."""
    glow: str = ""
    """Cards to point out."""


@dataclass(frozen=True, repr=False)
class Demo:
    id: str
    title: str
    steps: Sequence[Step]
    _: KW_ONLY
    show: str = ""
    lesson: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(self.steps))
        check_texts(self.id, self.title, self.show, *(step.caption for step in self.steps))
        check_zones(self.show)

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The table at each step."""
        positions: list[Position] = []
        position = None
        for step in self.steps or [Step("")]:
            if (position := step.position or position) is None:
                raise Impossible("The first step of a demonstration needs a position.")
            for move in filter(str.strip, step.play.split(";")):
                if isinstance(position, Spread):
                    raise Impossible("Moves need a deal, not a spread.")
                position = position.play(move)
            positions.append(position)
        return tuple(positions)

    @property
    def game(self) -> GameName:
        return game_of(self.positions[0].rules)

    def __repr__(self) -> str:
        steps = zip(self.steps, self.positions, strict=True)
        return "\n".join([self.title, *(f"{step.caption} [{position}]" for step, position in steps)])
