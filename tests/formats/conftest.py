"""The fixture for tests against released commits."""

import sqlite3

import pytest
from releases import RELEASES, ReleaseSite


@pytest.fixture(params=RELEASES)
def old(request, tmp_path):
    """A site of each release in turn."""
    if RELEASES[request.param] == 1 and sqlite3.sqlite_version_info < (3, 38):
        pytest.skip("the first release's files need SQLite 3.38")
    site = ReleaseSite(tmp_path / "old", request.param)
    yield site
    site.close()
