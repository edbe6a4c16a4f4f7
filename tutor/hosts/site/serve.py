"""Serves the site from this computer, to itself or to a classroom."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import segno
import uvicorn
from filelock import FileLock

from tutor.errors import Refused
from tutor.hosts.places import cache_folder
from tutor.hosts.ports import LOOPBACK, listening
from tutor.hosts.site import files, network
from tutor.hosts.site.build import build, inputs
from tutor.hosts.site.server import application
from tutor.hosts.site.target import earlier

EVERYWHERE = "0.0.0.0"


def serve(port: int, classroom: bool, notebooks: Sequence[Path] = ()) -> None:
    """Runs until it is interrupted."""
    addresses = network.addresses() if classroom else []
    if classroom and not addresses:
        raise Refused(
            "This computer is on no network. Join the classroom's Wi-Fi or a hotspot, then try again."
        )
    # The port comes first, so that nobody waits for a build only to be told that it is busy.
    with listening(EVERYWHERE if classroom else LOOPBACK, port) as listener:
        settings = uvicorn.Config(
            application(current(notebooks)), log_level="error", lifespan="off", timeout_graceful_shutdown=1
        )
        _announce(addresses, listener.getsockname()[1])
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def current(notebooks: Sequence[Path] = ()) -> files.Files:
    """The site, rebuilt if anything has changed. A teacher's notebook may read any file, so it always is."""
    if notebooks:
        with TemporaryDirectory() as scratch:
            return _built(Path(scratch), notebooks)
    folder = cache_folder() / "site"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / "site.lock"):
            record = earlier(folder)
            if record.inputs == inputs() and all((folder / name).is_file() for name in record.files):
                return _read(folder)
            return _built(folder, ())
    except OSError as error:
        raise Refused(f"The site cannot be kept in {folder}: {error.strerror or error}.") from error


def _built(folder: Path, notebooks: Sequence[Path]) -> files.Files:
    print("Building the site. This can take a minute.", flush=True)
    build(folder, notebooks)
    return _read(folder)


def _read(folder: Path) -> files.Files:
    return {name: (folder / name).read_bytes() for name in earlier(folder).files}


def _announce(addresses: Sequence[str], port: int) -> None:
    if addresses:
        first, *others = (f"http://{address}:{port}/" for address in addresses)
        print(f"On any device on the same network, scan this or open {first}")
        with suppress(UnicodeEncodeError):  # output sent to a file may have no block characters
            segno.make_qr(first).terminal(compact=True)
        if others:
            print(f"If that does not open, try {' or '.join(others)}")
        print(f"If pupils cannot connect, let Python through this computer's firewall, on port {port}.")
    else:
        print(f"The site is at http://localhost:{port}/ for this computer only.")
    print("Press Ctrl+C to stop.", flush=True)
