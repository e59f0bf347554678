"""The pages of tournaments and their matches."""

import re

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from harness import wait_until
from steps import write_report

CUP = "enqueue tournament --batch cup --seed 1 --wait --players rock,paper,random,copy,markov"


def test_a_tournament_leads_from_its_crosstable_to_the_rounds(site, page):
    address = site.serve()
    site.tourney(f"{CUP} --rounds 70 --repeat 6")
    page.open(address, "batch", batch="cup")
    players = [row["player"] for row in site.json("standings cup")]
    assert page.texts("[aria-label=Standings] .player") == players
    assert len(page.all(".error-bar")) == 5
    assert page.text(".heat [title='paper against rock: 6–0–0']") == "100"
    page.click("Next")
    page.wait_for("51 to 60 · 60 matches in all")
    assert (page.column("Matches", 1)[0], page.focused.text) == ("51", "Next")

    Select(page.find("[name=cells]")).select_by_value("margins")
    page.wait_for("+70", ".heat [title='paper against rock: 6–0–0']")
    page.find(".heat a").send_keys(Keys.DOWN, Keys.ENTER)
    page.wait_for("6 matches in all")
    page.find("[aria-label=Matches] td a").click()
    page.wait_for("1 to 50 of 70")
    assert set(page.texts("h1 bdi")) == {players[2], players[1]}
    shown = page.column("Rounds", 2)
    page.click("Next")
    page.wait_for("51 to 70 of 70")
    a, _, b = page.texts(".scoreboard .big")
    assert page.column("Rounds", 6)[-1] == f"{a}–{b}"
    assert [(throw.lower(),) for throw in shown + page.column("Rounds", 2)] == site.sql(
        "SELECT move_a FROM rounds WHERE number = (SELECT min(number) FROM matches"
        " WHERE player_a = ? AND player_b = ?) ORDER BY round", *page.texts("h1 bdi"))


@pytest.mark.parametrize("schedule, last", [("knockout", "Final"), ("swiss", "Stage 3")])
def test_stages_show_every_pairing(site, page, schedule, last):
    address = site.serve()
    site.tourney(f"{CUP} --schedule {schedule}")
    page.open(address, "batch", batch="cup")
    assert page.texts(".stages h3")[-1] == last
    pairings = site.sql("SELECT player, opponent FROM pairings ORDER BY stage, slot")
    assert page.texts(".stages bdi, .stages i") == [
        name or "bye" for pairing in pairings for name in pairing]


def test_a_large_crosstable_says_that_it_is_cut(site, page):
    address = site.serve()
    players = ",".join(f"script:{'R' * length}P" for length in range(66))
    site.tourney("enqueue tournament --schedule gauntlet --repeat 1 --rounds 9 --batch b --wait"
                 " --players", players)
    page.open(address, "batch", batch="b")
    assert len(page.texts(".crosstable tbody tr")) == 64
    assert "best 64 of 66 players" in page.text()


def test_a_sequential_test_gives_its_verdict(site, page):
    address = site.serve()
    site.tourney("enqueue tournament --players markov,biased --sprt 0,50 --seed 1 --batch b --wait")
    page.open(address, "batch", batch="b")
    assert page.text(".verdict") == "SPRT: H1 accepted: markov is stronger than biased."


@pytest.mark.parametrize("options, stop, expected", [
    ("rock,paper,copy --schedule gauntlet", None, "ranks go by share of points"),
    ("rock,paper,copy --schedule swiss", None, "Here that is 10 points"),
    ("rock,paper,copy --schedule knockout", None, "A tied pairing goes to"),
    ("rock,paper --draw-margin 2", None, "leads by more than 2 rounds"),
    ("rock,paper,copy --repeat 1e8", "pause", "some may have played far more than others"),
    ("rock,script:R --repeat 1e8 --sprt=-0.0001,0.0001", "cancel", "the batch was cancelled"),
])
def test_the_page_says_what_the_command_says(site, page, options, stop, expected):
    address = site.serve()
    site.tourney(f"enqueue tournament --batch b --rounds 3 --players {options}")
    wait_until(lambda: site.done("b"))
    site.tourney(f"{stop or 'wait'} b")
    said = site.tourney("standings b")
    [line] = [each for each in (said.stdout + said.stderr).splitlines() if expected in each]
    page.open(address, "batch", batch="b")
    assert re.sub(r"^(tourney|SPRT: .*\)): ", "", line) in page.text()


def test_each_bot_has_its_own_cause_and_its_stderr_as_written(site, page):
    site.bot("rude", "printf 'one\\n  <b>two</b>\\n' >&2; echo banana; cat >/dev/null")
    site.bot("gone", "exit 3")
    address = site.serve("--bots bots")
    site.tourney("enqueue tournament --players rude,gone --repeat 1 --batch b --wait")
    page.open(address, "match", batch="b", number=1)
    assert "Drawn: both forfeit" in page.text(".heading")
    assert page.texts("main .error") == [
        f"Forfeit in round 1: {cause}"
        for cause, in site.sql("SELECT cause FROM bot_logs ORDER BY seat")]
    assert page.texts("[aria-label='Bot A'] pre") == page.texts("pre") == ["one\n  <b>two</b>\n"]


def test_a_report_holds_a_match_of_each_pair_and_its_first_rounds(site, page):
    site.daemon()
    site.tourney(f"{CUP} --rounds 10001 --repeat 10")
    page.open(write_report(site, "cup"))
    assert (len(page.all(".heat")), len(page.all(".heat a"))) == (20, 20)
    assert len(page.all("[aria-label=Matches] tbody tr")) == 50
    Select(page.find("[name=cells]")).select_by_value("margins")
    page.wait_for("mean lead over the column")
    page.click("1")
    page.wait_for("only the first 10,000 rounds")
    page.find("[name=number]").send_keys("9990", Keys.ENTER)
    page.wait_for("9,990 to 10,000 of 10,001")
    assert len(page.column("Rounds", 1)) == 11


@pytest.mark.parametrize("schedule", ["knockout", "swiss", "round-robin", "gauntlet", "league"])
def test_nobody_has_a_place_before_playing(site, page, schedule):
    site.tourney(f"enqueue tournament --batch cup --schedule {schedule} --players rock,paper,copy")
    assert [row["rank"] for row in site.json("standings cup")] == [1, 1, 1]
    assert [line.split()[0] for line in site.tourney("standings cup").stdout.splitlines()[1:4]
            if line.split()[0].isdigit()] == []
    report = site.folder / "report.html"
    page.open(write_report(site, "cup", "--player", "rock"))
    assert page.texts("[aria-label=Place] dd")[0] == "No match played"
    assert page.column("Standings", 1) == 3 * ["–"]
    assert "<b>No match played.</b>" in report.read_text()

    site.drain()
    page.open(write_report(site, "cup", "--player", "rock"))
    ranks = {row["player"]: str(row["rank"]) for row in site.json("standings cup")}
    assert page.texts("[aria-label=Place] dd")[0] == f"{ranks['rock']} of 3"
    assert page.column("Standings", 1) == [*ranks.values()]
