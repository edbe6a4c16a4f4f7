"""Where the course and the learner's files are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

NAME = "card-tutor"
CACHE_SETTING, DATA_SETTING = "CARD_TUTOR_CACHE", "CARD_TUTOR_DATA"


def course_files() -> Path:
    """The folder that holds notebooks/, docs/ and mkdocs.yml: inside a wheel, or at a checkout's top."""
    package = Path(__file__).resolve().parent.parent
    packed = package / "_course"
    return packed if packed.is_dir() else package.parent


def cache_folder() -> Path:
    """For what can be fetched or built again. It may not exist yet."""
    return _chosen(CACHE_SETTING) or user_cache_path(NAME, appauthor=False)


def data_folder() -> Path:
    """For progress and the learner's copy of the notebooks. It may not exist yet."""
    return _chosen(DATA_SETTING) or user_data_path(NAME, appauthor=False)


def _chosen(setting: str) -> Path | None:
    folder = os.environ.get(setting)
    return Path(folder).expanduser().absolute() if folder else None
