"""The help of a command lists the values that it takes, and no others."""

import re

import pytest
from harness import EXAMPLES

BOT = EXAMPLES / "bots/counter.py"


def listed(site, command, option):
    """The words of an option's help."""
    [text] = re.findall(rf"^  {option} \S+ +(.*)", site.tourney(f"{command} --help").stdout, re.M)
    return set(re.findall(r"[a-z-]+", text))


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
    ("match", f"{BOT} rock", "--protocol"), ("submit", "a b", "--protocol")])
def test_the_help_names_every_value_that_a_refusal_offers(site, command, operands, option):
    refusal = site.refusal(f"{command} {operands} {option} nonsense")
    offered = re.search(r"(?:choose from|must be) ([a-z, -]+)", refusal).group(1)
    values = set(re.findall(r"[a-z-]+", offered)) - {"or"}
    assert len(values) > 1 and values <= listed(site, command, option)
