import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import Unreadable, aluette, bezique
from tutor.teaching.data import MAX_MOVES
from tutor.teaching.learner import Learner
from tutor.teaching.play.match import Match
from tutor.teaching.play.saved import MAX_DEALS, MAX_GAINS, from_data, to_data
from tutor.teaching.play.setup import Setup
from tutor.teaching.play.slot import Slot

SAMPLES = json.loads(Path(__file__).with_name("saved-1.json").read_text(encoding="utf-8"))
"""Written by version 1. Every later version must open them."""
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=5,
)


def test_version_1_still_opens():
    match = from_data(SAMPLES["bezique"], "bezique")
    assert (match.totals, match.number, str(match.deal.hand(0))) == (
        (400, 380),
        1000892,
        "10S KS QH QC QC 10D QD JD",
    )
    match = from_data(SAMPLES["aluette"], "aluette")
    assert (match.totals, match.number, str(match.deal.hand(0))) == (
        (1, 0),
        1000686,
        "3-cups 2-coins 9-coins ace-cups cavaliere-coins jack-swords 9-batons",
    )
    assert len(match.deal.signals) == 5


@settings(max_examples=30)
@given(
    rules=st.sampled_from([bezique.STANDARD, bezique.HOUSE, aluette.STANDARD, aluette.Rules(chant="none")]),
    number=st.integers(0, 999_999_999),
    steps=st.integers(0, 200),
)
def test_a_game_comes_back_as_it_was_saved(rules, number, steps, advance):
    match = Match.new(Setup(rules, number))
    for _ in range(steps):
        match = match if match.over else advance(match)
    data = to_data(match)
    assert json.loads(json.dumps(data)) == data
    assert from_data(data, match.setup.game) == match


@settings(max_examples=400)
@given(st.sampled_from(sorted(SAMPLES)), st.data())
def test_damage_anywhere_is_refused_or_leaves_a_game_that_can_be_saved(game, data):
    saved = parent = deepcopy(SAMPLES[game])
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and data.draw(st.integers(0, 3))):
            break
        parent = parent[key]
    if data.draw(st.booleans()):
        del parent[key]
    else:
        parent[key] = data.draw(JUNK)
    try:
        match = from_data(saved, game)
    except Unreadable as error:
        assert str(error).startswith("Your saved game")
    else:
        assert from_data(to_data(match), game) == match


@given(JUNK)
def test_junk_is_refused(junk):
    with pytest.raises(Unreadable):
        from_data(junk, "bezique")


@pytest.mark.parametrize(
    "change",
    [
        {"moves": ["draw"] * (MAX_MOVES + 1)},
        {"past": SAMPLES["bezique"]["past"][:1] * (MAX_DEALS + 1)},
        {"past": [{"number": 1, "dealer": 0, "gains": [[1, 0, 10]] * (MAX_GAINS + 1)}]},
    ],
    ids=["moves", "deals", "scores"],
)
def test_past_a_limit_it_is_refused_before_any_move_is_replayed(change, monkeypatch):
    monkeypatch.setattr(Match, "play", lambda *_: pytest.fail("a move was replayed"))
    with pytest.raises(Unreadable, match="damaged"):
        from_data(SAMPLES["bezique"] | change, "bezique")


def test_the_other_game_is_refused():
    with pytest.raises(Unreadable, match="damaged"):
        from_data(SAMPLES["aluette"], "bezique")


def test_a_tab_that_is_behind_does_not_write_over_one_that_is_ahead(advance):
    learner = Learner()
    ahead, behind = (Slot(Learner(learner.store), "bezique", "game") for _ in range(2))
    start = Match.new(Setup(bezique.STANDARD, 1))
    assert ahead.keep(start)
    assert behind.catch_up()
    assert ahead.keep(later := advance(advance(start)))
    assert not behind.keep(advance(start))
    assert behind.match == later
    assert learner.progress.games == {"game": to_data(later)}


def test_the_example_in_the_docs_opens():
    page = (Path(__file__).parents[3] / "docs" / "playing.md").read_text(encoding="utf-8")
    example = json.loads(page.partition("```json")[2].partition("```")[0])
    assert to_data(from_data(example, "aluette")) == example
