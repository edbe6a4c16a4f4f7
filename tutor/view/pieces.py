"""The things on any table: cards, faces, buttons and notes.

The script acts on these attributes: data-act (a click sends it), data-key (what keeps the focus, and
which card is which), data-from and data-to (the data-zone that a card comes from or leaves for),
data-next (takes the focus if it is lost), data-say (is read aloud), data-press (keys that click it in
projector mode), data-scene (the table scrolls to its top when a click changes it), and data-after with
data-then (sends an action after so many milliseconds).
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from tutor.aluette.pack import NICKNAMES
from tutor.aluette.signals import Signal
from tutor.cards import Card
from tutor.teaching.tasks import Option
from tutor.view import art
from tutor.view.look import Look
from tutor.wording import counted

FORWARD_KEYS, BACK_KEYS = "PageDown ArrowRight", "PageUp ArrowLeft"
RESTING = "resting"
"""The action of a card that waits for its turn. It stays a button, so that the browser need not redraw it."""
IDLE = {"rest": "is watching", "look-away": "is looking at their own cards"}


def button(label: Node, action: str, *, main: bool = False, **attributes: Any) -> Node:
    plain: dict[str, Any] = {
        "class_": ["ct-button", {"ct-main": main}],
        "data_key": action,
        "data_next": main,
    }
    return h.button(type="button", data_act=action, **plain | attributes)[label]


def toggle(label: Node, action: str, on: bool, **attributes: Any) -> Node:
    return button(label, action, aria_pressed=str(on).lower(), **attributes)


def controls(*buttons: Node) -> Node:
    return h.div(".ct-controls")[buttons]


def note(tone: str, title: str, text: Node, *, say: bool = True) -> Node:
    """`tone` is right, wrong, hint or plain. The title carries it too, for those who see no colour."""
    return h.div(class_=["ct-note", f"ct-{tone}"], data_say=say)[title and [h.strong[title], " "], text]


def grid(
    headings: Sequence[str], rows: Iterable[Sequence[Node]], caption: Node = None, kind: str = ""
) -> Node:
    """A table whose first column heads its rows."""
    return h.table(class_=kind or None)[
        caption and h.caption[caption],
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[(h.tr[h.th(scope="row")[first], (h.td[cell] for cell in rest)] for first, *rest in rows)],
    ]


def stars(count: int) -> Node:
    label = f"{count} of 3 stars"
    return h.span(".ct-stars", role="img", aria_label=label)["★" * count, h.span["☆" * (3 - count)]]


def card_label(card: Card, look: Look) -> str:
    # An ordinary card has no nickname printed on it, so none is spoken either.
    shown = look.drawn(card)
    return f"{shown.name}, {NICKNAMES[shown]}" if shown in NICKNAMES else shown.name


def rung_label(equals: Sequence[Card], look: Look) -> str:
    """A step of Aluette's ranking. Some nines and threes have a name, and so a step of their own."""
    card = equals[0]
    plural = "sixes" if card.rank == "6" else f"{look.drawn(card).rank_name}s"
    return NICKNAMES.get(card) or (plural if len(equals) == 4 else f"other {plural}")


def option_label(option: Option, look: Look) -> str:
    if isinstance(option.picture, Card) and option.text == str(option.picture):
        return look.drawn(option.picture).name
    return look.say(option.text)


def card(
    card: Card | None, look: Look, key: str = "", place: int = -1, *, detail: str = "", **attributes: Any
) -> Node:
    """A card, face down if None. It is a button if `look` has an action for its `place`."""
    if card is None:
        return _back(**attributes)
    action = look.actions[place] if 0 <= place < len(look.actions) else ""
    picked, glows = place in look.picked, card in look.glow
    number = look.picked.index(place) + 1 if picked and look.numbered else None
    details = [card_label(card, look), detail, number and f"place {number}", glows and "highlighted"]
    return _front(
        look.drawn(card),
        action,
        str(number or "●") * picked,
        glows,
        aria_label=", ".join(str(part) for part in details if part),
        data_card=str(card),
        data_key=key or None,
        **attributes,
    )


# Most cards are the same from one frame to the next, and drawing them is most of a click's work.
@lru_cache(maxsize=256)
def _back(**attributes: Any) -> Markup:
    return Markup(h.span(".ct-card.ct-back", **attributes)[art.card(None)])


@lru_cache(maxsize=512)
def _front(card: Card, action: str, badge: str, glows: bool, **attributes: Any) -> Markup:
    attributes["class_"] = ["ct-card", {"ct-picked": bool(badge), "ct-glow": glows}]
    face = [art.card(card), badge and h.span(".ct-badge")[badge]]
    if not action:
        return Markup(h.span(role="img", **attributes)[face])
    if action == RESTING:
        return Markup(h.button(type="button", disabled=True, **attributes)[face])
    pressed = str(bool(badge)).lower() if action.startswith("pick ") else None
    return Markup(h.button(type="button", data_act=action, aria_pressed=pressed, **attributes)[face])


def keys(zone: str, cards: Iterable[Card | None]) -> list[str]:
    """A key for each card that says where it lies, and nothing of which twin it is."""
    seen: list[Card | None] = []
    found = []
    for one in cards:
        found.append(f"{zone}-{one}-{seen.count(one)}")
        seen.append(one)
    return found


def row(
    zone: str, cards: Sequence[Card | None], look: Look, first: int | None = None, **attributes: Any
) -> Node:
    """Cards side by side. Their places, for `look`'s actions, count up from `first`."""
    drawn, place = [], first
    for one, key in zip(cards, keys(zone, cards), strict=True):
        drawn.append(card(one, look, key, -1 if place is None else place, data_from="stock"))
        place = None if place is None else place + bool(one)
    return h.div(class_=["ct-row", {"ct-long": len(cards) > 9}], data_zone=zone, **attributes)[drawn]


def fan(zone: str, count: int) -> Node:
    """A hand seen from behind."""
    backs = (card(None, Look(), data_key=f"{zone}-{at}", data_from="stock") for at in range(count))
    return h.div(".ct-fan", data_zone=zone, role="img", aria_label=f"{counted(count, 'card')} face down")[
        backs
    ]


def stack(zone: str, count: int) -> Node:
    label = f"{counted(count, 'card')} face down"
    return h.div(class_=["ct-stack", {"ct-empty": not count}], data_zone=zone, role="img", aria_label=label)[
        (count and [card(None, Look()), h.span(".ct-count")[count]]) or None
    ]


def labelled(label: Node, content: Node, kind: str = "") -> Node:
    return h.div(class_=["ct-place", kind])[content, label and h.div(".ct-label")[label]]


def face(name: str, seat: int, doing: Signal | str, look: Look) -> Node:
    """A player. Counted signals are a strip of frames, so that they read without motion."""
    if isinstance(doing, str):
        poses, label = [doing], f"{name} {IDLE[doing]}"
    else:
        poses, label = [doing.pose] * doing.times, f"{name} signals: {doing}"
    frames = (h.span(style=f"--frame:{at}")[art.portrait(pose, seat)] for at, pose in enumerate(poses))
    caption = look.captions and isinstance(doing, Signal) and f"{doing}: {doing.meaning}"
    return [
        h.div(class_=["ct-face", {"ct-strip": len(poses) > 1}], role="img", aria_label=label)[frames],
        caption and h.div(".ct-caption")[caption],
    ]
