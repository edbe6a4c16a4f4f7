import gzip
from importlib.resources import files
from itertools import product
from xml.etree import ElementTree

import pytest

from tutor.view.art.spanish import face

XLINK = "http://www.w3.org/1999/xlink"
SOURCE = files("tutor.view.art").joinpath("spanish.svg").read_bytes()
SHEET = ElementTree.fromstring(SOURCE)
SYMBOLS = {symbol.get("id"): symbol for symbol in SHEET}
PIPS = {"coins": "es-coin", "cups": "es-cup", "batons": "es-baton", "swords": "es-sword"}
COUNTS = {"ace": 1, **{str(n): n for n in range(2, 10)}, "jack": 1, "cavaliere": 1, "king": 1}
PACK = list(product(COUNTS, PIPS))


def drawn(*card):
    return ElementTree.fromstring(f'<svg xmlns:xlink="{XLINK}">{face(*card)}</svg>')


def parts(element):
    """Every part that an element shows, directly or through other parts. A dangling reference raises."""
    for child in element.iter():
        if reference := child.get(f"{{{XLINK}}}href"):
            name = reference.removeprefix("#")
            yield name
            yield from parts(SYMBOLS[name])


@pytest.mark.parametrize(("rank", "suit"), PACK)
def test_a_card_shows_its_index_and_the_right_number_of_its_own_pips(rank, suit):
    shown = list(parts(drawn(rank, suit)))
    assert [name for name in shown if name in PIPS.values()] == [PIPS[suit]] * COUNTS[rank]
    assert {f"es-index-{rank}", f"es-mark-{suit}"} <= set(shown)


def test_every_reference_resolves_and_every_part_is_used():
    assert {name for card in PACK for name in parts(drawn(*card, "Name"))} == set(SYMBOLS)


def test_all_48_cards_differ():
    assert len({str(face(*card)) for card in PACK}) == 48


@pytest.mark.parametrize("nickname", ["Deux d'écrit", "<b>&"])
def test_the_nickname_is_the_only_text(nickname):
    assert list(drawn("2", "swords", nickname).itertext()) == [nickname]


def test_a_card_without_a_nickname_has_no_ribbon():
    assert "es-ribbon" not in parts(drawn("5", "coins"))


def test_the_sheet_holds_only_flat_symbols_that_can_be_lifted_out():
    assert SOURCE.count(b'<symbol id="es-') == SOURCE.count(b"<symbol") == len(SHEET) == len(SYMBOLS)
    inside = [child for symbol in SHEET for child in symbol.iterfind(".//*")]
    assert {child.tag.split("}")[1] for child in inside} <= {"g", "use", "path", "circle", "ellipse", "rect"}
    assert not {name for child in inside for name in child.attrib} & {"href", "class", "style", "id"}


def test_the_sheet_is_small():
    assert len(SOURCE) < 65_000
    assert len(gzip.compress(SOURCE)) < 17_000
