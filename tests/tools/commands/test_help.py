"""The help of a command tells the truth, and the manual is made from it."""

import re
import subprocess
import sys

import pytest
from harness import BUILD, EXAMPLES, ROOT

BOT = EXAMPLES / "bots/counter.py"


def helps(site, command):
    """The help of each option that takes a value."""
    text = re.sub(r"\n {3,}", " ", site.tourney(f"{command} --help").stdout)
    return dict(re.findall(r"^  (--\S+) \S+ +(.*)", text, re.M))


def listed(site, command, option):
    """The words of an option's help."""
    return set(re.findall(r"[a-z-]+", helps(site, command)[option]))


@pytest.mark.parametrize("command, operands", [
    ("play", ""), ("check", "a.in a.out"), ("check-bot", BOT), ("match", f"{BOT} rock"),
    ("enqueue deals", "a.in"), ("enqueue shuffles", "--games 1"),
    ("enqueue all-deals", "--deck 2x2")])
def test_the_games_in_the_help_are_those_that_the_command_plays(site, command, operands):
    site.tourney("init")
    site.write("a.in", "")
    refusal = site.refusal(f"{command} {operands} --game chess")
    games = {game for game, in site.sql("SELECT game FROM games")}
    taken = games & set(re.findall(r"[a-z]+", refusal.partition("chess")[2]))
    assert set() < taken < games and listed(site, command, "--game") & games == taken


@pytest.mark.parametrize("command, operands, option", [
    ("enqueue shuffles", "--games 1", "--keep"), ("enqueue tournament", "", "--schedule"),
    ("enqueue tournament", "", "--game"), ("status", "", "--format"),
    ("stats", "", "--sort"),
    ("match", f"{BOT} rock", "--protocol"), ("submit", "a b", "--protocol")])
def test_the_help_names_every_value_that_a_refusal_offers(site, command, operands, option):
    refusal = site.refusal(f"{command} {operands} {option} nonsense")
    offered = re.search(r"(?:choose from|must be) ([a-z, -]+)", refusal).group(1)
    values = set(re.findall(r"[a-z-]+", offered)) - {"or"}
    assert len(values) > 1 and values <= listed(site, command, option)


def test_a_range_in_the_help_is_the_one_that_is_enforced(site):
    ranges = {option: found.groups() for option, text in helps(site, "enqueue tournament").items()
              if (found := re.search(r"; (-?[\d,]+) to ([\d,]+)$", text))}
    assert ranges["--rounds"] == ("1", "10,000,000") and ranges["--top"] == ("2", "1,000")
    for option, (lowest, highest) in ranges.items():
        for bound, step, word in (lowest, -1, "least"), (highest, 1, "most"):
            beyond = int(bound.replace(",", "")) + step
            assert f"the {word} is {bound}" in site.refusal(f"enqueue tournament {option}={beyond}")


def test_the_page_of_commands_is_up_to_date():
    made = subprocess.check_output(
        [sys.executable, ROOT / "tools/packaging/commands_page.py", BUILD], text=True)
    assert (ROOT / "docs/reference/commands.md").read_text() == made, "run `make docs`"
