"""nbval compares the text of each output, for a learner with no progress."""

import os
from tempfile import TemporaryDirectory

from tutor.hosts.places import DATA_SETTING


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")


def pytest_configure(config):
    data = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(data.cleanup)
    os.environ[DATA_SETTING] = data.name
