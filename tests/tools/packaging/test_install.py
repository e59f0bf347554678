"""make install, uninstall, deb and dist."""

import os
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from harness import BUILD, ROOT
from installing import EXAMPLES, UNIT, VERSION, assert_does_the_main_job, make, run

PROGRAMS = ["bin/tourney", "bin/tourneyd", f"{EXAMPLES}/bots/copycat.sh",
            f"{EXAMPLES}/bots/counter.py", f"{EXAMPLES}/kaggle_adapter.py",
            f"{EXAMPLES}/games/dilemma-bots/hawk.sh"]
DATA = [UNIT, "lib/tourney/tourney.so", "lib/sysusers.d/tourney.conf",
        "share/man/man1/tourney.1",
        "share/man/man1/tourneyd.1", "share/bash-completion/completions/tourney",
        "share/bash-completion/completions/tourneyd", f"{EXAMPLES}/hands.csv",
        *(f"share/doc/tourney/{page.relative_to(ROOT / 'docs')}"
          for page in (ROOT / "docs").rglob("*.md")),
        f"{EXAMPLES}/stubborn.c", f"{EXAMPLES}/deals/more.csv",
        *(f"{EXAMPLES}/deals/joc{number}.{end}" for number in (1, 2) for end in ("in", "out")),
        *(f"{EXAMPLES}/games/{name}" for name in """
          connect4.c connect4-bots/dropper.py connect4-bots/searcher.py
          dilemma.py dilemma-bots/coin.py dilemma-bots/grudge.py dilemma-bots/tit_for_tat.py
          joc_choice.py joc_choice-bots/anycard.py joc_choice-bots/greedy.py""".split())]


def modes(folder, kind):
    return {str(path.relative_to(folder)): path.stat().st_mode & 0o7777
            for path in folder.rglob("*") if kind(path)}


@pytest.mark.parametrize("prefix, variables", [
    ("/usr/local", {}), ("/opt/R&D tools", {"PREFIX": "/opt/R&D tools/"})])
def test_install_and_uninstall_leave_exactly_the_right_files(tmp_path, prefix, variables):
    stage = tmp_path / "the stage"
    make(ROOT, "install", umask=0o077, BUILD=BUILD, DESTDIR=stage, **variables)
    assert modes(stage, Path.is_file) == {
        f"{prefix[1:]}/{name}": 0o755 if name in PROGRAMS else 0o644 for name in PROGRAMS + DATA}
    assert set(modes(stage, Path.is_dir).values()) == {0o755}
    root = stage / prefix[1:]
    assert f'\nExecStart="{prefix}/bin/tourneyd" ' in (root / UNIT).read_text()

    make(ROOT, "uninstall", DESTDIR=stage, **variables)
    assert modes(stage, Path.is_file) == {}
    assert list(root.rglob("tourney")) == []


def test_what_is_not_ours_is_left_alone(tmp_path):
    theirs = ["bin/other", f"{EXAMPLES}/bots/mine"]
    for name in theirs:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    (tmp_path / "bin").chmod(0o2775)
    for target in "install", "install", "uninstall", "uninstall":
        make(ROOT, target, BUILD=BUILD, PREFIX=tmp_path)
    assert sorted(modes(tmp_path, Path.is_file)) == theirs
    assert modes(tmp_path, Path.is_dir)["bin"] == 0o2775


def test_a_relative_prefix_is_refused(tmp_path):
    assert "absolute" in make(ROOT, "install", status=2, BUILD=BUILD, DESTDIR=f"{tmp_path}/",
                              PREFIX="~/.local")
    assert list(tmp_path.iterdir()) == []


def test_an_install_from_a_clone_works_with_the_sources_gone(site, from_clone):
    assert_does_the_main_job(site, from_clone / "prefix")


def test_the_package_names_its_libraries_and_belongs_to_root(from_clone):
    [package] = from_clone.glob("*.deb")
    assert run("dpkg-deb", "--field", package, "Version") == f"{VERSION}\n"
    depends = run("dpkg-deb", "--field", package, "Depends")
    for library in "libc6", "libcsv", "libmicrohttpd", "libsmartcols", "libsqlite3", "libuv":
        assert re.search(rf"{library}\S* \(>= ", depends)
    listing = run("dpkg-deb", "--contents", package).splitlines()
    assert {line.split()[1] for line in listing} == {"root/root"}


def test_lintian_finds_no_error_and_nothing_to_harden(from_clone):
    notes = run("lintian", "--display-info", "--fail-on", "error", *from_clone.glob("*.deb"))
    assert "hardening" not in notes


@pytest.fixture
def dpkg_install():
    """Installs a package on this machine, and afterwards removes it and any account it made."""
    def succeeds(*argv):
        return subprocess.run(argv, capture_output=True).returncode == 0

    assert os.geteuid() == 0, "dpkg needs root"
    if succeeds("dpkg", "--status", "tourney"):
        pytest.skip("the tourney package is installed here already")
    new = [kind for kind in ("passwd", "group") if not succeeds("getent", kind, "tourney")]
    yield lambda package: run("dpkg", "--install", package)
    run("dpkg", "--purge", "tourney")
    for kind in new:
        if succeeds("getent", kind, "tourney"):
            run("userdel" if kind == "passwd" else "groupdel", "tourney")


def test_the_package_installs_works_and_goes_away(site, from_clone, dpkg_install):
    dpkg_install(*from_clone.glob("*.deb"))
    assert_does_the_main_job(site, Path("/usr"))
    assert run("id", "--name", "--group", "tourney") == "tourney\n"
    assert run("systemd-analyze", "verify", "--man=no", f"/usr/{UNIT}") == ""
    run("dpkg", "--remove", "tourney")
    assert [path for name in PROGRAMS + DATA for path in Path("/usr").glob(f"{name}*")] == []


def test_the_tarball_builds_under_clang_with_the_given_flags(site, tmp_path):
    make(ROOT, "dist", BUILD=tmp_path)
    with tarfile.open(tmp_path / f"tourney-{VERSION}.tar.gz") as tarball:
        assert {name.split("/")[0] for name in tarball.getnames()} == {f"tourney-{VERSION}"}
    run("tar", "-xf", f"tourney-{VERSION}.tar.gz", cwd=tmp_path)
    sources = tmp_path / f"tourney-{VERSION}"
    log = make(sources, "install", PREFIX=tmp_path / "prefix", CC="clang", STRICT="-Werror",
               CFLAGS="-O1", CPPFLAGS="-D_FORTIFY_SOURCE=2", LDFLAGS="-Wl,-z,now")
    shutil.rmtree(sources)

    assert "warning" not in log
    commands = [set(line.split()) for line in log.splitlines() if " -o build/" in line]
    assert len(commands) > 2
    for words in commands:
        assert {"clang", "-O1", "-D_FORTIFY_SOURCE=2" if "-c" in words else "-Wl,-z,now"} <= words
    assert_does_the_main_job(site, tmp_path / "prefix")
