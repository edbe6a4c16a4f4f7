import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from tutor.view.art.people import POSES, portrait

SEATS = range(4)
SHEET = files("tutor.view.art").joinpath("people.svg").read_text(encoding="utf-8")
SYMBOLS = dict(re.findall(r'<symbol id="(pp-[\w-]+)"[^>]*>(.*?)</symbol>', SHEET, re.DOTALL))


def references(markup):
    return set(re.findall(r'xlink:href="#([^"]+)"', str(markup)))


def parts(markup):
    """Every part that the markup needs, however indirectly; KeyError if one is missing."""
    direct = references(markup)
    return direct.union(*(parts(SYMBOLS[name]) for name in direct))


def test_every_signal_has_a_pose():
    assert set(POSES) == {
        *("rest", "look-away", "look-up", "lean", "smirk", "wink", "pout", "purse"),
        *("thumb", "little-finger", "index-finger", "ring-finger", "write"),
        *("open-mouth", "shrug", "bite-lip"),
    }


def test_every_reference_resolves_and_every_part_is_used():
    used = set().union(*(parts(portrait(pose, seat)) for pose in POSES for seat in SEATS))
    assert used == set(SYMBOLS)


@pytest.mark.parametrize("seat", SEATS)
def test_all_poses_differ(seat):
    drawings = {frozenset(SYMBOLS[name] for name in references(portrait(pose, seat))) for pose in POSES}
    assert len(drawings) == len(POSES)


@pytest.mark.parametrize("pose", POSES)
def test_all_players_differ(pose):
    assert len({frozenset(references(portrait(pose, seat))) for seat in SEATS}) == len(SEATS)


@pytest.mark.parametrize("pose", POSES)
def test_a_pose_replaces_at_most_one_feature(pose):
    assert len(references(portrait("rest")) - references(portrait(pose))) <= 1


@pytest.mark.parametrize("pose", ["thumb", "little-finger", "index-finger", "ring-finger"])
def test_a_counting_hand_wears_the_ring(pose):
    assert "pp-ring" in parts(portrait(pose))


def test_the_sheet_is_small_and_holds_only_flat_symbols():
    sheet = ElementTree.fromstring(SHEET)
    assert [symbol.get("id") for symbol in sheet] == list(SYMBOLS)
    inside = [shape for symbol in sheet for child in symbol for shape in child.iter()]
    tags = {shape.tag.partition("}")[2] for shape in inside}
    assert tags <= {"g", "use", "path", "circle", "ellipse", "rect"}
    assert not {name for shape in inside for name in shape.attrib} & {"href", "class", "style"}
    assert len(SHEET.encode()) < 30_000


@pytest.mark.parametrize(
    ("pose", "seat", "message"),
    [("nod", 2, "no pose 'nod'"), ("rest", 4, "no seat 4"), ("rest", -1, "no seat -1")],
)
def test_an_unknown_pose_or_seat_is_named(pose, seat, message):
    with pytest.raises(ValueError, match=message):
        portrait(pose, seat)
