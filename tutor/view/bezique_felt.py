"""A Bezique table, as one seat sees it."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from tutor.bezique import View
from tutor.bezique.melds import Held
from tutor.bezique.rules import HOUSE, TRICKS
from tutor.cards import FRENCH_SUITS
from tutor.view import pieces
from tutor.view.look import Look
from tutor.wording import listed

SUIT_SIGNS = dict(zip(FRENCH_SUITS, "♠♥♣♦", strict=True))


def felt(view: View, look: Look) -> Node:
    other, scored = 1 - view.seat, "score" in look.zones and not look.conceal
    return h.div(".ct-felt.ct-bezique")[
        ("others" in look.zones or scored)
        and h.div(".ct-side")[
            _player(view, other, scored), "others" in look.zones and _their_cards(view, other, look)
        ],
        h.div(".ct-middle")[
            "stock" in look.zones and _stock(view, look),
            "trick" in look.zones and _trick(view, look),
            h.div(".ct-facts")[
                trumps(view.trump),
                view.rules == HOUSE and h.div(".ct-label")["House rules"],
                scored and h.div(".ct-label")[f"Trick {view.trick} of {TRICKS}"],
            ],
        ],
        "hand" in look.zones and _own_cards(view, look),
        scored and h.div(".ct-side")[_player(view, view.seat, scored)],
    ]


def trumps(suit: str) -> Node:
    sign = h.span(class_=["ct-suit", {"ct-red": suit in "HD"}], aria_hidden="true")[
        SUIT_SIGNS[suit], "\ufe0e"
    ]
    return h.div(".ct-trumps")[sign, f"Trumps: {FRENCH_SUITS[suit]}"]


def _player(view: View, seat: int, scored: bool) -> Node:
    waiting = listed(str(meld.points) for meld in view.waiting(seat)) if view.waiting(seat) else ""
    won = len(view.piles[seat]) // 2
    return h.div(".ct-player")[
        h.strong["You" if seat == view.seat else "Opponent"],
        scored
        and [
            h.span(".ct-points")[f"{view.points[seat]} points"],
            h.span(".ct-pile", data_zone=f"pile-{seat}")[
                pieces.card(None, Look()), f"{won} trick{'' if won == 1 else 's'}"
            ],
            waiting and h.span(".ct-tag")[f"{waiting} to score"],
        ],
    ]


def _their_cards(view: View, seat: int, look: Look) -> Node:
    opened = view.opened[seat]
    held = view.known[seat] if opened is None else opened
    table = [(-1, one) for one in held if one.on_table]
    if opened is None:
        hand = pieces.fan(f"seat-{seat}", view.holds(seat) - len(table))
    else:
        hand = pieces.row(f"seat-{seat}", [one.card for one in opened if not one.on_table], look)
    return [hand, table and _row(f"table-{seat}", table, look, "Their melds", f"seat-{seat}")]


def _own_cards(view: View, look: Look) -> Node:
    table = [(place, held) for place, held in enumerate(view.held) if held.on_table]
    hand = [(place, held) for place, held in enumerate(view.held) if not held.on_table]
    return h.div(".ct-own")[
        table and _row("table", table, look, "Your melds, on the table", "hand"),
        hand and _row("hand", hand, look, "Your hand", "stock"),
    ]


def _row(zone: str, cards: Sequence[tuple[int, Held]], look: Look, label: str, source: str) -> Node:
    drawn = []
    cards = sorted(cards, key=lambda entry: [not level for level in entry[1].levels])  # a meld lies together
    for (place, held), key in zip(cards, pieces.keys(zone, (held.card for _, held in cards)), strict=True):
        past = [held.scored_in(group) for group, level in enumerate(held.levels) if level]
        past += ["shown"] * held.shown
        card = pieces.card(held.card, look, key, place, detail=listed(past) if past else "", data_from=source)
        tags = h.div(".ct-past", aria_hidden="true")[(h.div[name] for name in past)]
        drawn.append(h.div(".ct-held")[card, tags] if past else card)
    cards_row = h.div(".ct-row", data_zone=zone, role="group", aria_label=label)[drawn]
    return pieces.labelled(label, cards_row, "" if zone == "hand" else "ct-melds")


def _stock(view: View, look: Look) -> Node:
    return h.div(".ct-pair")[
        pieces.labelled("Stock" if view.face_down else "No stock", pieces.stack("stock", view.face_down)),
        view.turn_up
        and pieces.labelled("Turn-up", pieces.card(view.turn_up, look, f"turn-up-{view.turn_up}")),
    ]


def _trick(view: View, look: Look) -> Node:
    last = None if view.led else view.last_trick
    leader = last.leader if last else view.leader
    cards = (last.led, last.reply) if last else (view.led, None)
    places = []
    for turn, card in enumerate(cards):
        seat = (leader + turn) % 2
        who = "You" if seat == view.seat else "They"
        if card is None:
            places.append(pieces.labelled(who if turn else f"{who} lead", h.div(".ct-slot")))
            continue
        won = last is not None and last.winner == seat and not look.conceal
        drawn = pieces.card(
            card,
            look,
            f"trick-{seat}-{card}",
            data_from=f"seat-{seat}",
            data_to=f"pile-{last.winner}" if last and not look.conceal else None,
        )
        label = [f"{who} {'played' if turn else 'led'}", won and h.span(".ct-tag")["won"]]
        places.append(pieces.labelled(label, drawn))
    gathered = last is not None and view.stage == "play" and "hand" in look.zones and not look.conceal
    return h.div(class_=["ct-pair", "ct-trick", {"ct-gathered": gathered}], role="group", aria_label="Trick")[
        places
    ]
