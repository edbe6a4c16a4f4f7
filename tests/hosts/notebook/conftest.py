import pytest

from tutor.hosts.places import DATA_SETTING


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A new learner's folder, for tables made in this process."""
    folder = tmp_path / "Zoé's data"
    monkeypatch.setenv(DATA_SETTING, str(folder))
    return folder
