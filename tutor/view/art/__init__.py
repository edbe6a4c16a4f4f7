"""The drawings. A page carries each one once, as a symbol, and only those that it uses."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from htpy import Element, svg
from markupsafe import Markup

from tutor.aluette.pack import NICKNAMES
from tutor.cards import Card
from tutor.view.art import french, people, spanish

SHEETS = {"fr": "french.svg", "es": "spanish.svg", "pp": "people.svg"}
BACK = "fr-back"
CARD_BOX, PORTRAIT_BOX = "0 0 100 140", "0 0 120 120"
REFERENCE = re.compile(r'xlink:href="#([^"]+)"')

symbol, use = Element("symbol"), Element("use")


def _drawing(name: str, box: str) -> Markup:
    return Markup(svg(viewBox=box, aria_hidden="true")[use({"xlink:href": f"#{name}"})])


@cache
def card(card: Card | None) -> Markup:
    return _drawing(f"card_{card.rank}_{card.suit}" if card else BACK, CARD_BOX)


@cache
def portrait(pose: str, seat: int) -> Markup:
    return _drawing(f"pose_{pose}_{seat}", PORTRAIT_BOX)


@cache
def _sheet(prefix: str) -> dict[str, str]:
    text = Path(__file__).with_name(SHEETS[prefix]).read_text(encoding="utf-8")
    return {found[1]: found[0] for found in re.finditer(r'<symbol id="([^"]+)".*?</symbol>', text, re.DOTALL)}


@cache
def _symbol(name: str) -> tuple[Markup, tuple[str, ...]]:
    """A symbol, and the names of those that it uses."""
    match name.split("_"):
        case ["card", rank, suit]:
            card = Card(rank, suit)
            face = french.face(*card) if card.french else spanish.face(*card, NICKNAMES.get(card, ""))
            drawn = Markup(symbol(id=name, viewBox=CARD_BOX)[face])
        case ["pose", pose, seat]:
            drawn = Markup(symbol(id=name, viewBox=PORTRAIT_BOX)[people.portrait(pose, int(seat))])
        case _:
            drawn = Markup(_sheet(name[:2])[name])
    return drawn, tuple(REFERENCE.findall(drawn))


def symbols_for(html: str) -> list[str]:
    """The names of every symbol that `html` needs, at any depth."""
    names = list(dict.fromkeys(REFERENCE.findall(html)))
    for name in names:
        names += [part for part in dict.fromkeys(_symbol(name)[1]) if part not in names]
    return names


def sprite(names: Iterable[str]) -> Markup:
    return Markup(svg(".ct-art", aria_hidden="true")[Markup("".join(_symbol(name)[0] for name in names))])
