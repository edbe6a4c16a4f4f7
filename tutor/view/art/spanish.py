"""Lay out the Spanish-suited cards from the parts in spanish.svg, on a card 100 wide and 140 high.

Places are measured across from the middle of the tinted panel, and down from the top of the card.
"""

from functools import partial
from typing import NamedTuple

import htpy

from tutor.view.art.parts import placed

g, rect, text = (htpy.Element(name) for name in ("g", "rect", "text"))
part = partial(placed, "es")

INK = "#2b2233"
OUTLINE = 0.7


class Suit(NamedTuple):
    pip: str
    colour: str
    dark: str
    tint: str
    grip: int  # how far below the pip's centre a hand holds it


class Pip(NamedTuple):
    x: float
    y: float
    size: float
    tilt: float = 0


SUITS = {
    "coins": Suit("coin", "#e9a21f", "#8c5500", "#fdf1cf", 13),
    "cups": Suit("cup", "#c8302e", "#b3222a", "#fce6de", 7),
    "batons": Suit("baton", "#3f9145", "#1f6630", "#e9f3d9", 15),
    "swords": Suit("sword", "#2f66b5", "#1f4a8f", "#e4eefa", 18),
}


def grid(xs: tuple[float, ...], ys: tuple[float, ...], size: float) -> list[Pip]:
    return [Pip(x, y, size) for y in ys for x in xs]


ROUND_PIPS = {
    "4": grid((-16.5, 16.5), (39, 101), 1.2),
    "5": [*grid((-17, 17), (28, 112), 1.15), Pip(0, 70, 1.25)],
    "6": grid((-16.5, 16.5), (28, 70, 112), 1.15),
    "7": [*grid((-16, 16), (24, 85.3, 116), 0.96), Pip(0, 54.7, 0.96)],
    "8": grid((-16, 16), (24, 54.7, 85.3, 116), 0.96),
}
LONG_PIPS = {
    "3": [*grid((-20, 20), (89,), 1.55), Pip(0, 51, 1.55)],
    "4": grid((-15, 15), (39, 101), 1.18),
    "5": [*grid((-21, 21), (39, 101), 1.15), Pip(0, 70, 1.15)],
    "6": grid((-21, 0, 21), (39, 101), 1.15),
    "7": [*grid((-24, -8, 8, 24), (40,), 1), *grid((-16, 0, 16), (100,), 1)],
    "8": grid((-24, -8, 8, 24), (40, 100), 1),
    "9": grid((-21, 0, 21), (29, 70, 111), 0.8),
}

# The cards with a picture of their own, and the pips that go on top of it.
PICTURES = {
    ("ace", "coins"): ("ace-coins", [Pip(0, 71, 2.3)]),
    ("ace", "cups"): ("ace-cups", [Pip(0, 76, 2.2)]),
    ("ace", "batons"): ("ace-batons", [Pip(0, 70, 2.45)]),
    ("ace", "swords"): ("ace-swords", [Pip(0, 70, 2.45)]),
    ("3", "coins"): ("monsieur", [Pip(-22, 29, 0.9), Pip(0, 21, 0.9), Pip(22, 29, 0.9)]),
    ("3", "cups"): ("madame", [Pip(-22, 46, 0.88), Pip(0, 37, 0.88), Pip(22, 46, 0.88)]),
    ("2", "coins"): ("borgne", grid((-16.5, 16.5), (26,), 1.2)),
    ("2", "cups"): ("vache", grid((-16.5, 16.5), (30,), 1.2)),
    ("9", "cups"): ("grand-neuf", grid((-21, 0, 21), (20, 42.5, 65), 0.73)),
    ("9", "coins"): ("petit-neuf", grid((-22, 0, 22), (20, 42, 64), 0.83)),
    ("2", "batons"): ("chene", [Pip(-23, 74, 1.55), Pip(23, 74, 1.55)]),
    ("2", "swords"): ("ecrit", [Pip(-2, 40, 1.5, 35), Pip(2, 40, 1.5, -35)]),
}

# What is engraved on a card's middle pip.
ENGRAVINGS = {
    ("ace", "coins"): "sun",
    ("ace", "cups"): "garland",
    ("ace", "swords"): "coronet",
    ("5", "coins"): "kiss",
}

# Where each court figure's raised hand is.
HANDS = {"jack": (-21, 64), "cavaliere": (-23, 50), "king": (-22, 66)}


def face(rank: str, suit: str, nickname: str = "") -> htpy.Node:
    """The whole content of a card, with any nickname on a ribbon at its foot."""
    look = SUITS[suit]
    pen = {"stroke": INK, "stroke-width": str(OUTLINE), "stroke-linecap": "round", "stroke-linejoin": "round"}
    return g(pen, color=look.colour)[
        rect(x="0.35", y="0.35", width="99.3", height="139.3", rx=7, fill="#fffdf6", stroke="#b9b09c"),
        rect(x=25, y=6, width=70, height=128, rx=4, fill=look.tint, stroke=look.colour),
        part(f"index-{rank}", fill="none", stroke=look.dark, stroke_width="3.6"),
        part(f"mark-{suit}", transform="translate(13 43)"),
        part("sprig", transform="translate(13 69)", fill=look.colour, stroke=look.colour, opacity="0.3"),
        g(transform="translate(60)")[
            picture(rank, suit),
            part(ENGRAVINGS[rank, suit]) if (rank, suit) in ENGRAVINGS else None,
        ],
        ribbon(nickname) if nickname else None,
    ]


def picture(rank: str, suit: str) -> htpy.Node:
    look = SUITS[suit]
    if rank in HANDS:
        x, y = HANDS[rank]
        return [
            part("ground"),
            part(f"{rank}-{suit}"),
            pip(look, Pip(x, y - look.grip, 1)),
            part("fist", transform=f"translate({x} {y})"),
        ]
    if (rank, suit) in PICTURES:
        name, places = PICTURES[rank, suit]
        return [part(name), [pip(look, place) for place in places]]
    places = (ROUND_PIPS if suit in ("coins", "cups") else LONG_PIPS)[rank]
    return [pip(look, place) for place in places]


def pip(look: Suit, place: Pip) -> htpy.Node:
    # The outline grows more slowly than the pip, so that aces stay fine and nines stay crisp.
    return part(
        look.pip,
        transform=f"translate({place.x} {place.y}) rotate({place.tilt}) scale({place.size})",
        stroke_width=f"{OUTLINE / place.size**0.7:.2f}",
    )


def ribbon(nickname: str) -> htpy.Node:
    # A set length makes the name fit whichever serif font the reader has.
    fitted = {"textLength": str(min(76, 24 + 4 * len(nickname))), "lengthAdjust": "spacingAndGlyphs"}
    font = {
        "font-family": "Georgia, serif",
        "font-size": "12",
        "font-weight": "bold",
        "text-anchor": "middle",
    }
    return [part("ribbon"), text(fitted, font, x=50, y=130, fill=INK, stroke="none")[nickname]]
