import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Unreadable, bezique
from tutor.teaching.learner import Learner, MemoryStore
from tutor.teaching.progress import MAX_BYTES, Progress

VERSION_1 = Path(__file__).with_name("progress-1.json").read_text(encoding="utf-8")
SOME = st.builds(
    Progress,
    stars=st.dictionaries(st.text(), st.integers(1, 3)),
    missed=st.dictionaries(st.text(), st.integers(1, 5)),
    last=st.text(),
    settings=st.just({}),
    games=st.just({}),
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def test_version_1_opens_whole():
    learner = Learner(MemoryStore(VERSION_1))
    assert json.loads(learner.progress.to_json()) == json.loads(VERSION_1)
    assert (learner.bezique_rules, learner.ordinary_pack) == (bezique.HOUSE, True)


@given(SOME)
def test_progress_survives_being_saved(progress):
    assert Progress.from_json(progress.to_json()) == progress


@given(SOME, SOME)
def test_merging_loses_no_star(one, other):
    merged = one.merged(other).stars
    assert all(merged[name] >= stars for each in (one, other) for name, stars in each.stars.items())


@given(st.sampled_from(list(json.loads(VERSION_1))), ANY_JSON)
def test_a_damaged_part_is_refused_or_harmless(part, value):
    learner = Learner(MemoryStore(saved := json.dumps(json.loads(VERSION_1) | {part: value})))
    learner.change(lambda progress: progress.with_stars("new", 2))
    assert learner.progress.stars["new"] == 2
    assert (
        learner.store.text == saved if learner.trouble else "new" in json.loads(learner.store.text)["stars"]
    )


@given(st.binary())
def test_other_bytes_are_refused(saved):
    with pytest.raises(Unreadable):
        Progress.from_json(saved)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_again_by_a_windows_editor_opens(encoding):
    edited = json.dumps(json.loads(VERSION_1), indent=4).replace("\n", "\r\n") + "\r\n"
    assert Progress.from_json(edited.encode(encoding)) == Progress.from_json(VERSION_1)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (VERSION_1[:50], "cut short"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "newer"),
        ("[" * 100_000, "damaged"),
        (" " * MAX_BYTES + VERSION_1, "limit is 1,000,000"),
    ],
    ids=["cut short", "newer", "nested", "too big"],
)
def test_what_cannot_be_read_is_kept_untouched(saved, cause):
    learner = Learner(store := MemoryStore(saved))
    learner.change(lambda progress: progress.with_stars("new", 3))
    assert store.text == saved
    assert cause in learner.trouble
    assert learner.progress.stars == {"new": 3}
    learner.start_again()
    assert (store.aside, learner.trouble, learner.progress) == ([saved], "", Progress())


def test_two_tabs_keep_each_others_stars():
    store = MemoryStore()
    for name, tab in {"a": Learner(store), "b": Learner(store)}.items():
        tab.change(lambda progress, name=name: progress.with_stars(name, 3))
    assert Learner(store).progress.stars == {"a": 3, "b": 3}


def test_a_change_that_could_not_be_saved_is_saved_with_the_next(monkeypatch):
    def full(_):
        raise OSError(28, "No space left")

    learner = Learner(store := MemoryStore())
    with monkeypatch.context() as patch:
        patch.setattr(store, "write", full)
        learner.change(lambda progress: progress.with_stars("a", 3))
    assert "No space left" in learner.trouble
    learner.change(lambda progress: progress.with_stars("b", 1))
    assert (Learner(store).progress.stars, learner.trouble) == ({"a": 3, "b": 1}, "")
