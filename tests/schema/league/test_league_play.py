"""What a daemon plays of a league, and what it does not."""

from collections import Counter

import pytest
from leagues import PLAY, League, dicey, holding, running, steady

from harness import wait_until

PAPER = steady("paper")


def hold_a_match(site, league):
    """Has ana pass her check and then hang. Returns a test of whether she is still running."""
    word = str(site.folder)
    league.submit("ana", holding(word))
    site.daemon(PLAY)
    wait_until(lambda: running(word))
    return lambda: running(word)


def test_stored_code_waits_for_a_daemon_that_may_run_it(site):
    league = League(site)
    assert "--run-submissions" in league.submit("ana", PAPER).stderr
    site.tourney("enqueue shuffles --batch other --games 10")
    assert "--run-submissions" in site.drain(status=1).stderr
    assert site.state("other") == "done"
    site.daemon().wait_for_log("'class' waits")
    wait_until(lambda: "--run-submissions" in site.tourney("status").stdout)
    assert "start it again with --run-submissions" in league.submit("bo", PAPER).stderr
    assert league.states("ana") == league.states("bo") == ["pending"]


def test_stored_code_runs_in_the_sandbox_unasked(sandbox, site):
    league = League(site)
    league.submit("ana", f"#!/bin/sh\ntouch '{site.folder}/out'\n"
                  f"[ -e '{site.db}' ] && exit\n{PAPER}")
    league.play()
    assert league.states("ana") == ["current"]
    assert not (site.folder / "out").exists()


def test_a_new_version_costs_one_pairing_for_each_opponent(sandbox, site):
    league = League(site, "rock,random,cycle", repeat=3)
    league.submit("ana", dicey(1))
    league.submit("bo", dicey(2))
    league.play()
    before = league.matches()
    league.submit("ana", dicey(3))
    league.play()
    assert league.matches()[:len(before)] == before
    new = site.sql("SELECT stage, iif(player_a = 'ana', player_b, player_a) FROM matches"
                   " WHERE number > ? ORDER BY number", before[-1][1])
    assert Counter(name for _, name in new) == dict.fromkeys(["rock", "random", "cycle", "bo"], 3)
    assert [lap for lap, _ in new] == [1] * 4 + [2] * 4 + [3] * 4
    assert league.states("ana") == ["superseded", "current"]

    seeds = [log[-1] for log in league.logs()]
    assert len(set(seeds)) == len(seeds) == 3 * (4 + 4 + 5)

    site.tourney("promote class ana@1")
    league.assert_caught_up()
    assert len(league.matches()) == len(before) + len(new)


def test_a_trial_is_in_no_table_until_it_is_promoted(sandbox, site):
    league = League(site, "rock,scissors")
    league.submit("ana", steady("rock"))
    league.play()
    table = league.table()
    league.submit("ana", PAPER, "--trial")
    league.play()
    assert league.table() == table
    site.tourney("promote class ana@2")
    league.assert_caught_up()
    assert site.sql("SELECT version, wins, losses FROM standings WHERE player = 'ana'") == [
        (2, 2, 2)]


def test_the_table_says_who_has_matches_to_come(site):
    league = League(site, "rock,paper,cycle")
    league.play()
    site.tourney("withdraw class cycle")
    site.tourney("extend class --repeat 3")
    league.play()
    site.tourney("promote class cycle")
    assert site.sql("SELECT player, played, to_come FROM standings ORDER BY player") == [
        ("cycle", 4, 6), ("paper", 7, 3), ("rock", 7, 3)]


@pytest.mark.parametrize("change", ["submit class ana.sh", "withdraw class ana"])
def test_work_stops_for_a_version_that_leaves(sandbox, site, change):
    league = League(site, "paper")
    is_playing = hold_a_match(site, league)
    site.write("ana.sh", PAPER)
    site.tourney(change)
    site.tourney("wait class")
    wait_until(lambda: not is_playing())
    league.assert_caught_up()
    assert site.sql("SELECT * FROM matches WHERE version_a = 1 AND version_b = 1") == []


