"""Trials and tunings on the page, and what changes of the field do to a player's."""

import pytest

from entrant_steps import fits
from harness import wait_until
from steps import write_report
from tuned import PLAY, begin_tuning, open_league

MARKUP = "</script><img/src=x/onerror=alert(1)><!--"
TUNINGS = "[aria-label=Tunings]"


@pytest.fixture
def league(site):
    open_league(site)
    return site


def visible(page, selector):
    return page.run("return [...document.querySelectorAll(arguments[0])]"
                    ".filter(each => each.checkVisibility()).map(each => each.textContent)",
                    selector)


def test_a_tuning_is_followed_to_its_end_and_its_trials_have_pages(league, troubled_page):
    page = troubled_page
    address = league.serve()
    page.open(address, "batch", batch="class")
    assert page.texts("h2") == ["Standings", "Recent submissions", "Crosstable", "Matches"]

    pattern = f"{{1..20}} {MARKUP}"
    begin_tuning(league, pattern)
    page.wait_for("Checking 20 trials.", TUNINGS)
    assert pattern in page.text(f"{TUNINGS} summary")
    page.find("[name=tuning-1]").click()
    assert league.processes[-2].stop() == 0
    league.daemon(f"{PLAY} --http {address.rsplit(':', 1)[1]}")
    rows = league.json("tune class me --args", pattern)
    page.wait_for("in fresh matches", TUNINGS)
    assert visible(page, f"{TUNINGS} td code") == [row["args"] for row in rows]
    assert page.column("Tunings", 5) == [row["fate"] for row in rows]
    assert page.column("Tunings", 4)[0].startswith(f"{rows[0]['margin']:+.2f} ±")
    matches, budget = league.sql("SELECT matches, budget FROM tunings")[0]
    assert f"{matches} matches, of a budget of {budget}" in page.text(TUNINGS)
    assert page.texts("[aria-label=Trials] .player") == [
        f"me@{row['version']}" for row in league.json("standings class --trials")]
    assert sorted(page.column("Trials", 3)) == ["current", *19 * ["dropped"], "winner"]
    assert "me@1" in visible(page, "[aria-label=Trials] .player")

    with page.phone(320):
        for panel in ("Tunings", "Trials"):
            frame = page.find(f"[aria-label={panel}] .scroll")
            assert MARKUP in frame.text.replace("\n", "")
            assert frame.get_property("scrollWidth") == frame.get_property("clientWidth")
        assert fits(page)

    winner = f"me@{rows[0]['version']}"
    page.click(winner)
    page.wait_for(winner, "h1")
    assert visible(page, "[aria-label=Versions] .player") == [winner, "me@1"]
    page.find("[name=withdrawn]").click()
    assert len(visible(page, "[aria-label=Versions] .player")) == 21
    numbers = [match["number"] for match in league.json(f"matches class --player {winner}")]
    assert page.column("Matches", 1) == [f"{number} tuning 1" for number in numbers]
    page.click(str(numbers[0]))
    page.wait_for("Tuning 1", ".heading")
    assert "do not count in the standings" in page.text()
    page.click(winner)
    page.wait_for("This version has no place")


def test_a_report_has_the_trials_and_a_promoted_one_is_listed_once(league, page):
    begin_tuning(league, "{0,20}")
    league.drain(PLAY)
    league.tourney("promote class me@3")
    league.drain(PLAY)
    page.open(write_report(league, "class"))
    assert page.column("Tunings", 2) == ["20", "0"]
    for panel in ("Trials", "'Recent submissions'"):
        assert page.texts(f"[aria-label={panel}] .player").count("me@3") == 1
    page.open(league.serve(), "player", batch="class", player="me")
    assert page.texts("[aria-label=Versions] .player") == ["me@3", "me@2", "me@1"]
    assert "are listed" not in page.text("[aria-label=Versions]")
    assert page.column("Matches", 1) == [
        str(match["number"]) for match in league.json("matches class --player me@3")]
    page.find("[name=history]").click()
    page.wait_for("tuning 1", "[aria-label=Matches]")
    assert ["tuning" in each for each in page.column("Matches", 1)] == [
        match["tuning"] is not None for match in league.json("matches class --player me")[:50]]


def test_a_stopped_tuning_is_shut_behind_the_next(league, page):
    begin_tuning(league, "{0,20}")
    league.tourney("withdraw class me --trials")
    league.drain(PLAY)
    begin_tuning(league, "{1,19}")
    page.open(write_report(league, "class"))
    assert page.texts(f"{TUNINGS} summary .badge") == ["checking", "stopped"]
    assert visible(page, f"{TUNINGS} td code") == ["1", "19"]


def test_opponents_that_are_not_current_are_compared_on_request(league, page):
    def wait_for_command(options=""):
        said = league.tourney(f"compare class me@2 me@1 {options}").stdout.splitlines()
        wait_until(lambda: page.texts(".verdict") == [each for each in said if "95%:" in each])

    league.tourney("submit class me --args 20")
    league.drain(PLAY)
    page.open(league.serve(PLAY), "compare", batch="class", one="me@2", other="me@1")
    assert "current versions" in page.text(".heading") and not page.all("[name=history]")
    for change in ("submit class paper", "withdraw class rock"):
        league.tourney(change)
        league.tourney("wait class")
    page.browser.refresh()
    page.wait_for("Left out, for not having met both: 1 other player", ".warning")
    wait_for_command()
    page.find("[name=history]").click()
    page.wait_for("current or not", ".heading")
    wait_for_command("--history")
    assert page.column("Points a match", 1) == ["random@1", "rock@1", "All"]

    league.tourney("withdraw class random")
    page.find("[name=history]").click()
    page.wait_for("No current opponent has met both")
    page.find("[name=history]").click()
    wait_for_command("--history")


def test_the_rating_steps_at_a_withdrawal_and_ends_at_the_standings(league, page):
    def dots():
        return page.run("return [...document.querySelectorAll('.rating')].map(each =>"
                        " [each.points[0].x, each.classList.contains('faint'), each.textContent])")

    def assert_ends_at_the_standings():
        [elo] = [row["elo"] for row in league.json("standings class") if row["player"] == "me"]
        assert dots()[-1][:2] == [100, False]
        assert dots()[-1][2].startswith(f"Version 1: {elo:+.0f} ".replace("-", "−"))

    league.tourney("submit class paper")
    league.tourney("submit class scissors")
    league.drain(PLAY)
    league.tourney("withdraw class paper")
    league.drain(PLAY)
    page.open(write_report(league), "player", batch="class", player="me")
    assert dots()[-2][:2] == [100, True] and "upright step" in page.text()
    assert_ends_at_the_standings()

    # The history is behind, as it is between two draws.
    league.sql("DELETE FROM _moment WHERE moment = (SELECT max(moment) FROM _moment)")
    page.open(write_report(league), "player", batch="class", player="me")
    assert dots()[-1][2].endswith("in the standings")
    assert_ends_at_the_standings()
