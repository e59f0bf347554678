"""The releases, each built from the project's history."""

import fcntl
import os
import subprocess

import pytest
from harness import ROOT, Site

# Each released commit, and the format that it writes.
RELEASES = {"4223aec": 1, "5fc3cc7": 2}
# With this note, they drew all of a batch's ratings together. Today's are meant to differ there.
SQUEEZED = "one virtual draw is added to each pairing"
RATINGS = {"elo", "elo_margin", "rating_note"}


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
    """Runs a release's programs, until `upgrade`."""

    def __init__(self, folder, commit):
        super().__init__(folder)
        self.format = RELEASES[commit]
        self.prefix = f"{build(commit)}/"

    def upgrade(self):
        self.prefix = ""

    def run(self, program, *rest, **options):
        return super().run(self.prefix + program, *rest, **options)

    def start(self, program, *rest, **options):
        return super().start(self.prefix + program, *rest, **options)
