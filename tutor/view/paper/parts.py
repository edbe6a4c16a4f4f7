"""What every sheet is made of."""

from collections.abc import Iterable
from typing import NamedTuple

import htpy as h
from htpy import Node

from tutor import bezique
from tutor.cards import Card
from tutor.teaching.games import Rules
from tutor.view import pieces
from tutor.view.look import Look


class Order(NamedTuple):
    """What a sheet is to be made for."""

    title: str
    rules: Rules
    ordinary: bool
    number: int

    @property
    def look(self) -> Look:
        return Look(ordinary=self.ordinary)


def page(order: Order, *content: Node) -> Node:
    edition = "Ordinary pack" if order.ordinary else "Spanish pack"
    if isinstance(order.rules, bezique.Rules):
        edition = "House rules" if order.rules == bezique.HOUSE else "Standard rules"
    return h.section(".page")[h.header[h.h1[order.title], f"{edition} · card-tutor"], content]


def cards(some: Iterable[Card | None], look: Look, label: Node = None) -> Node:
    return h.figure[h.div[(pieces.card(card, look) for card in some)], label and h.figcaption[label]]
