"""A final: a tournament of a league's current versions."""

import json
import os
import sqlite3
import subprocess
import urllib.request

import pytest
from leagues import BROKEN, CLOCKS, PLAY, League, dicey, steady

from harness import BUILD, PATIENCE, wait_until
from refereeing import referee, sayers

FINAL = "enqueue tournament --batch final --from class"
SETTINGS = ("game, rounds, repeat, draw_margin, move_timeout, time_bank, match_timeout, memory,"
            " keep_stderr, referee, referee_args, seed_line, referee_timeout, rank_by,"
            " keep_transcript")
VERSIONS = ("SELECT player, version, sha256, protocol, args FROM submissions"
            " WHERE batch = ? AND state = 'current' ORDER BY 1")


def settings(site, batch):
    return site.json("sql", f"SELECT {SETTINGS} FROM batches WHERE batch = '{batch}'")[0]


def listed(site, batch="final"):
    return [name for name, in site.sql("SELECT e.name FROM _entrant e JOIN _batch b ON b.id = batch"
                                       " WHERE b.name = ? ORDER BY e.id", batch)]


def enrol(site, *players):
    for position, player in enumerate(players):
        site.sql("INSERT INTO _roster (batch, player, position, name, id, key_digest)"
                 " VALUES (1, ?1, ?2, upper(?1), '00' || ?2, 'key' || ?2)", player, position)


@pytest.fixture
def league(sandbox, site):
    """Its table is cy, a house player, and then ana and bo level."""
    league = League(site, "script:SSSSSSR")
    league.submit("cy", steady("rock"))
    league.submit("cy", steady("spock"), "--args 'a b'")
    league.submit("bo", steady("scissors") + "# bo\n")
    league.submit("ana", steady("scissors"))
    league.play()
    assert site.sql("SELECT rank, player FROM standings ORDER BY 1, 2") == [
        (1, "cy"), (2, "script:SSSSSSR"), (3, "ana"), (3, "bo")]
    return league


@pytest.mark.parametrize("schedule, matches", [("round-robin", 12), ("gauntlet", 6), ("league", 12),
                                               ("knockout", 6), ("swiss", 8)])
def test_it_plays_the_current_versions_though_the_league_is_gone(league, site, schedule, matches):
    versions = site.sql(VERSIONS, "class")
    assert "warning" not in site.tourney(f"{FINAL} --schedule {schedule}").stderr
    league.submit("cy", steady("lizard"))
    site.tourney("delete class")
    league.play()
    assert site.sql(VERSIONS, "final") == versions
    assert site.sql("SELECT state, done, total FROM batches") == [("done", matches, matches)]
    assert site.sql("SELECT player, version, losses FROM standings WHERE rank = 1") == [
        ("cy", 2, 0)]
    site.assert_sound()
    site.tourney("delete final")
    assert site.one("SELECT count(*) FROM _program_file") == 0


def test_it_has_the_leagues_settings_unless_told_and_a_new_seed(site):
    site.tourney("enqueue tournament --schedule league --batch class --players rock,paper --seed 5"
                 " --game rps --rounds 9 --repeat 3 --draw-margin 2 --memory 99 --keep-stderr 7")
    site.tourney(FINAL)
    site.sql("INSERT INTO enqueue_tournament (batch, from_league, top, rounds)"
             " VALUES ('sql', 'class', '', '')")
    assert settings(site, "final") == settings(site, "sql") == settings(site, "class")
    assert site.one("SELECT count(DISTINCT seed) FROM batches") == 3
    site.tourney("enqueue tournament --batch other --from class --game rpsls --rounds 4 --repeat 1"
                 " --draw-margin 0 --time-bank 0 --seed 5")
    assert settings(site, "other") == {**settings(site, "class"), "game": "rpsls", "rounds": 4,
                                       "repeat": 1, "draw_margin": 0, "time_bank": 0}
    site.drain()  # built-ins are no stored code


def test_it_keeps_the_referee_or_takes_a_mended_one(sandbox, site):
    sayers(site, ana=1, bo=2)
    site.tourney(f"enqueue tournament --schedule league --batch class --repeat 2 {CLOCKS} --referee"
                 f" {referee(site)} --referee-args x --rank-by score --keep-transcript 99"
                 " --referee-timeout 600000")
    site.tourney("submit class bots/ana bots/bo")
    site.drain(PLAY)
    site.tourney(FINAL)
    assert settings(site, "final") == settings(site, "class")
    assert "--game: the league has a referee" in site.refusal(f"{FINAL} --batch x --game rps")
    assert "do not apply" in site.refusal(f"{FINAL} --batch x --rounds 3")
    mended = referee(site, "ask 0; ask 1; echo '###End 01'", "mended.sh")
    said = site.tourney(f"{FINAL} --batch mended --referee {mended} --rank-by wins --play",
                        status=1)
    assert "only with --run-submissions" in said.stderr
    site.drain(PLAY)
    assert site.sql("SELECT batch, draws, mean_score FROM standings WHERE player = 'bo'"
                    " ORDER BY 1") == [("class", 0, 2), ("final", 0, 2), ("mended", 2, None)]


