"""Any position, on the felt."""

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.rules import SEAT_NAMES
from tutor.teaching.games import View
from tutor.teaching.spread import Spread
from tutor.view import aluette_felt, bezique_felt, pieces
from tutor.view.look import Look

MOST_BACKS = 9


def felt(seen: View | Spread, look: Look) -> Node:
    if isinstance(seen, bezique.View):
        return bezique_felt.felt(seen, look)
    if isinstance(seen, aluette.View):
        return aluette_felt.felt(seen, look)
    return _spread(seen, look) if seen.rows or seen.faces else None


def _spread(spread: Spread, look: Look) -> Node:
    faces, rows, place = [], [], 0
    for label, doing in spread.faces:
        seat = next((seat for seat, name in enumerate(SEAT_NAMES) if label.startswith(name)), 2)
        faces.append(pieces.labelled(label, pieces.face(label, seat, doing, look)))
    for number, (label, cards) in enumerate(spread.rows):
        zone = "stock" if label.casefold() in {"pack", "stock", "spare cards"} else f"row-{number}"
        if len(cards) > MOST_BACKS and not any(cards):
            drawn = pieces.stack(zone, len(cards))
        elif len(cards) > 1 and not any(cards):
            drawn = pieces.fan(zone, len(cards))
        else:
            drawn = pieces.row(zone, cards, look, place) if cards else h.div(".ct-slot")
        rows.append(pieces.labelled(look.say(label), drawn, f"ct-at-{label.lower()}" * (label in SEAT_NAMES)))
        place += sum(map(bool, cards))
    labels = [row.label for row in spread.rows]
    seated = len(labels) <= len(SEAT_NAMES) + 1 and {*labels} >= {*SEAT_NAMES}
    few = sum(len(row.cards) for row in spread.rows) <= 5
    return h.div(class_=["ct-felt", "ct-spread", {"ct-few": few}])[
        faces and h.div(class_=["ct-faces", {"ct-alone": len(faces) == 1}])[faces],
        rows and h.div(class_=["ct-rows", {"ct-round": seated}])[rows],
        spread.trump and bezique_felt.trumps(spread.trump),
    ]
