"""In a league, a figure, its link and its list mean the same version."""

import re

import pytest
from selenium.webdriver.support.select import Select

from entrant_steps import fits, sign_in
from entrants import Contest, steady
from harness import wait_until
from machine import need_sandbox
from steps import write_referee, write_report
from tuned import MIXER, PLAY, begin_tuning

FIGURE = r"(\d+)–(\d+)–(\d+)$"
ROWS = """return [...document.querySelectorAll("[aria-label=Matches] tbody tr")].map(row =>
    [...[...row.querySelectorAll(".player")].map(each => each.textContent),
        row.querySelector(".marked").className.split("side-")[1], row.cells[0].textContent])"""


@pytest.fixture
def league(site):
    """bo@2 and me@2 are current, me@3 is a trial, me@4 is broken, and me@5 and me@6 were tuned."""
    need_sandbox()
    contest = Contest(site, "--players rock --rounds 7 --seed 5")
    me = site.write("me", MIXER, executable=True)
    for throw, args in ("scissors", 10), ("paper", 15):
        site.tourney(f"submit class --args {args}", me)
        site.tourney("submit class", site.write("bo", steady(throw), executable=True))
        site.drain(PLAY)
    site.tourney("submit class --trial --args 3", me)
    site.tourney("submit class --trial", site.write("bad/me", "#!/bin/sh\n", executable=True))
    site.drain(PLAY)
    begin_tuning(site, "{0,20}", "--budget 24")
    site.drain(PLAY)
    site.contest = contest
    return site


def listed(page):
    """Each match's A, B, winner and number."""
    page.find("[aria-label=Matches]")
    return page.run(ROWS)


def assert_opens(page, link, figure):
    """Follows the link, and comes back."""
    heading = page.text("h1")
    page.run("arguments[0].click()", link)
    wait_until(lambda: page.all("[aria-label=Matches]") and "against" in page.text("h1"))
    player, rows = page.texts("h1 .player")[0].split("@")[0], listed(page)
    results = ["draw" if won == "draw" else {"A": a, "B": b}[won].split("@")[0] == player
               for a, b, won, _ in rows]
    assert [results.count(each) for each in (True, "draw", False)] == [*map(int, figure)], heading
    assert len({name for row in rows for name in row[:2]}) == 2
    page.browser.back()
    wait_until(lambda: page.text("h1") == heading)
    return rows


def follow_figures(page):
    """Gives how many there were."""
    def figures():
        links = page.run("return [...document.querySelectorAll('main a')]"
                         ".map(each => [each, each.title || each.textContent])")
        return [(link, found.groups()) for link, text in links
                if (found := re.search(FIGURE, text))]

    count = len(figures())
    for i in range(count):
        assert_opens(page, *figures()[i])
    return count


def test_each_figure_that_is_a_link_opens_the_matches_that_add_up_to_it(league, page):
    address = league.serve()
    page.open(address, "batch", batch="class")
    assert follow_figures(page) == 6
    for version, opponents in ("me@1", 1), ("me", 2), ("me@3", 2), ("me@5", 2), ("bo@1", 1):
        page.open(address, "player", batch="class", player=version)
        assert follow_figures(page) == opponents


def test_a_match_leads_to_the_versions_that_played_it_and_to_their_other_matches(league, page):
    address, pairs = league.serve(), {}
    for row in league.json("matches class"):
        names = frozenset(f"{row[f'player_{seat}']}@{row[f'version_{seat}']}" for seat in "ab")
        pairs.setdefault((names, row["tuning"]), []).append(row["number"])
    rival = frozenset({"me@2", "bo@2"})
    for names, tuning in (rival, None), (rival, 1), (frozenset({"me@1", "bo@1"}), None):
        numbers = pairs[names, tuning]
        page.open(address, "match", batch="class", number=numbers[0])
        steps = page.run("return [...document.querySelectorAll('.pairing .row a')]"
                         ".map(each => each.hash.match(/number=(\\d+)/)?.[1])")
        assert steps == [None, str(numbers[1])]
        assert set(page.texts(".pairing .player")) == names
        figure = re.findall(r"\d+", page.text(".pairing p").split("in all")[1])
        page.click("Their matches")
        assert [int(row[3].split()[0]) for row in listed(page)] == numbers
        assert re.findall(r"(\d+) (?:win|draw|loss)", page.text(".heading")) == figure
        assert sum(map(int, figure)) == len(numbers)
    page.browser.back()
    page.find(".pairing")
    page.click("me@1")
    page.find("[aria-label=Versions]")
    assert page.texts("h1 bdi") == ["me@1"]


