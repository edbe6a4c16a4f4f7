"""Puts a built site in a folder, touching only the files that an earlier build put there."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tutor.errors import Refused
from tutor.hosts.site import files

RECORD = ".card-tutor-site.json"
VERSION = 1
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
"""What a file manager leaves in a folder that looks empty."""


class Record(NamedTuple):
    files: list[str]
    inputs: str = ""
    """The fingerprint of what it was built from. Empty until every file is in place."""


def earlier(target: Path) -> Record:
    """The build that `target` holds. Refuses a folder that is neither that nor empty."""
    if target.exists() and not target.is_dir():
        raise Refused(f"{target} is a file. Name a new or empty folder for the site.")
    if not target.exists() or all(path.name in LITTER for path in target.iterdir()):
        return Record([])
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        saved, inside = json.loads((target / RECORD).read_bytes()), target.resolve()
        if saved["version"] > VERSION:
            raise OSError(0, "it was built by a newer card-tutor")
        if all((inside / name).resolve().is_relative_to(inside) for name in saved["files"]):
            return Record(saved["files"], saved["inputs"])
    raise Refused(f"{target} has other files in it, so it has been left alone. Name a new or empty folder.")


def publish(target: Path, site: files.Files, inputs: str) -> None:
    old = set(earlier(target).files)
    waiting = {name: f"{name}.new" for name in site}
    for name in {*site, *waiting.values()} - old:
        path = target / name
        if path.exists() or any(parent.is_file() for parent in path.parents):
            raise Refused(f"A file of yours is in the way of {path}. Move it, then build again.")
    # Recorded first, so that a build that is cut short still knows its own files.
    _record(target, Record(sorted({*old, *site, *waiting.values()})))
    try:
        files.write(target, {waiting[name]: content for name, content in site.items()})
    except OSError:  # a full disk, say: the earlier build is still whole
        _remove(target, set(waiting.values()))
        raise
    # Pages come last, so that none refers to a file that is not there yet.
    for name in sorted(site, key=lambda name: name.endswith((".html", "offline.js"))):
        (target / waiting[name]).replace(target / name)
    _remove(target, old - site.keys())
    _record(target, Record(sorted(site), inputs))


def _record(target: Path, record: Record) -> None:
    files.write(target, {f"{RECORD}.new": json.dumps({"version": VERSION} | record._asdict()).encode()})
    (target / f"{RECORD}.new").replace(target / RECORD)


def _remove(target: Path, names: set[str]) -> None:
    for name in names:
        with suppress(OSError):  # a folder that still holds something stays
            (target / name).unlink(missing_ok=True)
            for folder in Path(name).parents[:-1]:
                (target / folder).rmdir()
