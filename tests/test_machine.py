"""Under TOURNEY_SKIP_NOTHING, no test can be left out unnoticed."""

import sys

import pytest
from harness import ROOT

SKIPS = {
    "test_call.py": "def test(): pytest.skip('lacks a call')",
    "test_fixture.py": "@pytest.fixture\ndef it(): pytest.skip('lacks a fixture')\n"
                       "def test(it): pass",
    "test_mark.py": "@pytest.mark.skipif(True, reason='lacks a mark')\ndef test(): pass",
    "test_file.py": "pytest.skip('lacks a file', allow_module_level=True)",
}


@pytest.mark.parametrize("setting, status, summary", [
    ("", 0, "4 skipped"), ("1", 1, "1 failed, 3 errors")])
def test_every_kind_of_skip_fails_with_its_reason(site, setting, status, summary):
    for name, code in SKIPS.items():
        site.write(name, f"import pytest\n{code}\n")
    said = site.run(sys.executable, "-B -m pytest -p conftest -rs --continue-on-collection-errors",
                    env={"TOURNEY_SKIP_NOTHING": setting, "PYTHONPATH": str(ROOT / "tests")},
                    status=status).stdout
    assert summary in said.splitlines()[-1]
    assert all(f"lacks a {kind}" in said for kind in ("call", "fixture", "mark", "file"))
