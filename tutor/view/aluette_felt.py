"""An Aluette table, as one seat sees it."""

import htpy as h
from htpy import Node

from tutor.aluette import View
from tutor.aluette.board import Trick
from tutor.aluette.rules import SEAT_NAMES, SEATS, TRICKS
from tutor.view import pieces
from tutor.view.look import Look

FEW = 3
"""An open hand of no more cards than this fits at its player's seat."""


def felt(view: View, look: Look) -> Node:
    around = [(view.seat + step) % 4 for step in SEATS]
    others, trick = "others" in look.zones, "trick" in look.zones
    return h.div(".ct-felt.ct-aluette")[
        (others or trick)
        and h.div(class_={"ct-seats": others, "ct-middle": not others})[
            others and [_player(view, seat, look) for seat in around[1:]],
            trick and (_trick(view, look) if view.stage in {"play", "over"} else _spare(view)),
        ],
        [
            pieces.labelled(f"{_name(view, seat)}'s hand", _open_hand(view, seat, look), "ct-opened")
            for seat in around[1:]
            if len(view.opened[seat] or ()) > FEW
        ],
        "hand" in look.zones
        and view.hand
        and pieces.labelled(
            ["Your hand", _tags(view, view.seat, look)],
            pieces.row("hand", view.hand, look, 0, role="group", aria_label="Your hand"),
        ),
        others
        and not ("hand" in look.zones and view.hand)
        and h.div(".ct-label")[h.strong["You"], _tags(view, view.seat, look)],
        "score" in look.zones and view.stage in {"play", "over"} and _tally(view),
    ]


def _name(view: View, seat: int) -> str:
    return SEAT_NAMES[(seat - view.seat) % 4]


def _tags(view: View, seat: int, look: Look) -> Node:
    taken = view.winners.count(seat)
    said = [event.kind for event in view.events if event.seat == seat and "chant" in event.kind]
    tags = [
        seat == view.dealer and h.span(".ct-chip")["dealer"],
        view.stage == "chant" and said and h.span(".ct-tag")[f"“{said[0]}”"],
    ]
    if "score" in look.zones and view.tricks and not look.conceal:
        tags.append(h.span(".ct-chip", data_zone=f"pile-{seat}")[f"{taken} trick{'' if taken == 1 else 's'}"])
    return tags


def _player(view: View, seat: int, look: Look) -> Node:
    latest = [sent.signal for sent in view.signals if sent.seat == seat]
    doing = look.doing.get(seat, latest[-1] if latest else "rest")
    name = _name(view, seat)
    turn = seat == view.to_move and not look.conceal
    return h.div(class_=["ct-seat", f"ct-at-{name.lower()}", {"ct-turn": turn}])[
        pieces.face(name, seat, doing, look),
        h.div(".ct-about")[
            h.div(".ct-label")[h.strong[name], _tags(view, seat, look)],
            pieces.fan(f"seat-{seat}", view.holds[seat])
            if view.opened[seat] is None
            else view.holds[seat] <= FEW and _open_hand(view, seat, look),
        ],
    ]


def _open_hand(view: View, seat: int, look: Look) -> Node:
    label = f"{_name(view, seat)}'s hand"
    return pieces.row(f"open-{seat}", view.opened[seat] or (), look, role="group", aria_label=label)


def _spare(view: View) -> Node:
    spare = 0 if view.chanted else 12
    return h.div(".ct-cross")[pieces.labelled("Spare cards", pieces.stack("stock", spare), "ct-spare")]


def _shown_trick(view: View) -> Trick:
    """A trick just played stays in sight until the next is led."""
    just_played = view.events and view.events[-1].kind in {"won", "spoiled"}
    return view.tricks[-1] if just_played else view.trick


def _trick(view: View, look: Look) -> Node:
    trick = _shown_trick(view)
    settled = len(trick.cards) == len(SEATS) and not look.conceal
    places = []
    for seat in ((trick.leader + turn) % 4 for turn in SEATS):
        name, card = _name(view, seat), trick.plays.get(seat)
        drawn = card and pieces.card(
            card,
            look,
            f"trick-{card}",
            detail=f"played by {name}",
            data_from=f"seat-{seat}",
            data_to=f"pile-{trick.winner}" if settled else None,
        )
        won = settled and seat == trick.winner
        label = [name, " led" * (seat == trick.leader and bool(card)), won and h.span(".ct-tag")["won"]]
        places.append(pieces.labelled(label, drawn or h.div(".ct-slot"), f"ct-at-{name.lower()}"))
    spoiled = settled and trick.winner is None and h.span(".ct-tag.ct-spoiled")["spoiled"]
    shape = "ct-cross" if "others" in look.zones else "ct-pair"
    return h.div(class_=shape, role="group", aria_label="Trick")[places, spoiled]


def _tally(view: View) -> Node:
    names = ["spoiled" if seat is None else _name(view, seat) for seat in view.winners]
    boxes = (
        h.li(class_=f"ct-by-{name.lower()}" if name else None)[h.small[number], name or "·"]
        for number, name in enumerate([*names, *[""] * (TRICKS - len(names))], 1)
    )
    return h.ol(".ct-tally", aria_label="Who took each trick")[boxes]
