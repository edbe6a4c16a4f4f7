"""Lay out the French-suited cards from the parts in french.svg, for a viewBox of 0 0 100 140."""

from functools import partial

import htpy

from tutor.view.art.parts import placed

_g, _rect = htpy.Element("g"), htpy.Element("rect")
_part = partial(placed, "fr")

_BLACK, _RED = "#1c1b29", "#c41e2f"
# Each suit's pip, its ink, and the tint behind its courts.
_SUITS = {
    "S": ("spade", _BLACK, "#e9eff5"),
    "H": ("heart", _RED, "#fcf0d8"),
    "D": ("diamond", _RED, "#fcf0d8"),
    "C": ("club", _BLACK, "#e9eff5"),
}

# The heights of the pips in each side column, then in the middle column. Those below 70 are upside down.
_PIPS = {
    "2": ((), (26, 114)),
    "3": ((), (26, 70, 114)),
    "4": ((26, 114), ()),
    "5": ((26, 114), (70,)),
    "6": ((26, 70, 114), ()),
    "7": ((26, 70, 114), (48,)),
    "8": ((26, 70, 114), (48, 92)),
    "9": ((22, 54, 86, 118), (70,)),
    "10": ((22, 54, 86, 118), (38, 102)),
}


def face(rank: str, suit: str) -> htpy.Node:
    """The whole face of a card, such as `face("10", "H")`."""
    pip, ink, _ = _SUITS[suit]
    return [
        _rect(
            x="0.4",
            y="0.4",
            width="99.2",
            height="139.2",
            rx=7,
            fill="#fffdf6",
            stroke="#b9b3a2",
            stroke_width="0.8",
        ),
        _g(fill=ink)[
            _middle(rank, suit),
            _both_ways(
                _part(f"index-{rank}", x=13, y=17, stroke=ink),
                _part(pip, transform="translate(13 39.5) scale(.76)"),
            ),
        ],
    ]


def _middle(rank: str, suit: str) -> htpy.Node:
    pip, _, tint = _SUITS[suit]
    match rank:
        case "A" if suit == "S":
            return _part("AS")
        case "A":
            return _part(pip, transform="translate(50 70) scale(2.3)")
        case "J" | "Q" | "K":
            panel = _part("panel", fill=tint, stroke="#b99a55")
            return [panel, _both_ways(_part(rank + suit)), _part("belt")]
    sides, middle = _PIPS[rank]
    size = 0.86 if len(sides) == 4 else 0.96  # Four to a column would touch at full size.
    return [
        _part(pip, transform=f"translate({x} {y}) scale({-size if y > 70 else size})")
        for x, heights in ((35, sides), (50, middle), (65, sides))
        for y in heights
    ]


def _both_ways(*parts: htpy.Node) -> htpy.Node:
    return [parts, _g(transform="rotate(180 50 70)")[parts]]
