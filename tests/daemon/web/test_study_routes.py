"""The routes about several batches, held to the commands."""

import json
import math
import shlex
import statistics

import pytest

from harness import wait_until
from test_http import Server, answers_in


@pytest.fixture
def server(site):
    return Server(site)


def names(overview):
    return [entry["group"] or entry["newest"]["batch"] for entry in overview["entries"]]


def test_the_overview_groups_by_the_last_slash_and_searches_by_name(site, server):
    for name in ["a/b/1", "a/b/2", "a/1", "a/2", "a", "lone/1", "/x", "/y", "é%/1", "é%/é"]:
        site.tourney("enqueue shuffles --games 2 --wait --batch", name)
    site.tourney("enqueue tournament --players rock,paper --repeat 1e9 --batch a/cup")
    site.tourney("cancel a/cup")
    overview = server.get("overview")
    assert names(overview) == ["a", "é%", "/y", "/x", "lone/1", "a", "a/b"]
    assert [overview["entries"][0][each] for each in ("section", "batches", "decks", "finished")] \
        == ["stopped", 3, 2, 2]
    assert names(server.get("overview", group="a")) == ["a/cup", "a/2", "a/1"]
    assert names(server.get("overview", search="A/B")) == ["a/b"]
    assert names(server.get("overview", search="%/é")) == ["é%/é"]
    assert names(server.get("overview", search="a/", cards=1)) == ["a/2", "a/1", "a/b/2", "a/b/1"]


def test_the_overview_pages_through_every_batch_once(site, server):
    site.sql("INSERT INTO enqueue_shuffles (batch, games) SELECT 'b' || n, 1 FROM _ordinal"
             " WHERE n <= 120")
    site.tourney("wait")
    pages = [server.get("overview", after=after) for after in (0, 50, 100)]
    assert sum(map(names, pages), []) == [f"b{n}" for n in range(120, 0, -1)]
    assert pages[0]["totals"] == {"batches": 120, "results": 120, "entries": 120}
    assert shlex.split(pages[0]["db_word"]) == [str(site.db.resolve())]


def test_a_sweep_gives_the_rows_of_stats_with_an_interval_for_the_mean(site, server):
    site.tourney("enqueue shuffles --deck 2..12x2 --deck 2..12x4 --games 400 --batch s --wait")
    first, second = (server.get("sweep", group="s", after=after) for after in (0, 20))
    assert (first["next"], second["next"]) == (20, None)
    decks, rows = first["decks"] + second["decks"], site.json("stats", "s/*")
    assert [(deck["deck"], deck["low_a"]) for deck in decks] == [
        (row["deck"], row["low_a"]) for row in rows]
    moves = [each for each, in site.sql("SELECT moves FROM card_games WHERE batch = 's/12x4'")]
    assert decks[-1]["high_mean"] - decks[-1]["low_mean"] == pytest.approx(
        2 * 1.96 * statistics.stdev(moves) / math.sqrt(400), rel=0.01)


@pytest.mark.parametrize("decks, following", [(19, None), (20, None), (21, 20)])
def test_a_sweep_has_a_next_page_only_if_a_deck_is_on_it(site, server, decks, following):
    site.tourney(f"enqueue shuffles --deck 1..{decks}x2 --games 1 --batch s")
    assert server.get("sweep", group="s")["next"] == following


def test_a_group_has_a_state_and_a_time_for_all_that_it_has_left(site, server):
    def group():
        return server.get("overview")["entries"][0]
    site.tourney("enqueue shuffles --deck 4..6x4 --games 1e12 --keep summary --batch s")
    site.tourney("pause s/6x4")
    entry = wait_until(lambda: (each := group())["rate"] and each)
    assert entry["state"] == "running" and entry["waiting_for"] is None
    assert entry["seconds_left"] * entry["rate"] == pytest.approx(2e12, rel=0.01)
    site.tourney("enqueue shuffles --deck 4x2 --until-moves 1e9 --keep summary --batch s/hunt")
    assert wait_until(lambda: (each := group())["rate"] and each)["seconds_left"] is None
    for command, state in (("pause", "paused"), ("cancel", "cancelled")):
        site.tourney(f"{command} s/*")
        assert [group()[each] for each in ("state", "rate", "seconds_left")] == [state, None, None]


def test_an_overlay_has_one_set_of_bins_and_only_takes_card_batches(site, server):
    site.tourney("enqueue shuffles --deck 4x2 --deck 9x4 --games 300 --batch s --wait")
    sides = server.get("overlay", batch="s/4x2", other="s/9x4")["sides"]
    one, other = ([each["from_moves"] for each in side["histogram"]] for side in sides)
    assert one == other
    assert [sum(each["games"] for each in side["histogram"]) for side in sides] == [300, 300]
    site.tourney("enqueue tournament --players rock,paper --batch t")
    assert "no card games" in server.get("overlay", 404, batch="s/4x2", other="t")["error"]
    assert "other" in server.get("overlay", 400, batch="s/4x2")["error"]


def test_a_report_tells_nothing_of_other_batches_or_of_the_database_s_path(site):
    site.tourney("enqueue shuffles --deck 3..5x2 --games 5 --batch s --play")
    site.tourney("report s/3x2 s/4x2 --out r.html")
    answers = str(answers_in(site.folder / "r.html"))
    assert "s/4x2" in answers and "5x2" not in answers and str(site.folder) not in answers


def test_a_report_gives_the_lead_where_scripts_do_not_run(site):
    site.tourney("enqueue shuffles --deck 9x4 --games 1e4 --max-moves 300 --seed 1 --play")
    site.tourney("report --out r.html")
    plain = (site.folder / "r.html").read_text().split('<div id="plain">')[1].split("</div>")[0]
    row, = site.json("stats")
    assert all(f">{row[each]:.3%}<" in plain for each in ("lead", "low_lead", "high_lead"))


def test_the_replays_of_a_sweeps_report_share_two_megabytes(site):
    site.tourney("enqueue shuffles --deck 9..13x4 --games 2000 --seed 1 --batch s")
    site.drain()
    site.tourney("report --out sweep.html")
    replays = [each for each in answers_in(site.folder / "sweep.html")
               if each["route"] == "/api/game"]
    size = sum(len(json.dumps(each["answer"], separators=",:")) for each in replays)
    assert 1_500_000 < size <= 2_000_000
    assert {(each["batch"], each["answer"]["moves"]) for each in replays} >= {
        (row["batch"], row["longest"]) for row in site.json("stats", "s/*")}
