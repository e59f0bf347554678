"""The daemon in ordinary running, and beside other users of its database."""

import contextlib
import os
import pty
import re
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import BUILD, EXAMPLES, wait_until

ENDLESS_BATCH = "enqueue shuffles --games 1e12 --batch huge"
ONE_DEAL = "INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('mine', '1 2', '3 4');"


def test_rows_do_not_depend_on_workers_or_kernel(make_site):
    sites = [make_site() for _ in range(3)]
    for site in sites:
        site.enqueue_a_bit_of_everything()
    sites[0].drain("--workers 1")
    sites[1].drain("--workers 2")
    assert "portable kernel" in \
        sites[2].drain("--workers 5", env={"TOURNEY_KERNEL": "portable"}).stderr
    sites[0].assert_sound()
    assert sites[0].sql("SELECT DISTINCT state FROM batches") == [("done",)]
    expected = sites[0].results()
    sites[1].assert_same_results(expected)
    sites[2].assert_same_results(expected)


def test_the_stock_shell_enqueues_and_reads(site):
    site.daemon()
    site.write("deals.csv", "2 4 1 2 5 6,3 1 3 5 6 4,good\n1,2 3,bad\n")
    insert = ("INSERT INTO enqueue_deals (batch, hand_a, hand_b, label)"
              " SELECT 'mine', a, b, label FROM incoming")
    imported = site.shell(".timeout 9000\nCREATE TEMP TABLE incoming (a, b, label);\n"
                          ".import --csv deals.csv incoming\n"
                          f"{insert} WHERE label = 'good';\n{insert};")
    assert "unequal hands" in imported.stderr
    site.tourney("wait mine")
    assert site.shell(".timeout 9000\nSELECT label, winner, moves FROM card_games").stdout == \
        "good|A|49\n"


