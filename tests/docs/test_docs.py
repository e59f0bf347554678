"""Runs the examples in docs/, a page at a time, beside a daemon.

A `console` block is commands after "$ ", each with its output; a line of "..." stands for any.
An `sql` block goes to the stock shell, and a `python` block to Python; a `text` block straight
after either is its output. A block that is marked `file=NAME` is saved under that name.
"""

import os
import re
import subprocess
import sys

import pytest
from harness import BUILD, EXAMPLES, PATIENCE, ROOT

PAGES = {str(path.relative_to(ROOT)): path.read_text()
         for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]}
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


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if "```console" in page])
def test_the_examples_run_as_shown(site, name, request):
    page = PAGES[name]
    if "tourney submit" in page:
        request.getfixturevalue("sandbox")
    (site.folder / "tools").symlink_to(ROOT / "tools")
    site.daemon(f"--run-submissions --bots '{EXAMPLES}/bots'")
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


def links(name):
    """Yields the file and the heading that each link names."""
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[name]):
        yield os.path.normpath(os.path.join(name, "..", path) if path else name), heading


def headings(name):
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", PAGES[name], re.M)]


def test_every_link_leads_to_its_file_and_heading():
    assert [(name, path, heading) for name in PAGES for path, heading in links(name)
            if not (ROOT / path).exists() or heading and heading not in headings(path)] == []


def test_every_page_is_in_the_readme_or_the_references_index():
    indexes = ["README.md", "docs/reference/README.md"]
    assert set(PAGES) - {path for name in indexes for path, _ in links(name)} == set()
