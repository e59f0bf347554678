"""The database's files deleted, replaced or restored while they are in use."""

import contextlib
import os
import shutil
import signal
import sqlite3

import pytest
from harness import wait_until

ENDLESS_BATCH = "enqueue shuffles --games 1e12 --batch huge"


@pytest.mark.parametrize("mishap", ["delete", "move over", "copy over"])
def test_losing_the_file_stops_the_daemon_and_spares_the_new_one(site, mishap):
    other = site.folder / "other.db"
    site.tourney("enqueue shuffles --games 5 --batch theirs --db other.db")
    daemon = site.daemon()
    site.tourney("enqueue shuffles --games 5 --batch ours --wait")
    if mishap == "delete":
        site.db.unlink()
    else:
        (os.replace if mishap == "move over" else shutil.copyfile)(other, site.db)
    site.tourney("init", status=None)  # perhaps before the daemon has noticed
    assert daemon.wait() == 1
    assert "deleted, moved or replaced" in daemon.log
    assert len(list(site.folder.glob("tourney.db-wal.orphan-*"))) == 1
    if mishap != "delete":
        assert site.sql("SELECT batch, done FROM batches") == [("theirs", 0)]
        site.assert_sound()


def test_a_log_that_is_set_aside_as_it_is_opened_is_still_known_for_anothers(site):
    site.tourney("enqueue shuffles --games 5 --batch theirs --db other.db")
    daemon = site.daemon()
    site.tourney("enqueue shuffles --games 5 --batch ours --wait")
    daemon.kill()
    os.replace(site.folder / "other.db", site.db)
    site.run("tests/faulty-tourney", "init", env={"FAULT_MOVES_LOG": "aside"}, status=None)
    assert (site.folder / "aside").exists()
    assert site.sql("SELECT batch FROM batches") == [("theirs",)]


@pytest.mark.parametrize("backup", ["VACUUM INTO 'backup.db'", ".backup backup.db"])
def test_a_backup_restored_beside_a_crashed_daemons_log_is_not_ruined(site, backup):
    site.tourney("enqueue shuffles --games 5 --batch old")
    site.shell(backup)
    site.tourney(ENDLESS_BATCH)
    daemon = site.daemon()
    site.wait_for_progress("huge")
    daemon.kill()
    shutil.copyfile(site.folder / "backup.db", site.db)
    for done in (site.tourney("status", status=1), site.drain(status=1)):
        assert "move the -wal and -shm files" in done.stderr and "delete" not in done.stderr
    for suffix in ("wal", "shm"):
        (site.folder / f"tourney.db-{suffix}").unlink()
    site.drain()
    assert site.sql("SELECT batch, done FROM batches") == [("old", 5)]
    site.assert_sound()


def batches(site):
    site.assert_sound()
    return dict(site.sql("SELECT batch, done FROM batches"))


def remove(site, suffixes):
    for suffix in suffixes.split():
        (site.folder / f"tourney.db-{suffix}").unlink()


@pytest.mark.parametrize("busy", [False, True])
@pytest.mark.parametrize("suffixes", ["shm", "wal", "wal shm", "lock"])
def test_a_daemon_stops_when_any_file_goes_and_what_was_enqueued_lasts(site, suffixes, busy):
    daemon = site.daemon("--workers 1")
    site.tourney("enqueue shuffles --games 5 --batch before --wait")
    if busy:
        site.tourney(ENDLESS_BATCH)
        site.wait_for_progress("huge")
    remove(site, suffixes)
    late = site.tourney("enqueue shuffles --games 5 --batch after", status=None)
    assert daemon.wait() == 1 and "deleted, moved or replaced" in daemon.log
    site.tourney("init")
    found = batches(site)
    assert found["before"] == 5 and ("huge" in found) == busy
    assert ("after" in found) == (late.returncode == 0), late.stderr


@pytest.mark.parametrize("suffixes", ["shm", "wal", "wal shm"])
def test_nothing_is_enqueued_beside_a_program_that_has_lost_its_log(site, suffixes):
    site.tourney("init")
    with contextlib.closing(site.connect()) as holder:
        holder.execute("INSERT INTO enqueue_shuffles (batch, games) VALUES ('before', 5)")
        remove(site, suffixes)
        assert f"pid {os.getpid()}" in site.tourney("enqueue shuffles --games 5", status=1).stderr
    assert batches(site) == {"before": 0}


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("backup", ["older", "newer", "other"])
def test_a_backup_may_be_restored_through_sqlite_beside_a_daemon(site, backup, killed):
    site.tourney("enqueue shuffles --games 5 --batch other --db other.db")
    site.tourney("enqueue shuffles --games 5 --batch first")
    site.shell(".backup older.db")
    for _ in range(5):
        site.tourney("enqueue shuffles --games 5")
        site.drain()
    site.shell(".backup newer.db")
    for _ in range(20 if backup == "newer" else 0):
        site.tourney("enqueue shuffles --games 5 --db newer.db")
    with contextlib.closing(sqlite3.connect(site.folder / f"{backup}.db")) as source:
        expected = {name: 5 for (name,) in source.execute("SELECT batch FROM batches")}

    daemon = site.daemon()
    site.tourney("enqueue shuffles --games 5 --batch undone --wait")
    assert site.shell(f".timeout 60000\n.restore {backup}.db").stderr == ""
    site.tourney("enqueue shuffles --games 5 --batch last")
    wait_until(lambda: daemon.popen.poll() is not None
               or not site.one("SELECT count(*) FROM batches WHERE state <> 'done'"))
    assert daemon.stop(signal.SIGKILL if killed else signal.SIGTERM) == (-9 if killed else 0), \
        daemon.log
    site.drain()
    assert batches(site) == {**expected, "last": 5}


def test_a_suspended_writer_does_not_hold_up_the_others(site):
    """It is caught with the turn to write, but waiting for SQLite's own lock."""
    site.tourney("init")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        sleeper = site.start("tourney", "enqueue shuffles --games 5 --batch late")
        sleeper.wait_for_log("waiting for another program")
        sleeper.popen.send_signal(signal.SIGSTOP)
    site.tourney("enqueue shuffles --games 5 --batch prompt")
    site.drain()
    sleeper.popen.send_signal(signal.SIGCONT)
    assert sleeper.wait() == 0
    assert batches(site) == {"prompt": 5, "late": 0}


def test_many_writers_keep_the_log_short_and_let_the_shell_in(site):
    """They write over 2000 pages. The log's file is as long as the log has been, up to 1024."""
    site.tourney("init")
    site.write("deals.csv", "hand_a,hand_b,label\n" + f"1 2,3 4,{'x' * 2000}\n" * 1000)
    with contextlib.closing(site.connect()) as user:
        user.execute("SELECT * FROM batches").fetchall()
        writers = [site.start("tourney", "enqueue deals deals.csv") for _ in range(16)]
        for _ in range(10):
            user.execute("INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('mine', 1, 2)")
        assert [writer.wait() for writer in writers] == [0] * 16
        assert (site.folder / "tourney.db-wal").stat().st_size < 1000 * 16384
    assert site.one("SELECT sum(total) FROM batches") == 16010
