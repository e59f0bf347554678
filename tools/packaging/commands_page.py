"""Prints docs/reference/commands.md, from the programs' --help.

Usage: commands_page.py BUILD_FOLDER
"""

import re
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path
from typing import NamedTuple


class Option(NamedTuple):
    name: str
    value: str
    help: str


class Command(NamedTuple):
    usage: str
    description: str
    options: list[Option]


def read_help(program: Path, *words: str) -> list[str]:
    """Its paragraphs. In a list, each entry is on one line."""
    text = subprocess.check_output([program, *words, "--help"], text=True)
    return re.sub(r"\n {3,}", " ", text).strip().split("\n\n")


def read_command(program: Path, *words: str) -> Command:
    usage, description, options = read_help(program, *words)
    return Command(usage.removeprefix(f"Usage: {program.name} ").removesuffix(" [OPTION...]"),
                   description,
                   [Option(*row) for row in re.findall(r"^  (\S+)( \S+)?  +(.*)", options, re.M)])


def mark_up(text: str) -> str:
    """Options and quoted words become code, with their quotes if a shell may need them."""
    text = re.sub(r"(?<!\w)'([^']+)'|--[a-z-]+",
                  lambda it: f"`{it[0] if re.search('[*{:]', it[0]) else it[1] or it[0]}`", text)
    return re.sub(r"\b[a-z-]+\.md\b", r"[\g<0>](\g<0>)", text)


def paragraph(text: str) -> str:
    """No line breaks within code."""
    text = re.sub("`.*?`", lambda code: code[0].replace(" ", "\0"), mark_up(" ".join(text.split())))
    return textwrap.fill(text, 100, break_on_hyphens=False).replace("\0", " ")


def option_list(options: list[Option]) -> str:
    return "\n".join(f"- `{name}{value}`: {mark_up(text)}" for name, value, text in options)


def find_shared(commands: list[Command]) -> list[Option]:
    """For each name, the help that most commands give it, if several do."""
    shared: dict[str, Option] = {}
    counts = Counter(option for command in commands for option in command.options)
    for option, count in counts.most_common():
        if count > 1:
            shared.setdefault(option.name, option)
    return sorted(shared.values())


def page(build: Path) -> list[str]:
    _, overview, *conventions = read_help(build / "tourney")
    commands = [read_command(build / "tourney", *name.split())
                for name in re.findall(r"^  ([a-z-]+(?: [a-z-]+)?) ", overview, re.M)]
    daemon = read_command(build / "tourneyd")
    shared = find_shared(commands)
    universal = [it for it in shared if all(it in command.options for command in commands)]

    blocks = ["# Commands", "`make docs` writes this page from the programs' `--help`.",
              "## tourney", *map(paragraph, conventions)]
    for command in commands:
        names = [it.name for it in command.options if it in shared and it not in universal]
        blocks += [f"### {command.usage}", paragraph(command.description),
                   option_list([it for it in command.options if it not in shared]),
                   paragraph(f"Shared options: {', '.join(names)}." if names else "")]
    return [*blocks, "## Shared options",
            paragraph(f"Every command takes {', '.join(it.name for it in universal)}."),
            option_list(shared), "## tourneyd", paragraph(daemon.description),
            "## Options of tourneyd", option_list(daemon.options)]


if __name__ == "__main__":
    print("\n\n".join(filter(None, page(Path(sys.argv[1]).resolve()))))
