from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tutor.hosts.notebook.store import FileStore
from tutor.teaching.learner import Learner
from tutor.teaching.progress import MAX_BYTES, Progress


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Zoé's data" / "progress.json"


def earn(learner, exercise):
    learner.change(lambda progress: progress.with_stars(exercise, 3))


def test_kernels_that_write_at_once_lose_nothing(path):
    def kernel(name):
        learner = Learner(FileStore(path))
        for number in range(15):
            earn(learner, f"{name}-{number}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(kernel, "abcd"))
    assert len(Learner(FileStore(path)).progress.stars) == 60
    assert {file.suffix for file in path.parent.iterdir()} <= {".json", ".lock"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_a_windows_editor_is_read(path, encoding):
    path.parent.mkdir()
    path.write_bytes((Progress({"é": 2}).to_json() + "\r\n").encode(encoding))
    assert Learner(FileStore(path)).progress.stars == {"é": 2}


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        (b'{"format": "card-tutor progress", "ver', "damaged"),
        (b'{"format": "card-tutor progress", "version": 99}', "newer"),
        (b" " * 2 * MAX_BYTES, "too big"),
    ],
    ids=["damaged", "newer", "huge"],
)
def test_an_unreadable_file_is_never_overwritten(path, held, cause):
    path.parent.mkdir()
    for time in (1, 2):
        path.write_bytes(held)
        learner = Learner(FileStore(path))
        earn(learner, "a")
        assert learner.progress.stars == {"a": 3}
        assert cause in learner.trouble
        assert path.read_bytes() == held
        learner.start_again()
        assert not learner.trouble
        assert [kept.read_bytes() for kept in path.parent.glob("*unreadable*")] == [held] * time


def test_stars_that_could_not_be_saved_are_saved_once_they_can_be(path):
    path.parent.touch()
    learner = Learner(FileStore(path))
    earn(learner, "a")
    assert "cannot be saved" in learner.trouble
    path.parent.unlink()
    earn(learner, "b")
    assert Learner(FileStore(path)).progress.stars == {"a": 3, "b": 3}


def test_a_save_waits_for_a_reader_as_it_must_on_windows(path, monkeypatch):
    replace, readers = Path.replace, ["one kernel", "another"]

    def as_on_windows(draft, target):
        if readers:
            raise PermissionError(f"{readers.pop()} has the file open")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    earn(Learner(FileStore(path)), "first")
    assert Progress.from_json(path.read_bytes()).stars == {"first": 3}
