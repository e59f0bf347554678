"""The releases, each built from the project's history."""

import fcntl
import os
import sqlite3
import subprocess

import pytest
from harness import ROOT, Site

# The commit that released each format.
RELEASES = {1: "4223aec", 2: "5fc3cc7"}


def build(commit):
    """Gives the folder of its programs. Every kind of test run shares the one build."""
    folder = ROOT / "build" / f"release-{commit}"
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            sources = subprocess.run(f"git archive {commit}", shell=True, cwd=ROOT,
                                     capture_output=True)
            if sources.returncode != 0:
                pytest.skip(f"git cannot give commit {commit}: {sources.stderr.decode().strip()}")
            subprocess.run(["tar", "-x"], input=sources.stdout, cwd=folder, check=True)
            # With none of the flags of the make that runs the tests.
            subprocess.run(["make", "-s", "-j2", "CFLAGS=-O0", "build/tourney", "build/tourneyd"],
                           cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
            (folder / "complete").touch()
    return folder / "build"


class ReleaseSite(Site):
    """Runs the programs that released a `format`, until `upgrade`."""

    def __init__(self, folder, format):
        super().__init__(folder)
        self.format = format
        self.prefix = f"{build(RELEASES[format])}/"

    def upgrade(self):
        self.prefix = ""

    def run(self, program, *rest, **options):
        return super().run(self.prefix + program, *rest, **options)

    def start(self, program, *rest, **options):
        return super().start(self.prefix + program, *rest, **options)


@pytest.fixture(params=RELEASES, ids=RELEASES.get)
def old(request, tmp_path):
    """A site of each release in turn."""
    if request.param == 1 and sqlite3.sqlite_version_info < (3, 38):
        pytest.skip("the first release's files need SQLite 3.38")
    site = ReleaseSite(tmp_path / "old", request.param)
    yield site
    site.close()
