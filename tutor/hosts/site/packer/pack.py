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
from types import ModuleType

SOURCES = Path("/work/sources")
# Text can name a codec, and C code can import, where no import statement shows it.
UNSEEN = (
    *(f"encodings.utf_{kind}" for kind in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp1252", "shift_jis", "unicode_escape")),
    "_pylong",
)
# What segno imports only for a desktop's screen, and MarkupSafe only to tell its version.
UNWANTED = ("webbrowser", "ctypes", "importlib.metadata")
IDLE = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {"__init__": lambda *_, **__: None})
"""
BLANK = b"""
class Blank(str):
    __getattr__ = __call__ = lambda self, *_, **__: self

get_theme = can_colorize = get_cmeth_docstring = Blank()
"""
# Pyodide, segno and the standard library import these, which would slow every start. A table never calls
# the idle ones. The blank ones give colours for a terminal, and help text.
STAND_INS = dict.fromkeys(("_colorize", "_pyodide.docstring"), BLANK) | dict.fromkeys(
    (
        *("asyncio", "concurrent", "ipaddress", "logging", "pyodide.webloop", "shutil", "socket", "ssl"),
        *("subprocess", "tempfile", "urllib.request", "zipfile"),
    ),
    IDLE,
)


def imports(tree: ast.AST) -> Iterator[str]:
    """Every module that `tree` may import, inside functions too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def compiled(source: bytes, name: str, optimize: int) -> bytes:
    """Compiled as if all on one line: positions are a quarter of the download, and no page shows them."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(tree, name, "exec", optimize=optimize))


def load(name: str) -> None:
    if name.partition(".")[0] in sys.stdlib_module_names and not name.startswith(UNWANTED):
        with suppress(ImportError):  # the last part may name a function
            import_module(name)


def pack() -> None:
    packed, needed = {}, set(UNSEEN)
    for path in sorted(path for path in SOURCES.rglob("*") if path.is_file()):
        name = path.relative_to(SOURCES).as_posix()
        if path.suffix == ".py":
            needed.update(imports(ast.parse(source := path.read_bytes(), name)))
            packed[f"{name}c"] = compiled(source, name, 0 if name.startswith("tutor/") else 2)
        else:
            packed[name] = path.read_bytes()
    for name, stand_in in STAND_INS.items():
        sys.modules.setdefault(name, ModuleType(name))
        packed[f"{name.replace('.', '/')}.pyc"] = compiled(stand_in, name, 2)
    for name in sorted(needed):
        load(name)
    # A frozen module is part of the interpreter, so it has no file for an origin.
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    emptied = tuple(f"{name}." for name in STAND_INS)
    kept = (spec for spec in specs if spec and not f"{spec.name}.".startswith(emptied))
    used = {str(spec.origin).partition(".zip/")[2] for spec in kept}

    import gzip
    import json
    import zipfile

    with zipfile.ZipFile(next(place for place in sys.path if place.endswith(".zip"))) as library:
        packed |= {f"{name}c": compiled(library.read(name), name, 2) for name in sorted(used - {""})}
    index = json.dumps([[name, len(content)] for name, content in packed.items()]).encode()
    Path("/work/python.bin").write_bytes(gzip.compress(b"".join([index, b"\n", *packed.values()]), mtime=0))


pack()
