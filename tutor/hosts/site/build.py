"""Builds the static site."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from tutor.errors import Refused
from tutor.hosts.places import course_files
from tutor.hosts.site import files, node, runtime
from tutor.hosts.site.target import earlier, publish

HERE = Path(__file__).parent


def build(target: Path, notebooks: Sequence[Path] = ()) -> None:
    """Writes the course, and a teacher's own `notebooks`, into a new folder or over an earlier build."""
    try:
        earlier(target)
        made_from = inputs()
        publish(target, _site(notebooks), "" if notebooks else made_from)
    except OSError as error:
        place = error.filename or target
        raise Refused(f"The site could not be built in {place}: {error.strerror or error}.") from error


def inputs() -> str:
    """A fingerprint of everything that the course's site is made from."""
    course, tools = course_files(), ("mkdocs", "mkdocs-material", "mkdocs-jupyter", "nbconvert")
    return files.fingerprint(
        runtime.sources()
        | files.read(HERE.parent, "hosts/")
        | files.read(course / "docs", "docs/")
        | files.read(course / "notebooks", "notebooks/")
        | {"mkdocs.yml": (course / "mkdocs.yml").read_bytes()}
        | {tool: version(tool).encode() for tool in tools}
    )


def _site(extra: Sequence[Path]) -> files.Files:
    from tutor.hosts.site import pages  # slow to import, and serving a finished site does not need it

    notebooks = pages.named(course_files(), extra)
    pyodide = node.package("pyodide", runtime.PYODIDE)
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        assembling = pool.submit(runtime.assemble, pyodide)
        pages.stage(course_files(), notebooks, Path(scratch))
        live = assembling.result()
        site = pages.render(Path(scratch), [name for name, path in notebooks.items() if path in extra], live)
    site |= live.files
    return site | {"offline.js": _service_worker(site), ".nojekyll": b""}


def _service_worker(site: files.Files) -> bytes:
    addresses = [quote(name.removesuffix("index.html")) for name in sorted(site) if name != "404.html"]
    facts = f"const BUILD = {json.dumps(files.fingerprint(site))};\nconst FILES = {json.dumps(addresses)};\n"
    return facts.encode() + (HERE / "browser" / "offline.js").read_bytes()
