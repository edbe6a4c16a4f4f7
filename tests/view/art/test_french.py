import gzip
import re
from importlib.resources import files
from xml.etree import ElementTree

import htpy
import pytest

from tutor.view.art.french import face

SHEET = files("tutor.view.art").joinpath("french.svg").read_text(encoding="utf-8")
SYMBOLS = dict(re.findall(r'<symbol id="([^"]+)"(.*?)</symbol>', SHEET, re.DOTALL))
PIPS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
NUMBERS = [str(number) for number in range(2, 11)]
FACES = {
    (rank, suit): str(htpy.fragment[face(rank, suit)]) for rank in ["A", *NUMBERS, *"JQK"] for suit in PIPS
}


def references(markup):
    return re.findall(r'xlink:href="#([^"]+)"', markup)


def pips(rank, suit):
    """The x, y and scale of each pip between the indices."""
    found = re.findall(
        rf'#fr-{PIPS[suit]}" transform="translate\((\S+) (\S+)\) scale\((\S+)\)"', FACES[rank, suit]
    )
    return [(float(x), float(y), float(scale)) for x, y, scale in found if float(x) > 24]


@pytest.mark.parametrize("suit", PIPS)
@pytest.mark.parametrize("rank", NUMBERS)
def test_a_number_card_shows_that_many_pips_with_the_lower_ones_upside_down(rank, suit):
    placed = pips(rank, suit)
    assert len(placed) == len({(x, y) for x, y, _ in placed}) == int(rank)
    assert all((scale < 0) == (y > 70) for _, y, scale in placed)


def test_only_the_seven_is_laid_out_differently_when_turned_round():
    places = {rank: {(x, y) for x, y, _ in pips(rank, "D")} for rank in NUMBERS}
    assert [rank for rank, at in places.items() if at != {(100 - x, 140 - y) for x, y in at}] == ["7"]


def test_every_card_has_two_indices_and_no_pip_of_another_suit():
    for (rank, suit), markup in FACES.items():
        parts = references(markup)
        assert parts.count(f"fr-index-{rank}") == 2
        assert {pip for pip in PIPS.values() if f"fr-{pip}" in parts} == {PIPS[suit]}


def test_every_reference_resolves_and_every_part_is_used():
    assert {"fr-back", *references(SHEET + "".join(FACES.values()))} == set(SYMBOLS)


def test_all_the_cards_and_all_the_parts_differ():
    assert len(set(FACES.values())) == 52
    assert len(set(SYMBOLS.values())) == len(SYMBOLS)


def test_the_sheet_is_flat_symbols_that_can_be_copied_into_any_page():
    sheet = ElementTree.fromstring(SHEET)
    assert [symbol.get("id") for symbol in sheet] == list(SYMBOLS)
    inside = [element for symbol in sheet for child in symbol for element in child.iter()]
    assert {element.tag.partition("}")[2] for element in inside} <= {"g", "use", "path", "circle", "rect"}
    assert not {"id", "class", "style", "href"} & {name for element in inside for name in element.attrib}


def test_the_sheet_is_light():
    assert len(SHEET.encode()) < 55_000
    assert len(gzip.compress(SHEET.encode())) < 14_000
