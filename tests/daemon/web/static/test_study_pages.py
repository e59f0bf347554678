"""The overview, a sweep's plots, and two batches overlaid."""

import itertools
import math
import re
import shlex

import pytest
from selenium.webdriver.support.select import Select

from harness import wait_until
from steps import write_report

LEAD = "[aria-label='A’s lead']"


def numbers(page, selector):
    return [float(re.sub("[,%]", "", each).replace("−", "-")) for each in page.texts(selector)]


def dots(page, panel):
    """The middle of each, in pixels."""
    return page.run("return [...document.querySelectorAll(arguments[0])]"
                    ".map(each => each.getBoundingClientRect())"
                    ".map(box => [box.x + box.width / 2, box.y + box.height / 2])", f"{panel} .dot")


def test_the_empty_overview_s_command_fills_the_daemon_s_own_database(site, page):
    page.open(site.serve("--db " + shlex.quote("Ana's $cup.db")))
    command = page.text("pre").splitlines()[0]
    site.tourney(command.removeprefix("tourney "))
    page.wait_for("shuffles-1")
    assert not site.db.exists()


def test_the_overview_is_searched_and_paged(site, page):
    address = site.serve()
    site.sql("INSERT INTO enqueue_shuffles (batch, games)"
             " SELECT iif(n <= 60, 'b', 'many/') || n, 1 FROM _ordinal WHERE n <= 130")
    site.tourney("wait")
    page.open(address)
    assert page.texts("h3 a")[:2] == ["many", "b60"]
    page.click("Next")
    page.wait_for("51 to 61 of 61")
    page.find("[name=search]").send_keys("12")
    wait_until(lambda: page.texts("h3 a") == ["many", "b12"])
    page.click("11 batches")
    page.wait_for("many/112")


@pytest.mark.parametrize("saved", [False, True], ids=["served", "report"])
def test_a_sweep_is_plotted_and_two_of_its_decks_are_overlaid(site, page, saved):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 4..6x2..4 --games 300 --seed 1 --batch s --wait")
    rows = site.json("stats", "s/*")
    page.open(write_report(site) if saved else address)
    page.click("s")
    page.wait_for("a sweep of 8 decks")
    assert page.texts(".legend label") == [f"{n} copies of each rank" for n in (2, 3, 4)]
    assert sorted(page.texts(f"{LEAD} .dot")) == sorted(
        f"{row['deck']}: {round(100 * row['lead'], 3):+g}".replace("-", "−") for row in rows)
    assert page.column("Decks", 4) == [
        "{:+.3f}{:+.3f} to {:+.3f}".format(
            *(100 * row[each] for each in ("lead", "low_lead", "high_lead"))).replace("-", "−")
        for row in rows]
    for order in ("lead", "draws", "length"):
        Select(page.find("[name=sort]")).select_by_value(order)
        decks = [row["deck"] for row in site.json(f"stats s/* --sort {order}")]
        wait_until(lambda: page.texts("td.deck a") == decks)

    with page.phone(390):
        page.find("td a[href*='overlay?batch=s%2F4x2']").click()
    page.click("s/6x4")
    page.wait_for("s/4x2 minus s/6x4")
    assert len(page.all(".area")) == 2
    printed = site.tourney("stats s/4x2 s/6x4").stdout.split("minus")[1]
    shown = page.text("[aria-label=Differences] td:nth-child(n+4)").replace("−", "-")
    assert list(map(float, shown.replace("to", "").split())) == [
        float(each) for each in re.findall(r"[+-]\d+\.\d+", printed)]
    assert page.text("[aria-label=Differences] .note") in printed


def test_decks_that_are_no_grid_are_plotted_in_a_row(site, page):
    address = site.serve()
    site.tourney("enqueue all-deals --game beggar --deck J:2,N:6 --deck J:2,N:8 --batch s --wait")
    page.open(address, "sweep", group="s")
    assert page.texts("[aria-label=Length] .x") == ["J:2,N:6", "J:2,N:8"]
    assert all("exactly" in each for each in page.column("Decks", 4))
    assert all(each.endswith("exact") for each in page.column("Decks", 5))


