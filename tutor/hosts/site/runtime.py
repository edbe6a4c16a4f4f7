"""The files that make tables live: Pyodide, the compiled Python that it runs, scripts and styles."""

from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tutor.hosts.places import cache_folder
from tutor.hosts.site import files, node
from tutor.view.session import SCRIPT, stylesheet

HERE = Path(__file__).parent
PYODIDE = "314.0.8"
PACKAGES = ("tutor", "htpy", "markupsafe", "segno")
LEFT_OUT = (
    *("tutor/hosts/", "tutor/_course/", "tutor/cli.py"),
    *("htpy/django.py", "htpy/starlette.py", "htpy/html2htpy.py", "segno/cli.py", "segno/helpers.py"),
)
KEPT_ARCHIVES = 4


class Runtime(NamedTuple):
    files: files.Files
    folder: str
    """Named after its contents, so that a browser may keep it for ever."""
    pyodide: str


def assemble(pyodide: Path) -> Runtime:
    own = {name: text for name, text in files.read(HERE / "browser").items() if name.endswith(".js")}
    del own["offline.js"]  # a service worker must be at the top of the site
    own |= {
        "table.js": SCRIPT.read_bytes(),
        "site.css": stylesheet().encode() + (HERE / "browser" / "site.css").read_bytes(),
        "python.bin": _archive(pyodide),
    }
    folder, borrowed = f"runtime/{files.fingerprint(own)}/", f"runtime/pyodide-{PYODIDE}/"
    # Some hosts serve .mjs with a type that browsers refuse.
    names = {"pyodide.mjs": "loader.js", "pyodide.asm.mjs": "module.js", "pyodide.asm.wasm": "python.wasm"}
    every = {folder + name: content for name, content in own.items()}
    every |= {borrowed + new: (pyodide / old).read_bytes() for old, new in names.items()}
    return Runtime(every, folder, borrowed)


def sources() -> dict[str, bytes]:
    """What runs in the browser, copied from the installed packages so that both hosts run the same code."""
    found = {"tables.py": (HERE / "browser" / "tables.py").read_bytes()}
    for name in PACKAGES:
        spec = find_spec(name)
        assert spec and spec.origin
        found |= files.read(Path(spec.origin).parent, f"{name}/")
    unused = (".c", ".so", ".pyd", ".pyi", ".typed")
    return {
        name: content
        for name, content in found.items()
        if not name.startswith(LEFT_OUT) and not name.endswith(unused)
    }


def _archive(pyodide: Path) -> bytes:
    """Pyodide compiles it, under Node, because a .pyc file suits only the Python that made it."""
    inputs = {f"sources/{name}": content for name, content in sources().items()} | files.read(HERE / "packer")
    archives = cache_folder() / "archives"
    archive = archives / f"{PYODIDE}-{files.fingerprint(inputs)}.bin"
    if not archive.is_file():
        archives.mkdir(parents=True, exist_ok=True)
        for old in sorted(archives.glob("*.bin"), key=lambda path: path.stat().st_mtime)[:-KEPT_ARCHIVES]:
            old.unlink(missing_ok=True)
        with TemporaryDirectory(dir=archives) as scratch:
            files.write(work := Path(scratch), inputs)
            failure = "The tables could not be compiled for the browser. That needs Node.js 26."
            node.run("node", work / "pack.mjs", pyodide, failure=failure)
            (work / "python.bin").replace(archive)
    return archive.read_bytes()
