"""What cannot be stored holds up nothing else, and is not lost in silence."""

import contextlib
import json
import re
import signal
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from harness import wait_until

REFUSE = """CREATE TRIGGER refuse BEFORE INSERT ON _outcome
    WHEN new.number = 300 AND new.batch = (SELECT id FROM _batch WHERE name = 'bad')
    BEGIN SELECT raise(ABORT, 'not this one'); END"""


def wait_until_held_up(site):
    wait_until(lambda: site.json("status")[0]["waiting_for"] == "another program's transaction")


def test_a_chunk_that_cannot_be_written_fails_its_batch_alone_and_resumably(make_site):
    calm, site = make_site(), make_site()
    for each in (calm, site):
        for batch in ("before", "bad", "after"):
            each.tourney(f"enqueue shuffles --games 5000 --seed 1 --batch {batch}")
    calm.drain()
    site.sql(REFUSE)
    log = site.drain(status=1).stderr
    assert log.count("failed 'bad': its results cannot be stored") == 1 and "not this one" in log
    assert site.sql("SELECT batch, state FROM batches ORDER BY 1") == \
        [("after", "done"), ("bad", "failed"), ("before", "done")]
    assert site.done("bad") < 300
    site.assert_sound()
    site.sql("DROP TRIGGER refuse")
    site.tourney("resume bad")
    site.drain()
    site.assert_same_results(calm.results())


@pytest.mark.parametrize("is_freed", [True, False])
def test_a_persons_match_outlasts_a_signal_under_anothers_lock(site, is_freed):
    daemon = site.daemon("--http 0")
    address = daemon.wait_for_log(r"http://127\.0\.0\.1:\d+").group()

    def post(route):
        with urlopen(Request(f"{address}/api/{route}", method="POST")) as response:
            return json.load(response)

    match = post("play?game=rps&opponent=rock&rounds=3")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        for throw in ("paper", "scissors", "paper"):
            post(f"throw?id={match['id']}&throw={throw}")
        daemon.popen.send_signal(signal.SIGTERM)
        daemon.wait_for_log("waiting to store a person's match")
        if is_freed:
            user.execute("COMMIT")
        assert daemon.wait() == (0 if is_freed else 1)
    assert site.sql("SELECT move_a FROM rounds ORDER BY round") == \
        ([("paper",), ("scissors",), ("paper",)] if is_freed else [])
    assert ("They threw PSP, and rock threw RRR" in daemon.log) != is_freed


def test_a_failure_is_not_pinned_on_the_batch_that_took_its_place(site):
    site.tourney("enqueue tournament --players rock,nobody --batch it")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        daemon = site.daemon("--drain")
        wait_until_held_up(site)
        # As a restored backup would: the same id, and another batch.
        user.execute("UPDATE _batch SET identity = lower(hex(randomblob(length(identity) / 2)))")
        user.execute("UPDATE _entrant SET name = 'paper' WHERE name = 'nobody'")
        user.execute("COMMIT")
    assert daemon.wait() == 0
    assert site.state("it") == "done"


def test_a_stale_chunk_is_not_stored(site):
    site.tourney("enqueue deals - --batch it", stdin="1/2\n")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        daemon = site.daemon("--drain")
        wait_until_held_up(site)
        # The first deal has been played, and is given up before it can be stored.
        user.execute("UPDATE _batch SET state = 'cancelled'")
        user.execute("DELETE FROM _span")
        user.execute("INSERT INTO enqueue_deals (batch, hand_a, hand_b) VALUES ('it', '3', '4')")
        user.execute("COMMIT")
    assert daemon.wait() == 0
    assert site.sql("SELECT number, hand_a FROM card_games") == [(2, "3")]


@pytest.mark.lengthy  # and the sanitizers would take memory of their own
def test_results_do_not_pile_up_in_memory_while_nothing_can_be_written(site):
    site.tourney("init")
    site.sql("WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 60)"
             " INSERT INTO enqueue_tournament (batch, players, rounds, repeat)"
             " SELECT n, 'rock,cycle', 1000000, 1000 FROM up")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        daemon = site.daemon("--workers 2")
        daemon.wait_for_log("another program has a transaction open")
        peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{daemon.pid}/status").read_text())
        daemon.kill()
    assert int(peak[1]) < 100_000


def test_matches_that_end_out_of_order_are_each_played_once(site):
    site.bot("gated", "echo >> runs; until [ -e open ]; do sleep 0.02; done; echo paper")
    site.bot("quick", "echo >> runs; echo paper")
    site.tourney("enqueue tournament --bots bots --players gated,quick,rock --rounds 1 --repeat 1")
    daemon = site.daemon("--drain --bots bots --move-timeout 600000 --bot-matches 3")
    runs = site.folder / "runs"

    def only_gated_matches_are_left():
        playing = (site.json("status")[0]["playing"] or "").split("; ")
        return runs.exists() and len(runs.read_text()) >= 4 and \
            all("gated" in match for match in playing)

    wait_until(only_gated_matches_are_left)
    site.write("open", "")
    assert daemon.wait() == 0
    assert len(runs.read_text()) == 4 and site.done("tournament-1") == 3


def test_nothing_is_written_once_the_format_has_changed(site):
    site.tourney("enqueue shuffles --games 5")
    with contextlib.closing(site.connect()) as user:
        user.execute("BEGIN IMMEDIATE")
        programs = [site.daemon(), site.start("tourney", "enqueue shuffles --games 5")]
        programs[1].wait_for_log("waiting for another program")
        wait_until_held_up(site)
        user.execute("PRAGMA user_version = 999")
        user.execute("COMMIT")
    for program in programs:
        assert program.wait() == 1 and "has changed to format 999" in program.log
    assert site.sql("SELECT state, done FROM batches") == [("queued", 0)]
