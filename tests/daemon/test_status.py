"""What `status`, the progress bar and the routes say of a batch is true just now."""

import contextlib
import csv
import json
import os
import pty
import signal
import subprocess
import time
from urllib.request import urlopen

import endless
from harness import BUILD, wait_until

HUGE = "enqueue shuffles --games 1e12 --keep summary --batch it"


def status(site, batch="it"):
    [row] = site.json("status", batch)
    return row


def wait_for_a_rate(site):
    wait_until(lambda: (row := status(site))["rate"] and row["seconds_left"]
               and not row["waiting_for"])


def wait_for_the_bar_to_show(site, text, batch="it"):
    ours, theirs = pty.openpty()
    with subprocess.Popen([BUILD / "tourney", "wait", batch], cwd=site.folder, env=site.env,
                          stderr=theirs) as waiter:
        try:
            return wait_until(lambda: text in (bar := os.read(ours, 4000).decode()) and bar)
        finally:
            waiter.kill()
            os.close(ours)
            os.close(theirs)


def assert_waits_for(site, cause, daemon=None):
    """In every form. The routes are asked only if there is a daemon to answer."""
    def says_so(row):
        if row["waiting_for"] != cause:
            return False
        assert not row["rate"] and not row["seconds_left"]
        return True

    def from_csv():
        return next(csv.DictReader(site.tourney("status it --format csv").stdout.splitlines()))

    def from_route():
        address = daemon.wait_for_log(r"http://127\.0\.0\.1:\d+").group()
        with urlopen(f"{address}/api/batches") as response:
            return next(row for row in json.load(response) if row["batch"] == "it")

    wait_until(lambda: says_so(status(site)))
    wait_until(lambda: says_so(from_csv()))
    wait_until(lambda: not daemon or says_so(from_route()))
    wait_until(lambda: cause in site.tourney("status it").stdout)
    wait_for_the_bar_to_show(site, f"waiting for {cause[:20]}")


def test_an_outranked_batch_says_so(site):
    site.tourney(HUGE)
    daemon = site.daemon("--http 0 --workers 1")
    wait_for_a_rate(site)
    site.tourney("enqueue shuffles --games 1e12 --keep summary --batch urgent --priority 1")
    assert_waits_for(site, "a batch of higher priority", daemon)
    site.tourney("cancel urgent")
    wait_for_a_rate(site)


def test_a_full_disk_is_named(site):
    site.tourney(HUGE)
    full = site.folder / "full"
    daemon = site.start("tests/faulty-tourneyd", "--http 0 --workers 1",
                        env={"FAULT_FULL": str(full)})
    wait_for_a_rate(site)
    full.touch()
    assert_waits_for(site, "room on the disk", daemon)
    full.unlink()
    wait_for_a_rate(site)


def test_a_held_lock_is_named(site):
    site.tourney(HUGE)
    daemon = site.daemon("--http 0 --workers 1")
    wait_for_a_rate(site)
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        assert_waits_for(site, "another program's transaction", daemon)
    wait_for_a_rate(site)


def test_a_suspended_or_dead_daemon_is_named(site):
    site.tourney(HUGE)
    daemon = site.daemon("--workers 1")
    wait_for_a_rate(site)
    daemon.popen.send_signal(signal.SIGSTOP)
    assert_waits_for(site, "the daemon, which is not responding")
    daemon.popen.send_signal(signal.SIGCONT)
    wait_for_a_rate(site)
    daemon.kill()
    assert_waits_for(site, "a daemon")


def test_the_bot_matches_in_play_are_named(site):
    endless.enqueue(site, "bot", "it")
    endless.start(site, "--bot-matches 2", begun=2)
    wait_until(lambda: (status(site)["playing"] or "").count("stuck") == 2)
    playing = status(site)["playing"]
    assert playing.startswith("1: stuck v rock; 2: ")
    assert playing in site.tourney("status").stdout
    wait_for_the_bar_to_show(site, playing)


def test_time_taken_leaves_out_a_pause(site):
    site.tourney(HUGE)
    began = time.monotonic()
    site.daemon("--workers 1")
    site.wait_for_progress("it")
    site.tourney("pause it")
    site.tourney("enqueue shuffles --games 1 --wait")
    paused = time.monotonic()
    time.sleep(1)  # the pause itself, not a wait
    pause = time.monotonic() - paused
    site.tourney("resume it")
    site.wait_for_progress("it")
    site.tourney("cancel it")
    assert 0 < status(site)["seconds"] < time.monotonic() - began - pause


def test_the_table_shows_no_more_decimals_than_are_known(site):
    site.tourney("enqueue shuffles --batch b --games 100")
    site.drain()
    site.tourney("extend b --games 50")
    assert "66.6" in site.tourney("status").stdout.split()


def test_the_bar_of_hunts_goes_by_their_time_and_is_left_out_with_no_limit(site):
    site.tourney("enqueue shuffles --deck 4x2 --seed 1 --until-endless --batch s/quick --play")
    site.tourney("enqueue shuffles --deck 4x2 --for 1000s --batch s/timed")
    site.tourney("enqueue shuffles --deck 4x2 --until-moves 1e9 --batch it")
    site.sql("UPDATE _batch SET seconds = 505 WHERE name = 's/timed'")
    assert " 50%" in wait_for_the_bar_to_show(site, "s/timed  0", "s/timed")
    assert " 75%" in wait_for_the_bar_to_show(site, "1 of 2 batches", "s/*")
    assert "%" not in wait_for_the_bar_to_show(site, "it  0")
    assert " 50%" in wait_for_the_bar_to_show(site, "1 of 3 batches", "*")


def test_the_bar_has_the_percent_of_status(site):
    site.tourney("enqueue shuffles --games 29 --batch it --play")
    site.tourney("extend it --games 71")
    assert " 29%" in wait_for_the_bar_to_show(site, "it  29")


def test_hunts_that_only_their_games_limit_have_a_time_left_together(site):
    site.tourney("enqueue shuffles --deck 4x2 --for 1s --batch s/over --play")
    site.tourney("enqueue shuffles --games 1e11 --until-moves 1e9 --keep summary --batch s/long")
    site.daemon("--workers 1")
    assert "1 of 2 batches" in wait_for_the_bar_to_show(site, " left", "s/*")
