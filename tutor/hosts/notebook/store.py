"""Progress as a file that several kernels can share."""

import os
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from time import sleep

from filelock import FileLock

from tutor.hosts.places import data_folder
from tutor.teaching.learner import Learner
from tutor.teaching.progress import MAX_BYTES

PROGRESS = "progress.json"
LOCK_SECONDS = 5
RETRIES = 10


class FileStore:
    def __init__(self, path: Path) -> None:
        self.path = path

    def locked(self) -> FileLock:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS)

    def read(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return None

    def write(self, text: str) -> None:
        write_whole(self.path, text)

    def set_aside(self) -> None:
        names = (self.path.with_stem(f"{self.path.stem}-unreadable-{number}") for number in count(1))
        self.path.rename(next(name for name in names if not name.exists()))


def write_whole(path: Path, text: str) -> None:
    """A reader, or a power cut, finds the old text or the new, never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        for _ in range(RETRIES):
            with suppress(PermissionError):  # Windows refuses while another kernel is reading
                draft.replace(path)
                return
            sleep(0.02)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def learner() -> Learner:
    """The one learner that a kernel's tables share, so that they agree even when nothing can be saved."""
    return _learner(data_folder())


@cache
def _learner(folder: Path) -> Learner:
    return Learner(FileStore(folder / PROGRESS))