def test_the_top_are_entrants_in_order_with_all_who_are_tied(league, site):
    site.tourney(f"{FINAL} --batch all")
    assert listed(site, "all") == ["cy", "script:SSSSSSR", "ana", "bo"]
    assert "has 3 players, since all who are tied" in site.tourney(f"{FINAL} --top 2").stderr
    assert listed(site) == ["cy", "ana", "bo"]
    enrol(site, "bo", "ana")
    assert "tied" not in site.tourney(f"{FINAL} --batch enrolled --top 2").stderr
    assert listed(site, "enrolled") == ["ana", "bo"]


def test_the_roster_comes_without_keys_and_says_why_each_is_absent(league, site):
    league.submit("di", BROKEN)
    league.submit("ed", steady("rock"))
    league.submit("bo", steady("paper"))
    league.submit("bo", BROKEN)
    league.submit("hal", BROKEN, "--trial")
    site.tourney("withdraw class ed")
    league.play()
    league.submit("flo", steady("rock"))
    enrol(site, "ana", "bo", "cy", "di", "ed", "flo", "gus", "hal")
    site.sql("UPDATE _entrant SET wins = 0, draws = 0 WHERE name = 'bo'")
    said = site.tourney(f"{FINAL} --top 2").stderr
    assert "warning: 1 version of 'class' waits for an entry check" in said
    assert site.sql("SELECT name, id, key_digest, absence FROM _roster WHERE batch = 2"
                    " ORDER BY position") == [
        ("ANA", "000", None, None), ("BO", "001", None, "eliminated"), ("CY", "002", None, None),
        ("DI", "003", None, "broken"), ("ED", "004", None, "withdrawn"),
        ("FLO", "005", None, "pending"), ("GUS", "006", None, None), ("HAL", "007", None, None)]
    assert {row["player"]: row["state"] for row in site.json("standings final --roster")} == {
        "ana": "current", "bo": "eliminated", "cy": "current", "di": "broken", "ed": "withdrawn",
        "flo": "pending", "gus": "missing", "hal": "missing"}


def test_without_a_roster_those_who_were_cut_still_get_a_grade(league, site):
    league.submit("di", steady("rock"))
    league.submit("ed", BROKEN)
    league.play()
    site.sql("UPDATE _entrant SET wins = 0, draws = 0, losses = 1, lead = -99 WHERE name = 'di'")
    site.tourney(f"{FINAL} --top 2")
    assert {row["player"]: row["state"] for row in site.json("standings final --roster")} == {
        "ana": "current", "bo": "current", "cy": "current", "di": "eliminated", "ed": "broken"}


def test_a_league_that_is_not_done_brings_a_warning(site):
    League(site)
    assert "warning: 'class' is queued, with 0 of 2 played" in site.tourney(FINAL).stderr


def test_what_makes_no_final_is_refused(site):
    League(site)
    site.tourney("enqueue tournament --batch plain")
    site.tourney("enqueue tournament --batch lone --schedule league --players rock")
    site.tourney("split class --parts 1 --out parts")
    for options, reason in {
        "--from class --players rock,paper": "--from gives the players",
        "--from class --hands x.csv": "--from gives the players",
        "--from class --bots .": "--from gives the players",
        "--from plain": "--from: no league has that name",
        "--from nothing": "nothing",
        "--from lone --schedule league": "--from: fewer than two",
        "--from class --top 2": "--top: fewer than two entrants",
        "--from class --top 1": "--top",
        "--top 2": "--top: is for a final",
        "--from class --rank-by score": "--referee: is required",
        f"--from class --referee {referee(site)}": "--referee: the league plays a built-in game",
        "--from class --db parts/part-0001.db": "--from: it is a part",
    }.items():
        assert reason in site.refusal(f"enqueue tournament {options}"), options
    for columns, values in (("from_league", "'it'"), ("from_league", "'nothing'"),
                            ("from_league, players", "'class', 'rock,paper'")):
        with pytest.raises(sqlite3.IntegrityError, match="from_league: "):
            site.sql(f"INSERT INTO enqueue_tournament (batch, {columns}) VALUES ('it', {values})")
    assert site.one("SELECT count(*) FROM batches") == 3