def test_the_fairest_deck_is_plotted_nearest_to_zero_beside_draws_and_the_limit(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 4..13x4 --games 1e4 --max-moves 300 --seed 1 --batch s"
                 " --wait")
    page.open(address, "sweep", group="s")
    zero = page.run("return arguments[0].getBoundingClientRect().y", page.find(f"{LEAD} .zero"))
    distances = [abs(y - zero) for _, y in dots(page, LEAD)]
    assert page.texts(f"{LEAD} .dot")[distances.index(min(distances))] == "9x4: +0.39"
    assert page.texts("[aria-label=Draws] .dot")[5] == "9x4: 38.47%"
    assert "move limit 300" in page.text(".heading") and page.all("[aria-label=Length] .cursor")
    assert numbers(page, f"{LEAD} .x") == list(range(4, 14))
    page.click("9x4")
    page.wait_for("A’s lead over B: +0.390 points (−1.147 to +1.927)")


def test_no_dot_is_hidden_and_a_line_that_is_off_stays_off_and_frees_the_axis(site, page):
    address = site.serve()
    site.tourney("enqueue shuffles --deck 4..13x2..4 --games 1e4 --seed 1 --batch s --wait")
    with page.phone(390):
        page.open(address, "sweep", group="s")
        for panel in (LEAD, "[aria-label=Draws]", "[aria-label=Length]"):
            pairs = itertools.combinations(dots(page, panel), 2)
            assert min(itertools.starmap(math.dist, pairs)) > 5
    assert numbers(page, f"{LEAD} .y")[0] < -35
    page.find(".switch input").click()
    wait_until(lambda: len(page.all(f"{LEAD} .dot")) == 15)
    page.open(page.browser.current_url)
    assert [box.is_selected() for box in page.all(".switch input")] == [False, True, True]
    assert numbers(page, f"{LEAD} .y")[0] > -10
    for box in page.all(".switch input")[1:]:
        box.click()
    page.wait_for("Nothing to plot")


def test_each_game_and_each_move_limit_has_its_own_line(site, page):
    address = site.serve()
    for options in ("--deck 11..13x4 --batch s", "--game beggar --deck 13x4 --batch s/beggar",
                    "--deck 13x4 --max-moves 500 --batch s/short"):
        site.tourney(f"enqueue shuffles --games 20 --wait {options}")
    page.open(address, "sweep", group="s")
    assert page.texts(".switch") == [
        f"{game}, 4 copies of each rank, {limit}" for game, limit in
        (("joc", "no move limit"), ("beggar", "no move limit"), ("joc", "move limit 500"))]
    assert [len(page.all(f"{LEAD} .series-{line} .dot")) for line in range(3)] == [3, 1, 1]


def test_an_axis_is_labelled_at_both_ends_and_truly_at_any_scale(site, page):
    page.open(site.serve())
    cases = [[low, low + span] for low in (0, -0.37, 1, 99.21, 100, 12345.6, 1e6, 3e9)
             for span in (0, 0.004, 0.3, 1, 2.5, 17, 595, 7e4)]
    axes = page.run("return arguments[0].map(values => fineAxis(values, briefly))", cases)
    for (low, high), axis in zip(cases, axes):
        places, texts = zip(*axis["yLabels"])
        assert [places[0], places[-1]] == axis["y"] and 2 <= len(places) <= 8
        assert places[0] <= low + 1e-6 and high - 1e-6 <= places[-1]
        assert len(set(texts)) == len(texts)
        powers = str.maketrans({",": "", "K": "e3", "M": "e6", "B": "e9"})
        assert [float(text.translate(powers)) for text in texts] == pytest.approx(places, rel=1e-13)


def test_only_a_sweep_s_table_is_paged_and_no_page_is_empty(site, page):
    site.tourney("enqueue shuffles --deck 1..402x2 --games 2 --max-moves 9 --seed 1 --batch s")
    address = site.serve()
    site.tourney("wait")
    decks = [row["deck"] for row in site.json("stats s/* --sort length")]
    page.open(address, "sweep", group="s", sort="length")
    page.click("Next")
    page.wait_for("401 to 402 of 402")
    assert "a sweep of 402 decks" in page.text() and len(page.all(f"{LEAD} .dot")) == 402
    assert page.texts("td.deck a") == decks[400:]
    assert numbers(page, f"{LEAD} .x") == [1, 100, 200, 300, 402]
    site.tourney("delete s/1x2 s/2x2")
    page.click("Previous")
    page.wait_for("a sweep of 400 decks")
    assert page.texts("main button") == []
    page.open(f"{address}#/?group=s&after=350")
    page.wait_for("351 to 400 of 400")
    assert page.texts("button[aria-disabled=true]") == ["Next"]
