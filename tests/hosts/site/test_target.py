"""A build touches only the files that an earlier build made."""

import errno
import json
from pathlib import Path

import pytest

from tutor.errors import Refused
from tutor.hosts.site import files
from tutor.hosts.site.target import RECORD, publish

OLD = {"index.html": b"old", "gone/index.html": b"old", "shared/index.html": b"old"}
NEW = {"index.html": b"new", "added/index.html": b"new"}


@pytest.fixture
def folder(tmp_path):
    publish(tmp_path / "site", OLD, "")
    return tmp_path / "site"


def test_a_rebuild_removes_its_own_old_files_and_keeps_the_users(folder):
    files.write(folder, theirs := {"CNAME": b"mine", "shared/notes.txt": b"mine"})
    publish(folder, NEW, "")
    assert files.read(folder) == NEW | theirs
    assert not (folder / "gone").exists()


@pytest.mark.parametrize("name", ["added/index.html", "added", "index.html.new"])
def test_a_users_file_is_never_written_over(folder, name):
    files.write(folder, {name: b"mine"})
    with pytest.raises(Refused, match="in the way"):
        publish(folder, NEW, "")
    assert files.read(folder) == OLD | {name: b"mine"}


def test_a_folder_that_only_looks_empty_is_used(tmp_path):
    files.write(tmp_path, {".DS_Store": b""})
    publish(tmp_path, NEW, "")
    assert files.read(tmp_path) == NEW


def test_a_file_is_no_place_for_a_site(folder):
    with pytest.raises(Refused, match="is a file"):
        publish(folder / "index.html", NEW, "")


@pytest.mark.parametrize(
    "record", ["", "[]", json.dumps({"version": 1, "files": ["../essay.txt"], "inputs": ""})]
)
def test_a_damaged_record_deletes_nothing(folder, tmp_path, record):
    files.write(tmp_path, {"essay.txt": b"mine", f"site/{RECORD}": record.encode()})
    before = files.read(tmp_path)
    with pytest.raises(Refused, match="left alone"):
        publish(folder, NEW, "")
    assert files.read(tmp_path) == before


def test_a_full_disk_leaves_the_earlier_build_whole(folder, monkeypatch):
    write = Path.write_bytes

    def fill_up(path, content):
        if path.parent.name == "added":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        with pytest.raises(OSError, match="No space"):
            publish(folder, NEW, "")
    assert files.read(folder) == OLD
    publish(folder, NEW, "")
    assert files.read(folder) == NEW
