"""A whole Aluette pack, nine cards to a page."""

from itertools import batched

import htpy as h
from htpy import Node

from tutor.aluette import PACK
from tutor.view import pieces
from tutor.view.look import Look
from tutor.view.paper.parts import Order

ACROSS = 3


def pack(_: Order) -> Node:
    """Always the Spanish cards: an ordinary pack needs no printing."""
    marks = [h.i(class_=way, style=f"--at:{at}") for way in ("down", "across") for at in range(ACROSS + 1)]
    return [
        h.section(".page.cutting")[marks, h.div[(pieces.card(card, Look()) for card in nine)]]
        for nine in batched(PACK, ACROSS * ACROSS, strict=False)
    ]
