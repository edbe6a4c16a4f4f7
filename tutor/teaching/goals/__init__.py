"""Everything that an exercise can ask for."""

from collections.abc import Mapping

from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette import *  # noqa: F403
from tutor.teaching.goals.bezique import *  # noqa: F403
from tutor.teaching.spread import Position
from tutor.teaching.tasks import Choose, Option


@goal
def custom(position: Position, right: Mapping[str, str], wrong: Mapping[str, str]) -> Choose:
    """A question about table customs, which no position settles. Each answer maps to its reason."""
    answers = sorted({**wrong, **right}.items())
    return Choose([Option(str(text), text in right, str(reason)) for text, reason in answers])
