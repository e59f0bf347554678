"""Fixtures for the tests that run the real programs."""

import pytest

pytest.register_assert_rewrite("database", "harness")

import machine  # noqa: E402
from harness import Site  # noqa: E402


def pytest_configure(config):
    config.pluginmanager.register(machine)
    config.addinivalue_line("markers", "lengthy: goes at length over code that quicker tests reach,"
                                       " so brief passes leave it out")


@pytest.fixture
def make_site(tmp_path):
    """Makes sites, each with a folder and a database of its own."""
    sites = []

    def make():
        sites.append(Site(tmp_path / f"site{len(sites)}"))
        return sites[-1]

    yield make
    for each in sites:
        each.close()


@pytest.fixture
def site(make_site):
    return make_site()


@pytest.fixture
def sandbox():
    machine.need_sandbox()
