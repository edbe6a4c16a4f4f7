"""card-tutor installed away from the checkout. It borrows this environment's other packages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tests.driver import solve
from tests.lab import lab, live, table
from tutor.hosts.places import course_files
from tutor.hosts.site import files

PACKAGED = (
    "tutor",
    "notebooks",
    "docs",
    "mkdocs.yml",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
)
PIP = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation", "--target")
GIT = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


@pytest.fixture(scope="module")
def installs(tmp_path_factory):
    """From a wheel and from a git URL. Their source is then removed."""
    top = tmp_path_factory.mktemp("installs")
    (source := top / "source").mkdir()
    for name in PACKAGED:
        (course_files() / name).copy_into(source)
    for step in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*GIT, *step, cwd=source)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", top, cwd=source)
    run(*PIP, top / "d'une roue é", *top.glob("*.whl"))
    run(*PIP, top / "de git é", f"git+{source.as_uri()}")
    source.rename(top / "gone")
    return top / "d'une roue é", top / "de git é"


def command(install):
    return shutil.which("card-tutor", path=install / "bin")


def test_both_ways_install_the_same_files_and_the_whole_course(installs):
    wheel, git = (files.read(install / "tutor") for install in installs)
    assert wheel == git
    notebooks = {f"_course/notebooks/{path.name}" for path in course_files().glob("notebooks/*.ipynb")}
    assert {name for name in wheel if name.startswith("_course/notebooks/")} == notebooks


def test_the_command_opens_a_live_lesson(installs, new_page):
    install, lesson, page = installs[0], tutor.course()[0], new_page(console=False)
    with lab(command=[command(install)], PYTHONPATH=str(install)) as course:
        page.goto(course.page(lesson.id))
        live(page, lesson.title)
        solve(table(page, lesson.exercises[0].id), lesson.exercises[0])
        page.close()


def test_the_command_builds_the_site(installs, tmp_path):
    install = installs[1]
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(install), "PYTHONUTF8": "1"}}
    found = run(sys.executable, "-c", "from tutor.hosts.places import *; print(course_files())", **away)
    assert Path(found) == install.resolve() / "tutor" / "_course"
    run(command(install), "build", "mon site é", **away)
    learn = tmp_path / "mon site é" / "learn"
    for lesson in tutor.course():
        html = (learn / lesson.id / "index.html").read_text(encoding="utf-8")
        assert html.count("<card-table") >= len(lesson.tables)

    classroom = (learn / "classroom" / "index.html").read_text(encoding="utf-8")
    article = classroom.partition("<article")[2].partition("</article>")[0]
    assert article.count('src="data:image/svg+xml') == 3
    assert "<code>card-tutor</code>" in article
    assert not [dead for dead in ("<input", "<select", "<button", "interactive(", "VBox") if dead in article]