@pytest.mark.parametrize("command", ["pause", "cancel", "delete"])
def test_work_stops_with_the_league(sandbox, site, command):
    is_playing = hold_a_match(site, League(site, "paper"))
    site.tourney(f"{command} class")
    wait_until(lambda: not is_playing())


def test_a_paused_league_takes_submissions_and_stays_paused(sandbox, site):
    league = League(site)
    site.tourney("pause class")
    assert "'tourney resume'" in league.submit("ana", PAPER).stderr
    league.play()
    assert league.states("ana") == ["pending"]
    site.tourney("resume class")
    league.play()
    assert len(league.matches()) == 6


@pytest.mark.parametrize("command, matches", [("resume class", 12),
                                              ("extend class --repeat 1", 18)])
def test_a_cancelled_league_stays_so_until_it_is_asked_to_play(sandbox, site, command, matches):
    league = League(site, "rock,random,cycle")
    league.submit("ana", PAPER)
    site.tourney("cancel class")
    assert "is cancelled; 'tourney resume'" in league.submit("bo", PAPER).stderr
    for change in "submit class markov", "withdraw class markov", "withdraw class rock", \
            "withdraw class cycle", "promote class cycle", "resume *":
        site.tourney(change)
    league.play()
    assert (site.state("class"), league.matches()) == ("cancelled", [])
    site.tourney(command)
    league.play()
    league.assert_caught_up()
    assert len(league.matches()) == matches


def test_a_league_that_has_caught_up_can_be_closed(site):
    league = League(site)
    league.play()
    site.tourney("cancel *")
    assert site.state("class") == "done"
    site.tourney("cancel class")
    league.submit("ana", PAPER)
    assert site.state("class") == "cancelled"


def test_a_program_is_stored_once_and_goes_with_its_last_league(site):
    League(site).submit("ana", PAPER)
    site.tourney("enqueue tournament --schedule league --batch other")
    site.tourney("submit other handins/ana")
    count = "SELECT (SELECT count(*) FROM _program_file), (SELECT count(*) FROM _check)"
    assert site.sql(count) == [(1, 2)]
    site.tourney("delete class")
    site.tourney("source other ana --out ana")
    assert (site.folder / "ana/ana").read_text() == PAPER
    site.tourney("delete other")
    assert site.sql(count) == [(0, 0)]


def test_a_league_may_start_empty_and_by_sql(sandbox, site):
    site.tourney("enqueue shuffles --games 1")
    site.sql("INSERT INTO enqueue_tournament (batch, schedule, rounds, repeat)"
             " VALUES ('class', 'league', 5, 1)")
    assert site.state("class") == "done"
    site.tourney("standings class")
    site.tourney("submit class", site.write("ana.sh", PAPER), site.write("bo.sh", steady("rock")))
    site.drain(PLAY)
    assert site.sql("SELECT player, wins FROM standings ORDER BY rank") == [("ana", 1), ("bo", 0)]


def test_unequal_numbers_of_matches_are_ranked_by_share_of_points(site):
    site.tourney("enqueue tournament --batch cup --game rpsls --schedule gauntlet"
                 " --players rock,paper,scissors,lizard")
    site.drain()
    assert [row["player"] for row in site.json("standings cup")][:2] == ["paper", "rock"]


def test_without_a_sandbox_the_league_fails_and_no_version_is_blamed(site):
    league = League(site)
    league.submit("ana", PAPER)
    site.drain(PLAY, status=1, env={"PATH": str(site.folder)})
    assert "bubblewrap" in site.one("SELECT error FROM batches")
    assert league.states("ana") == ["pending"]


def test_a_paused_leagues_total_follows_its_changes(site):
    League(site, "rock,paper,cycle")
    site.tourney("pause class")
    for change, total in [("extend class --repeat 1", 9), ("extend class --repeat 2", 15),
                          ("withdraw class cycle", 5), ("promote class cycle", 15)]:
        site.tourney(change)
        assert site.sql("SELECT state, total FROM batches") == [("paused", total)]
    site.tourney("resume class")
    site.drain()
    assert site.one("SELECT count(*) FROM matches") == 15