def test_a_league_is_no_final_of_itself(site):
    site.tourney("init")
    with pytest.raises(sqlite3.IntegrityError, match="no league has that name"):
        site.sql("INSERT INTO enqueue_tournament (batch, from_league, schedule)"
                 " VALUES ('it', 'it', 'league')")


@pytest.mark.parametrize("schedule", ["round-robin", "league"])
def test_it_waits_for_a_daemon_that_runs_submissions(league, site, schedule):
    assert "tourneyd --run-submissions" in site.tourney(f"{FINAL} --schedule {schedule}").stderr
    assert "only with --run-submissions" in site.drain(status=1).stderr
    site.daemon()
    wait_until(lambda: site.json("status final")[0]["waiting_for"] ==
               "a daemon with --run-submissions")
    said = site.tourney(f"{FINAL} --batch other --schedule {schedule}").stderr
    assert said.count("start it again with --run-submissions") == 1
    assert site.done("final") == 0


@pytest.mark.parametrize("house", ["rock", "scissors"])  # so that ana is listed first, or second
def test_a_bot_that_the_machine_cannot_run_is_not_blamed(sandbox, site, house):
    League(site, house)
    site.tourney("submit class", site.write("ana.c", '#include <stdio.h>\nint main(void)'
                                            ' { for (;;) puts("paper"); }\n'))
    site.drain(PLAY)
    site.tourney(FINAL)
    hide = ["--ro-bind", site.write("nothing", ""), os.path.realpath("/usr/bin/cc")]
    subprocess.run(["bwrap", "--dev-bind", "/", "/", *hide, BUILD / "tourneyd", "--drain", PLAY],
                   cwd=site.folder, env=site.env, capture_output=True, timeout=PATIENCE)
    [status] = site.json("status final")
    assert status["state"] == "failed" and "cannot run 'ana'" in status["error"]
    site.tourney("resume final")
    site.drain(PLAY)
    assert site.sql("SELECT played, forfeits FROM standings WHERE batch = 'final'"
                    " AND player = 'ana'") == [(2, 0)]


def test_parts_and_a_kill_give_the_same_matches_and_no_seed_tells_another(sandbox, site):
    league = League(site, "random", repeat=4)
    league.submit("ana", dicey(1))
    league.submit("bo", dicey(2))
    league.play()
    for batch in ("whole", "split", "killed"):
        site.tourney(f"{FINAL} --batch {batch} --seed 9")
    site.tourney("split split --parts 2 --out parts")
    parts = sorted(site.folder.glob("parts/*.db"))
    site.drain(f"--db {parts[0]}", status=1)
    for part in parts:
        site.drain(f"{PLAY} --db {part}")
    site.tourney("merge", *parts)
    daemon = site.daemon(PLAY)
    wait_until(lambda: site.done("killed") > 0)
    daemon.kill()
    league.play()
    for view, columns in (("rounds", "round, move_a, move_b"), ("bot_logs", "player, stderr")):
        whole, split, killed = (sorted(site.sql(f"SELECT number, {columns} FROM {view}"
                                                " WHERE batch = ?", batch))
                                for batch in ("whole", "split", "killed"))
        assert whole and whole == split == killed
    gaps = site.sql("SELECT (b.stderr - a.stderr) & 0x7FFFFFFF FROM bot_logs a"
                    " JOIN bot_logs b USING (batch, number)"
                    " WHERE batch = 'whole' AND a.seat < b.seat")
    assert len(set(gaps)) == 4


def test_the_commands_and_the_page_read_it_and_none_changes_its_field(league, site):
    site.tourney(FINAL)
    league.play()
    site.tourney("source final cy@2 --out code")
    assert (site.folder / "code/cy").read_text() == steady("spock")
    assert "cy (A)" in site.tourney("show final 1").stdout
    assert "cy (A) thought" in site.tourney("logs final 1 --player cy@2").stdout
    assert len(site.json("matches final --player cy")) == 6
    assert "cy does better" in site.tourney("compare final cy ana").stdout
    site.tourney("report final --out all.html")
    site.tourney("report final --player cy --out cy.html")
    for line in ("submit final handins/ana", "withdraw final ana", "promote final ana@1"):
        assert "not a league" in site.refusal(line)
    address = site.serve()
    with urllib.request.urlopen(f"{address}/api/player?batch=final&player=cy") as answer:
        assert json.load(answer)["version"] == 2
