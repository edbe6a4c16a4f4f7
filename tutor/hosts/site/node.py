"""Node.js, and packages that npm fetches once into the user's cache."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tutor.errors import Refused
from tutor.hosts.places import cache_folder


def run(program: str, *arguments: str | Path, failure: str, folder: Path | None = None) -> None:
    if not (found := shutil.which(program)):
        raise Refused(f"Building the site needs Node.js, and “{program}” was not found. Install Node.js 26.")
    done = subprocess.run(
        [found, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise Refused(f"{failure}\n{done.stderr.strip()[-1500:]}")


def package(name: str, version: str) -> Path:
    """The package's folder. One that was fetched only in part is never kept."""
    packages = cache_folder() / "npm"
    home = packages / f"{name}-{version}"
    packages.mkdir(parents=True, exist_ok=True)
    with FileLock(packages / "lock"):
        if not home.is_dir():
            with TemporaryDirectory(dir=packages) as scratch:
                (work := Path(scratch, "work")).mkdir()
                (work / "package.json").write_text("{}", encoding="utf-8")
                options = "--no-audit", "--no-fund", "--ignore-scripts", "--no-package-lock"
                failure = f"npm could not fetch {name} {version}. The first build needs the internet."
                run("npm", "install", *options, f"{name}@{version}", failure=failure, folder=work)
                work.rename(home)
    return home / "node_modules" / name
