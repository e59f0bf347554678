"""What a machine may lack: the sandbox, another user, or a language's tools."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from harness import BUILD, Site
from machine import need_sandbox

# An id that needs no account.
ORDINARY_USER = 61011


@pytest.fixture
def need():
    def check(program):
        if not shutil.which(program, path="/usr/local/bin:/usr/bin"):
            pytest.skip(f"{program} is not installed")
    return check


@pytest.fixture(params=["", "--sandbox"], ids=["plain", "sandboxed"])
def where(request, site):
    """Both ways to run a hand-in, with the same tools."""
    site.env["PATH"] = "/usr/local/bin:/usr/bin:/bin"
    if request.param:
        need_sandbox()
    return request.param


class OrdinarySite(Site):
    """Runs a copy of the program as a user who owns the folder and all that is in it."""

    USER = {"user": ORDINARY_USER, "group": ORDINARY_USER, "extra_groups": []}

    def tourney(self, line, *words, **options):
        for path in self.folder, *self.folder.rglob("*"):
            os.chown(path, ORDINARY_USER, ORDINARY_USER)
        program = shutil.copy(BUILD / "tourney", self.folder.parent)
        return self.run(program, line, *words, **self.USER, **options)


@pytest.fixture(params=["this user", "an ordinary user"] if os.geteuid() == 0 else ["this user"])
def anyone(request, site):
    """A site with a sandbox that works, for each kind of user that we can be."""
    if request.param == "this user":
        need_sandbox()
        yield site
        return
    need_sandbox(**OrdinarySite.USER)
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        ordinary = OrdinarySite(Path(folder) / "site")
        ordinary.env.update(PATH="/usr/bin:/bin", TMPDIR=str(ordinary.folder))
        yield ordinary
