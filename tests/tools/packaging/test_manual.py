"""The man pages agree with --help."""

import re

import pytest

from installing import run


def render(prefix, program):
    """With lines so long that nothing is hyphenated."""
    return run("groff", "-man", "-Tascii", "-P-cbou", "-rLL=500n", "-rIN=7n",
               prefix / f"share/man/man1/{program}.1")


def entries(page, section):
    """The lines of a section that begin at its margin, as the tags of a list do."""
    body = re.search(rf"^{section}\n(.*?)^\S", page, re.M | re.S).group(1)
    return "\n".join(re.findall(r"^ {7}(\S.*)", body, re.M))


def options(text):
    value = r"(?:\[HOST:])?[A-Z](?:[A-Z0-9,]|x[A-Z])*\b"
    return set(re.findall(rf"(?:^ *|, )(--[a-z-]+(?: {value})?)", text, re.M))


def commands(prefix):
    return re.findall(r"^  ([a-z]\S*(?: \S+)*)", run(prefix / "bin/tourney", "--help"), re.M)


@pytest.mark.parametrize("program", ["tourney", "tourneyd"])
def test_a_page_is_found_and_has_no_warnings(prefix, program):
    page = run("man", "--manpath", prefix / "share/man", "--where", program).strip()
    assert run("groff", "-man", "-ww", "-z", page) == ""


def test_the_page_lists_every_command_with_its_operands(prefix):
    lines = entries(render(prefix, "tourney"), "COMMANDS").splitlines()
    listed = [re.match(r"[a-z -]*[a-z]\b( [A-Z\[][A-Z.\]]+(?!\S))*", line).group()
              for line in lines if line[0].islower()]
    assert "enqueue deals FILE..." in listed
    assert sorted(listed) == sorted(commands(prefix))


def test_the_page_lists_the_options_of_every_command(prefix):
    helps = [run(prefix / "bin/tourney", *filter(str.islower, command.split()), "--help")
             for command in commands(prefix)]
    expected = options("".join(helps))
    assert "--parts N" in expected
    assert options(entries(render(prefix, "tourney"), "OPTIONS")) == expected


def test_the_daemons_page_lists_its_options(prefix):
    expected = options(run(prefix / "bin/tourneyd", "--help"))
    assert "--drain" in expected
    assert options(entries(render(prefix, "tourneyd"), "OPTIONS")) == expected
