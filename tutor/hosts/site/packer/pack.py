"""Runs in Pyodide. Compiles /work/sources, and the standard library that it uses, into /work/python.bin.

The archive is gzipped: one line of JSON that lists each file's path and size, then their contents.
"""

import ast
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCES = Path("/work/sources")
# Text can name a codec, and C code can import, where no import statement shows it.
UNSEEN = (
    *(f"encodings.utf_{kind}" for kind in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp1252", "shift_jis", "unicode_escape")),
    *("_strptime", "_pylong"),
)
# What segno imports only to open a picture on a desktop, and MarkupSafe only to tell its version.
UNWANTED = ("webbrowser", "importlib.metadata")


def imports(tree: ast.AST) -> Iterator[str]:
    """Every module that `tree` may import, inside functions too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def compiled(source: bytes | ast.Module, name: str, optimize: int) -> bytes:
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", optimize=optimize))


def load(name: str) -> None:
    if name.partition(".")[0] in sys.stdlib_module_names and not name.startswith(UNWANTED):
        with suppress(ImportError):  # the last part may name a function
            import_module(name)


def pack() -> None:
    packed, needed = {}, set(UNSEEN)
    for path in sorted(path for path in SOURCES.rglob("*") if path.is_file()):
        name = path.relative_to(SOURCES).as_posix()
        if path.suffix == ".py":
            tree = ast.parse(path.read_bytes(), name)
            needed.update(imports(tree))
            packed[f"{name}c"] = compiled(tree, name, 0 if name.startswith("tutor/") else 2)
        else:
            packed[name] = path.read_bytes()
    for name in sorted(needed):
        load(name)
    used = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in sys.modules.values()}

    import gzip
    import json
    import zipfile

    with zipfile.ZipFile(next(place for place in sys.path if place.endswith(".zip"))) as library:
        packed |= {f"{name}c": compiled(library.read(name), name, 2) for name in sorted(used - {""})}
    index = json.dumps([[name, len(content)] for name, content in packed.items()]).encode()
    Path("/work/python.bin").write_bytes(gzip.compress(b"".join([index, b"\n", *packed.values()]), mtime=0))


pack()
