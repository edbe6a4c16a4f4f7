"""The examples and tables in the docs are true."""

import doctest
import re
from pathlib import Path
from textwrap import dedent

import pytest

from tutor import Exercise, bezique, goals
from tutor.bezique.rulebook import differences

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return [dedent(block) for block in re.findall(rf"(?s)```{language}\n(.*?) *```", read(name))]


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_the_examples_run(name):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(name, "pycon")), {}, name, name, 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted
    assert not result.failed


def test_the_readme_lists_the_real_house_differences():
    for row in differences():
        assert f"| {' | '.join(row)} |" in read("README.md")


def test_the_contributors_exercise_works():
    [source] = blocks("docs/contributing.md", "python")
    names = {"Exercise": Exercise, "goals": goals, "position": bezique.position, "rules": bezique.HOUSE}
    assert eval(source, names).solution == "8C"
