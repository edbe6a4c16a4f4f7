"""Folders as dictionaries of files."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

type Files = Mapping[str, bytes]
"""Contents by relative path, with forward slashes."""


def read(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """Leaves out hidden files and Python's caches."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        prefix + name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def fingerprint(files: Files) -> str:
    whole = sha256()
    for name in sorted(files):
        whole.update(name.encode() + sha256(files[name]).digest())
    return whole.hexdigest()[:12]
