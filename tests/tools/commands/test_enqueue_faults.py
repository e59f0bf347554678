"""An enqueue is whole or leaves nothing, whatever happens. `make soak` runs these at length."""

import itertools
import subprocess

from harness import stride, wait_until


def test_an_enqueue_is_all_or_nothing_whichever_write_kills_it(make_site):
    deals = "hand_a,hand_b\n" + "1 2,3 4\n" * 60000
    for nth in itertools.count(1, stride(23)):
        site = make_site()
        run = site.run("tests/faulty-tourney", "enqueue deals -", stdin=deals, status=None,
                       env={"FAULT_AT": str(nth), "FAULT_KILLS": "1"})
        site.drain()
        assert site.sql("SELECT total, done FROM batches") in ([], [(60000, 60000)])
        assert site.one("SELECT count(*) FROM _deal") == site.one("SELECT count(*) FROM card_games")
        site.db.unlink()
        if run.returncode == 0:
            break
    assert nth > 50


def test_commands_fail_when_their_database_is_deleted(site):
    site.tourney("enqueue shuffles --games 10 --batch it")
    waiters = [site.start("tourney", line) for line in ("wait it", "wait")]
    enqueue = site.start("tourney", "enqueue deals -", stdin=subprocess.PIPE)
    enqueue.popen.stdin.write(b"hand_a,hand_b\n" + b"1 2,3 4\n" * 40000)
    enqueue.popen.stdin.flush()
    wait_until(lambda: site.one("SELECT count(*) FROM _deal"))
    for waiter in waiters:
        waiter.wait_for_log("no daemon")
    site.db.unlink()
    enqueue.popen.stdin.close()
    for command in (enqueue, *waiters):
        assert command.wait() == 1
        assert "deleted, moved or replaced" in command.log


def test_an_enqueue_that_cannot_write_does_not_hinder_the_next(site):
    site.tourney("enqueue deals - --batch it", stdin="1/2\n")
    full = site.folder / "full"
    full.touch()
    first = site.start("tests/faulty-tourney", "enqueue deals -", stdin=subprocess.PIPE,
                       env={"FAULT_FULL": str(full)})
    first.popen.stdin.write(b"hand_a,hand_b\n" + b"1 2,3 4\n" * 45000)
    first.popen.stdin.flush()
    site.tourney("enqueue deals - --batch it", stdin="1/2\n")
    first.popen.stdin.close()
    assert first.wait() == 1
    assert site.sql("SELECT batch, total FROM batches") == [("it", 2)]


def test_a_slow_enqueue_is_unseen_and_not_swept(site):
    site.tourney("init")
    enqueue = site.start("tourney", "enqueue deals - --batch slow", stdin=subprocess.PIPE)
    enqueue.popen.stdin.write(b"hand_a,hand_b\n" + b"1 2,3 4\n" * 100000)
    enqueue.popen.stdin.flush()
    wait_until(lambda: site.one("SELECT count(*) FROM _deal"))
    site.drain()
    assert site.sql("SELECT * FROM batches") == []
    enqueue.popen.stdin.close()
    assert enqueue.wait() == 0
    site.drain()
    assert site.one("SELECT games FROM batch_stats") == 100000
