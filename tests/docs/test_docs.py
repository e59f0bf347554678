"""Runs the examples in docs/, a page at a time, beside a daemon.

A `console` block is commands after "$ ", each with its output; a line of "..." stands for any.
An `sql` block goes to the stock shell, and a `python` block to Python; a `text` block straight
after either is its output. A block that is marked `file=NAME` is saved under that name.
"""

import re
import subprocess
import sys

import pytest
from harness import BUILD, EXAMPLES, PATIENCE, ROOT

PAGES = ["rules", "commands", "studies", "sql", "bots", "tournaments", "cluster"]
LEAGUE_PAGES = ["contest", "leagues", "rosters", "improving", "games"]
BLOCK = re.compile(r"^```(console|sql|python)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.S | re.M)


def examples(page):
    """Yields a command line, its input, and its expected output."""
    for language, code, output in BLOCK.findall(page):
        if language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
                yield ["sh", "-c", command], "", shown
        elif language == "sql":
            yield ["sh", "-c", "sqlite3 -init /dev/null -bail -header -column -cmd '.timeout 9000'"
                   " tourney.db && tourney wait"], code, output
        else:
            yield [sys.executable], code, output


def squeeze(text):
    return "".join(" ".join(line.split()) + "\n" for line in text.splitlines())


@pytest.mark.parametrize("name", PAGES + LEAGUE_PAGES)
def test_the_examples_run_as_shown(site, name, request):
    if name in LEAGUE_PAGES:
        request.getfixturevalue("sandbox")
    (site.folder / "tools").symlink_to(ROOT / "tools")
    site.daemon(f"--run-submissions --bots '{EXAMPLES}/bots'")
    page = (ROOT / "docs" / f"{name}.md").read_text()
    for file, code in re.findall(r"^```\w+ file=(\S+)\n(.*?)^```", page, re.S | re.M):
        site.write(file, code)
    found = list(examples(page))
    assert found
    for argv, code, shown in found:
        done = subprocess.run(argv, input=code, text=True, capture_output=True, cwd=site.folder,
                              env={**site.env, "PATH": f"{BUILD}:{site.env['PATH']}"},
                              timeout=PATIENCE)
        assert done.returncode == 0, (argv, code, done.stderr)
        pattern = re.escape(squeeze(shown)).replace(re.escape("...\n"), r"(?:.*\n)*")
        assert re.fullmatch(pattern, squeeze(done.stdout)), f"{argv} {code}\n{done.stdout}"


def test_the_readme_lists_every_page_and_links_resolve():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = {page: re.findall(r"\]\((?!http)([^)#]+)", page.read_text()) for page in pages}
    assert all((page.parent / link).exists() for page in pages for link in links[page])
    assert {f"docs/{page.name}" for page in pages[1:]} <= set(links[pages[0]])
