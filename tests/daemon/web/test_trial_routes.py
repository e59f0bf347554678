"""A league's trials and tunings, held to the commands and the views."""

import pytest

from test_http import Server, answers_in
from tuned import PLAY, begin_tuning, open_league


@pytest.fixture
def league(site):
    open_league(site)
    return site


def test_a_batch_with_no_trials_has_empty_lists(league):
    league.tourney("enqueue shuffles --games 1 --batch cards")
    server = Server(league)
    for batch in ("class", "cards"):
        assert server.get("trials", batch=batch) == dict(trials=[], left_out=0, note=None,
                                                         tunings=[])
    server.get("trials", 404, batch="absent")


def test_the_route_gives_what_the_commands_print(league):
    league.tourney("submit class me --trial --args 3")
    begin_tuning(league, "{0,5,20}")
    league.drain(PLAY)
    answer = Server(league).get("trials", batch="class")
    assert answer["trials"] == league.json("standings class --trials")
    assert len(answer["trials"]) == 5 and answer["left_out"] == 0
    assert answer["note"] == league.tourney("standings class --trials").stdout.splitlines()[-1]
    [tuning] = answer["tunings"]
    again = "tune class me --args {0,5,20}"
    assert tuning.pop("rows") == league.json(again)
    assert league.tourney(again).stdout.replace("\n", " ").endswith(tuning.pop("verdict") + " ")
    assert [tuning] == league.json("sql", "SELECT * FROM tunings")


def test_many_trials_are_cut_short_and_crowd_out_no_other_version(league):
    for last in range(1, 7):
        begin_tuning(league, f"{{0,{last}}}")
        league.tourney("withdraw class me --trials")
        league.drain(PLAY)
    begin_tuning(league, "{1..990}")
    server = Server(league)
    answer = server.get("trials", batch="class")
    assert (len(answer["trials"]), answer["left_out"]) == (101, 890)
    assert [(each["tuning"], each["trials"], len(each["rows"])) for each in answer["tunings"]] == [
        (7, 990, 30), (6, 2, 2), (5, 2, 2), (4, 2, 2), (3, 2, 2)]
    assert [row["player"] for row in server.get("batch", batch="class")["submissions"]] == [
        "me", "rock", "random"]
    versions = [row["version"] for row in server.get("player", batch="class", player="me@20")[
        "versions"]]
    assert versions == [*range(1003, 955, -1), 20, 1]


def test_only_the_organiser_sees_another_players_arguments(site):
    contest = open_league(site)
    site.tourney("submit class me --as ana --args '4 own'")
    site.tourney("submit class me --trial --args '3 secret-trial'")
    site.drain(PLAY)
    begin_tuning(site, "{0,20} secret-pattern")
    site.drain(PLAY)
    site.tourney("report class --out all.html")
    assert [each["answer"] for each in answers_in(site.folder / "all.html")
            if each["route"] == "/api/trials"] == [Server(site).get("trials", batch="class")]
    assert "0 secret-pattern" in (site.folder / "all.html").read_text()
    site.tourney("report class --player ana --out ana.html")
    assert "secret-" not in (site.folder / "ana.html").read_text()

    assert site.processes[-1].stop() == 0
    ana = contest.serve().invite("ana")
    number = site.one("SELECT min(number) FROM matches WHERE tuning AND player_a = 'ana'")
    seen = [ana.get("match", number=number),
            *map(ana.get, ("me", "standings", "results", "matches"))]
    assert seen[0]["tuning"] == 1 and "4 own" in str(seen) and "secret-" not in str(seen)
    assert ana.send("GET", "/api/trials?batch=class").status == 404
