"""The four Aluette players: which parts of people.svg make each pose.

The parts inherit their colours, so all four players share one set of expressions:
`color` is the skin, and `fill` is the clothes or, on a mouth, the lips.
"""

from functools import partial
from typing import NamedTuple

import htpy

from tutor.view.art.parts import placed

_group = htpy.Element("g")
_part = partial(placed, "pp")

_OUTLINE = {
    "stroke": "#35231f",
    "stroke-width": "1.5",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
}


class _Player(NamedTuple):
    skin: str
    lips: str
    brows: str
    clothes: str


_PLAYERS = (
    _Player(skin="#c0865a", lips="#a3423e", brows="#2b2024", clothes="#d99a2b"),
    _Player(skin="#f8dac6", lips="#c4566a", brows="#77727f", clothes="#7d4577"),
    _Player(skin="#f6cda6", lips="#cc4f48", brows="#6b2d16", clothes="#2f6496"),
    _Player(skin="#e2ad7e", lips="#b85f50", brows="#453e3c", clothes="#3f7a58"),
)


class _Pose(NamedTuple):
    """A player at rest, unless a field says otherwise."""

    eyes: str = "eyes"
    mouth: str = "mouth"
    shoulders: str = "shoulders"
    front: str | None = None  # a hand or motion marks, drawn over the player
    head_transform: str | None = None
    player_transform: str | None = None


# The player sits back and aside, so that the hand can be big enough to count its fingers.
_ASIDE = "translate(-9 30) scale(.75)"

_POSES = {
    "rest": _Pose(),
    "look-away": _Pose(eyes="eyes-down", front="hand-cards"),
    "look-up": _Pose(eyes="eyes-up", front="marks-up"),
    "lean": _Pose(front="marks-lean", head_transform="rotate(28 58 72)"),
    "smirk": _Pose(mouth="mouth-smirk"),
    "wink": _Pose(eyes="eyes-wink"),
    "pout": _Pose(mouth="mouth-pout"),
    "purse": _Pose(mouth="mouth-purse", front="marks-kiss"),
    "thumb": _Pose(front="hand-thumb", player_transform=_ASIDE),
    "little-finger": _Pose(front="hand-little", player_transform=_ASIDE),
    "index-finger": _Pose(front="hand-index", player_transform=_ASIDE),
    "ring-finger": _Pose(front="hand-ring", player_transform=_ASIDE),
    "write": _Pose(front="hand-write", player_transform=_ASIDE),
    "open-mouth": _Pose(mouth="mouth-open"),
    "shrug": _Pose(
        shoulders="shoulders-up",
        front="marks-shrug",
        player_transform="translate(15 13.5) scale(.75)",
    ),
    "bite-lip": _Pose(mouth="mouth-bite"),
}

POSES: tuple[str, ...] = tuple(_POSES)


def portrait(pose: str, seat: int = 2) -> htpy.Node:
    """Draw the player in `seat` (0 to 3) in one of `POSES`, for a viewBox of 0 0 120 120."""
    if pose not in _POSES:
        raise ValueError(f"There is no pose {pose!r}. The poses are: {', '.join(POSES)}.")
    if seat not in range(len(_PLAYERS)):
        raise ValueError(f"There is no seat {seat!r}. The seats are 0 to 3.")
    player, parts = _PLAYERS[seat], _POSES[pose]
    return _group(_OUTLINE, color=player.skin, fill=player.clothes)[
        _group(transform=parts.player_transform)[
            _group(transform=parts.head_transform)[_part(f"back-{seat}")],
            _part(parts.shoulders),
            _part("neck"),
            _part(f"collar-{seat}"),
            _group(transform=parts.head_transform)[
                _part("face"),
                _part(f"hair-{seat}"),
                _part("brows", stroke=player.brows),
                _part(parts.eyes),
                _part(parts.mouth, fill=player.lips),
            ],
        ],
        parts.front and _part(parts.front),
    ]
