"""Fixtures that build and install the last commit."""

import shutil

import pytest

pytest.register_assert_rewrite("installing")

from harness import BUILD, ROOT  # noqa: E402
from installing import make, run  # noqa: E402


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """The working tree, installed."""
    folder = tmp_path_factory.mktemp("prefix")
    make(ROOT, "install", BUILD=BUILD, PREFIX=folder)
    return folder


@pytest.fixture(scope="session")
def from_clone(tmp_path_factory):
    """A folder with `prefix` and a package, built by gcc from a clone that is now gone."""
    folder = tmp_path_factory.mktemp("clone")
    sources = folder / "sources"
    run("git", "clone", "--quiet", ROOT.as_uri(), sources)
    make(sources, "deb", CC="gcc", STRICT="-Werror")
    make(sources, "install", BUILD="build/deb", PREFIX=folder / "prefix")
    assert run("git", "status", "--porcelain", cwd=sources) == ""
    [package] = (sources / "build").glob("*.deb")
    shutil.move(package, folder)
    shutil.rmtree(sources)
    return folder