def test_the_log_has_a_timestamped_line_for_each_event(site):
    site.tourney("enqueue deals --batch good", EXAMPLES / "deals")
    site.sql("INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('good', '1A', '2')")
    site.tourney("enqueue tournament --players rock,nobody --batch bad")
    log = site.drain(status=1).stderr
    assert all(re.match(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ \S", line) for line in log.splitlines())
    for event in ("started 'good'", "finished 'good'", "failed deal 3 of 'good'", "failed 'bad'"):
        assert log.count(event) == 1
    assert "\r" not in log
    site.drain()


def test_the_progress_bar_is_for_terminals_only(site):
    site.daemon()
    assert "%" not in site.tourney("enqueue shuffles --games 1000 --wait").stderr
    ours, theirs = pty.openpty()
    subprocess.run([BUILD / "tourney", "wait", "shuffles-1"], cwd=site.folder, env=site.env,
                   stderr=theirs, check=True)
    assert b"#### 100%  shuffles-1" in os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)


def test_a_small_batch_does_not_wait_for_a_huge_one(site):
    site.tourney(ENDLESS_BATCH)
    site.daemon("--workers 1")
    site.wait_for_progress("huge")
    site.tourney("enqueue shuffles --games 1000 --wait")
    site.wait_for_progress("huge")
    assert site.state("huge") == "running"


def test_a_higher_priority_goes_first(site):
    site.tourney("enqueue shuffles --games 10 --batch low --priority -1")
    site.tourney(ENDLESS_BATCH)
    site.daemon()
    for _ in range(5):
        site.wait_for_progress("huge")
    assert site.state("low") == "queued"
    site.tourney("cancel huge")
    site.tourney("wait low")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly(site, how):
    site.tourney(ENDLESS_BATCH)
    daemon = site.daemon()
    site.wait_for_progress("huge")
    assert daemon.stop(how) == 0
    assert not (site.folder / "tourney.db-wal").exists()
    site.assert_sound()


@pytest.mark.lengthy
def test_other_writers_get_in_under_full_load(site):
    site.tourney(ENDLESS_BATCH)
    site.write("big.csv", "hand_a,hand_b\n" + "1 2,3 4\n" * 200000)
    site.daemon()
    site.wait_for_progress("huge")
    bulk = site.start("tourney", "enqueue deals big.csv --batch mine")
    for _ in range(25):
        assert site.shell(".timeout 2000\n" + ONE_DEAL).stderr == ""
        site.tourney("status")
    assert bulk.wait() == 0
    site.tourney("cancel huge")
    site.tourney("wait mine")
    assert site.sql("SELECT count(*), max(number) FROM card_games WHERE batch = 'mine'") == \
        [(200025, 200025)]


def test_everything_outlasts_a_users_open_transaction(site):
    site.tourney(ENDLESS_BATCH)
    daemon = site.daemon()
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        enqueue = site.start("tourney", "enqueue shuffles --games 5 --wait")
        site.tourney("stats")
        enqueue.wait_for_log("waiting for another program")
        daemon.wait_for_log("another program has a transaction open")
        user.execute("COMMIT")
    assert enqueue.wait() == 0
    site.wait_for_progress("huge")


def test_an_open_reader_does_not_stop_play_and_the_wal_shrinks_after(site):
    wal = site.folder / "tourney.db-wal"
    site.daemon()
    with contextlib.closing(site.connect()) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM batches").fetchall()
        site.tourney("enqueue tournament --players rock,cycle --repeat 25000 --wait")
        assert wal.stat().st_size > 25_000_000
    wait_until(lambda: wal.stat().st_size < 1_000_000)


def test_first_opens_at_once_all_succeed(site):
    for attempt in range(5):
        line = f"enqueue shuffles --games 1 --db {attempt}.db"
        with ThreadPoolExecutor() as pool:
            names = sorted(done.stdout for done in pool.map(site.tourney, [line] * 4))
        assert names == [f"shuffles-{n}\n" for n in (1, 2, 3, 4)]


def test_a_second_daemon_is_told_the_pid_of_the_first(site):
    first = site.daemon()
    (site.folder / "link.db").symlink_to("tourney.db")
    for path in ("tourney.db", "link.db"):
        assert f"pid {first.pid}" in site.drain(f"--db {path}", status=1).stderr
    first.kill()
    site.drain()


def test_hundreds_of_batches_take_turns(site):
    site.tourney(ENDLESS_BATCH + " --keep summary")
    site.sql("WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 300)"
             " INSERT INTO enqueue_all_deals (batch, deck) SELECT n, '3x2' FROM up")
    daemon = site.daemon()
    wait_until(lambda: daemon.log.count("finished") == 300)
    assert daemon.log.count("started") == 301
    assert site.one("SELECT count(*) FROM batch_stats WHERE games = 90 AND wins_a = 24") == 300


@pytest.mark.parametrize("kind, cause", [
    ("text", "not a Tourney database"), ("foreign", "not a Tourney database"),
    ("newer", "written by a newer Tourney")])
def test_someone_elses_file_is_refused_untouched(site, kind, cause):
    if kind == "text":
        site.db.write_text("notes\n" * 100)
    elif kind == "foreign":
        with contextlib.closing(sqlite3.connect(site.db)) as connection:
            connection.execute("CREATE TABLE notes (text)")
    else:
        site.tourney("init")
        site.sql("PRAGMA user_version = 999")
    before = site.db.read_bytes()
    for done in (site.drain(status=1), site.tourney("init", status=1),
                 site.tourney("status", status=1)):
        assert cause in done.stderr
    assert site.db.read_bytes() == before and list(site.folder.iterdir()) == [site.db]


def test_an_idle_daemon_takes_no_write_lock(site):
    site.tourney("init")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        assert "waiting" not in site.drain().stderr


def test_it_has_no_more_workers_than_a_cgroups_quota_pays_for(site, sandbox):
    quota = site.write("cpu.max", "50000 100000\n")
    said = subprocess.run([*"bwrap --dev-bind / / --tmpfs /sys/fs/cgroup --ro-bind".split(), quota,
                           "/sys/fs/cgroup/cpu.max", BUILD / "tourneyd", "--drain"],
                          cwd=site.folder, env=site.env, capture_output=True, text=True).stderr
    assert "with 1 worker " in said