def test_a_versions_page_has_its_own_state_and_starts_with_current_opponents(league, page):
    def fact(name):
        return dict(zip(page.texts(".facts dt"), page.texts(".facts dd"))).get(name)

    def names():
        return {name for row in listed(page) for name in row[:2]}

    address = league.serve()
    for version, state in ("me@1", "superseded"), ("me@3", "trial"), ("me@4", "broken"):
        page.open(address, "player", batch="class", player=version)
        assert (fact("Place"), fact("State")) == (None, state)
        assert ("Rating over time" in page.texts("h2")) == (state == "superseded")
        own = page.text(f"[aria-label=Versions] tr[data-key='{version}'] td:nth-child(4)")
        assert (fact("Wins–draws–losses") or "–") == own
        assert len(listed(page)) == sum(map(int, re.findall(r"\d+", own)))

    page.open(address, "player", batch="class", player="me")
    assert fact("Place").endswith(" of 3") and names() == {"me@2", "bo@2", "rock@1"}
    assert len(listed(page)) == sum(map(int, fact("Wins–draws–losses").split("–")))
    first, second = (row[0] for row in league.sql(
        "SELECT min(matches) FROM rating_history WHERE player = 'me' GROUP BY version"))
    assert f"@1 after {first} matches, @2 after {second} matches" in page.text()
    page.find("[name=history]").click()
    wait_until(lambda: {"me@1", "me@3", "bo@1"} < names())

    page.open(address, "matches", batch="class", player="me@3", opponent="bo@2")
    assert [Select(page.find(f"[name={name}]")).first_selected_option.text
            for name in ("player", "opponent")] == ["me@3", "bo@2"]


def test_a_report_keeps_versions_apart(league, page):
    report = write_report(league, "class")
    page.open(report)
    assert follow_figures(page) == 6
    links = page.run("return [...document.querySelectorAll('a.player')].map(a => a.textContent)")
    assert {each for each in links if "@" in each} == {"me@2", "bo@2", "rock@1"}
    page.open(report, "player", batch="class", player="me")
    assert {name for row in listed(page) for name in row[:2]} == {"me@2", "bo@2", "rock@1"}
    assert follow_figures(page) == 2 and len(page.all("[aria-label=Opponents] a.player")) == 2


def test_an_entrants_old_match_leads_to_the_version_that_played_it(league, page):
    entrant = league.contest.serve().invite("me")
    sign_in(page, entrant)
    number = league.json("matches class --player me@1")[0]["number"]
    page.run("location.hash = arguments[0]", f"#/match?number={number}")
    page.find(".pairing")
    page.click("me@1")
    assert Select(page.find("[name=version]")).first_selected_option.text == "1 (superseded)"


def test_an_entrant_who_is_alone_has_no_place(sandbox, site, page):
    contest = Contest(site, "").serve(PLAY)
    entrant = contest.invite("me")
    said = site.tourney("submit class --wait", site.write("me", MIXER, executable=True)).stdout
    assert "me@1: current; 0 wins" in said
    sign_in(page, entrant)
    assert page.texts("[aria-label=Summary] dd")[:2] == ["–", "Version 1"]


def test_matches_under_an_earlier_referee_are_listed_only_on_request(sandbox, site, page):
    referee = write_referee(site, "ask 0 go; ask 1 go; echo '###End 0 1'")
    Contest(site, f"--referee {referee}")
    for name in "ana", "bo":
        site.tourney("submit class", site.write(name, steady(name), executable=True))
    site.drain(PLAY)
    site.tourney("set class --referee", write_referee(site, "ask 0 a; ask 1 b; echo '###End 01'"))
    site.drain(PLAY)
    address = site.serve()
    page.open(address, "player", batch="class", player="ana")
    assert follow_figures(page) == 1
    page.open(address, "match", batch="class", number=site.one("SELECT min(number) FROM matches"))
    page.click("Their matches")
    assert len(listed(page)) == 4


def test_a_phone_shows_each_trials_arguments_and_the_links_to_compare(league, page):
    address = league.serve()
    with page.phone(320):
        page.open(address, "batch", batch="class")
        row = page.find("[aria-label=Trials] tr[data-key='me@3']")
        assert "3" in row.text.splitlines() and "with @2" in row.text
        assert fits(page)
        page.open(address, "player", batch="class", player="me")
        assert page.find("[aria-label=Opponents] tbody").text.count("Compare") == 2
        assert page.run("return [...document.querySelectorAll('.scroll')]"
                        ".filter(each => each.scrollWidth > each.clientWidth).length") == 0
