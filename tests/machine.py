"""Skipping the tests that need what this machine lacks, or failing them in CI."""

import os
import shutil
import subprocess

import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """Under TOURNEY_SKIP_NOTHING, a skip of any kind is a failure."""
    report = (yield).get_result()
    if report.skipped and os.environ.get("TOURNEY_SKIP_NOTHING") == "1":
        report.outcome, report.longrepr = "failed", str(report.longrepr)


# A whole file can be skipped too.
pytest_make_collect_report = pytest_runtest_makereport


def need_sandbox(**user):
    """Asks bubblewrap and not Tourney, whose own faults must not pass for the machine's."""
    if not shutil.which("bwrap"):
        pytest.skip("the sandbox needs the package bubblewrap")
    tried = subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc true".split(),
                           capture_output=True, text=True, cwd="/", **user)
    if tried.returncode != 0:
        pytest.skip(f"this machine forbids the sandbox: {tried.stderr.strip()}")
