"""What every kind of table has in common. Each kind is a module of `screens`, with a class `Screen`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from htpy import Node

from tutor.errors import Unreadable
from tutor.reading import words
from tutor.teaching.exercise import ZONES
from tutor.teaching.games import PLAYERS, View, game_of
from tutor.teaching.learner import Learner
from tutor.teaching.spread import Position, Spread
from tutor.view.look import Look

STALE = "The table changed just as you clicked. Please try again."


class Host(NamedTuple):
    """What a table needs from the notebook or the site."""

    learner: Learner
    link: Callable[[str], str] = "{}.ipynb".format
    """The address of a notebook, given its name."""
    site: str = ""
    """The full address of the site's home page; empty in a notebook."""
    page: str = ""
    """The full address of this page, with any query and fragment; empty in a notebook."""


class Base:
    """The action "pick 3" calls `do_pick("3")`. A `Refused` that it raises is shown under the table."""

    projects = True
    """False for a table that only holds one learner's settings or stars, or a few words."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.learner = host.learner
        self.fields: Mapping[str, Any] = {}
        """The table's named inputs, as they stood at this action."""
        self.projector = False
        self.opened: frozenset[int] | None = None
        """In projector mode, the seats whose hands the teacher has turned up."""

    @property
    def seats(self) -> tuple[str, ...]:
        """The names of the seats whose hands a teacher may show or hide."""
        return ()

    @property
    def usually_open(self) -> frozenset[int]:
        return frozenset([0])

    def render(self) -> Node:
        raise NotImplementedError

    def folded(self) -> Node:
        """What a reader needs when the table cannot run."""
        return None

    def do_refresh(self, _: str) -> None:
        """Called before the first frame, and whenever another table may have changed the settings."""

    def seen(self, position: Position, show: str = "") -> tuple[View | Spread, Look]:
        """What you may see of `position`, and how to draw it."""
        ordinary = self.learner.ordinary_for(game_of(position.rules))
        if isinstance(position, Spread):
            return position, Look(ordinary=ordinary and not position.as_drawn)
        hands = self.usually_open if self.opened is None else self.opened
        zones = {*([zone for zone in words(show) if zone in ZONES] or ZONES), *["others"] * any(hands)}
        look = Look(tuple(zones if 0 in hands else zones - {"hand"}), ordinary=ordinary)
        return position.open_view(0, sorted(hands)) if any(hands) else position.view(0), look


def number(text: str, below: int) -> int:
    """An action's argument. One out of range was clicked on a table that has since changed."""
    if not (text.isdecimal() and len(text) < 10 and int(text) < below):
        raise Unreadable(STALE)
    return int(text)


def seat_names(position: Position) -> tuple[str, ...]:
    return () if isinstance(position, Spread) else PLAYERS[game_of(position.rules)]


def open_hands(show: str) -> frozenset[int]:
    return frozenset(range(4) if "open" in words(show) else [0])
