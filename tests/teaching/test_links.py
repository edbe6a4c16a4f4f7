import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from textwrap import fill
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.tables import opened as shown
from tutor import Refused, Table, bezique
from tutor.teaching.data import to_data
from tutor.teaching.links import MAX_PACKED, MAX_UNPACKED, USUAL, link, opened
from tutor.teaching.referee import bezique_trick

VERSION_1 = json.loads(Path(__file__).with_name("links-1.json").read_text(encoding="utf-8"))
RULING = bezique_trick("H", "KS 10S")
EXERCISE = RULING.exercise("Who wins?", "Look at the ten.")
LINK = link(EXERCISE, "https://example.org/cards")


def holding(data):
    packer = zlib.compressobj(zdict=USUAL)
    packed = packer.compress(data if isinstance(data, bytes) else json.dumps(data).encode()) + packer.flush()
    return f"#v1-{urlsafe_b64encode(packed).decode().rstrip('=')}z"


@pytest.mark.parametrize(
    "lesson", [*tutor.course(), *tutor.course(bezique.HOUSE)[:11]], ids=lambda one: one.id
)
def test_every_table_of_the_course_survives_a_link(lesson):
    for table in lesson.tables:
        assert repr(opened(link(table))) == repr(table)


@pytest.mark.parametrize(("solution", "address"), VERSION_1.items())
def test_version_1_links_still_open(solution, address):
    assert opened(address).solution == solution


@pytest.mark.parametrize(
    "sent",
    [f"  {LINK}\n", f"<{LINK}>", f"({LINK}).", f"“{LINK}”", fill(LINK, 30), quote(LINK), LINK.split("#")[1]],
)
def test_a_link_survives_mail_and_chat(sent):
    assert to_data(opened(sent)) == to_data(EXERCISE)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("https://example.org/", "not the link of a shared exercise"),
        (LINK[:-20], "cut short"),
        (LINK[:-20] + "é" + LINK[-19:], "damaged"),
        (LINK.replace("#v1-", "#v2-"), "newer card-tutor"),
        (holding(to_data(EXERCISE) | {"version": 2}), "newer card-tutor"),
        ("#v1-" + "A" * (MAX_PACKED + 1), "too big"),
        ("#v1-" + "A" * 5_000_000, "too big"),
        (holding(b" " * (MAX_UNPACKED + 1)), "too big"),
        (holding(b"[" * 60_000), "damaged"),
        (holding(b"\xff"), "damaged"),
        (holding(to_data(EXERCISE) | {"question": "\ud800"}), "damaged"),
        (holding(to_data(EXERCISE) | {"rule": []}), "damaged"),
        (link(tutor.Demo("own", "", [tutor.Step("", EXERCISE.position, glow="joker")])), "not a card"),
        (holding(to_data(Table("paper"))), "neither an exercise nor"),
        (holding(to_data(EXERCISE) | {"goal": {"name": "eval", "arguments": [], "keywords": {}}}), "no goal"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_cause(address, cause):
    with pytest.raises(Refused, match=cause):
        opened(address)


def test_too_much_for_a_link_is_refused_when_it_is_made():
    with pytest.raises(Refused, match="too big for a link"):
        link(replace(EXERCISE, hints=[Random(at).randbytes(1999).hex() for at in range(8)]))


@given(st.text(min_size=1).filter(str.strip), st.text())
def test_any_words_come_back_unchanged(question, hint):
    back = opened(link(RULING.exercise(question, hint)))
    assert (back.question, "".join(back.hints)) == (question.strip(), hint.strip())


@given(st.integers(LINK.index("#") + 4, len(LINK) - 1), st.text(max_size=3), st.integers(0, 3))
def test_a_changed_link_is_refused_or_means_the_same(place, inserted, removed):
    with suppress(Refused):
        assert to_data(opened(LINK[:place] + inserted + LINK[place + removed :])) == to_data(EXERCISE)


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "KS", "aluette", "<b>"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("table", [*map(opened, VERSION_1.values()), tutor.demo("one-trick")], ids=range(4))
@given(st.data())
def test_any_content_is_refused_or_makes_a_working_table(table, data):
    part = whole = json.loads(json.dumps(to_data(replace(table, lesson=""))))
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and data.draw(st.integers(0, 3))):
            break
        part = part[key]
    part[key] = data.draw(ANYTHING)
    frame = shown(Table("shared", link=holding(whole))).act("projector on")
    assert "ct-error" not in frame.html
