"""Commands that take several batches, and patterns."""

import contextlib
import signal

import pytest

from harness import wait_until


def enqueue(site, *names, games=10):
    site.tourney("init")
    with contextlib.closing(site.connect()) as connection:
        connection.execute("BEGIN")
        connection.executemany("INSERT INTO enqueue_shuffles (batch, deck, games, keep)"
                               " VALUES (?, '3x2', ?, 'summary')", [(n, games) for n in names])
        connection.execute("COMMIT")


def states(site):
    return dict(site.sql("SELECT batch, state FROM batches"))


@pytest.fixture
def half_done(site):
    enqueue(site, "s/1", "s/2")
    site.drain()
    enqueue(site, "s/3", "s/4", "other")
    return site


@pytest.mark.parametrize("command", ["status", "stats"])
def test_batches_come_in_the_order_asked_for_and_only_once(site, command):
    enqueue(site, "s/b", "s/a", "é", "t[1]", "t1", "s/*x")

    def chosen(*words):
        return [row["batch"] for row in site.json(command, *words)]
    assert chosen("s/?") == ["s/b", "s/a"]
    assert chosen("t1", "s/a", "s*", "t1") == ["t1", "s/a", "s/b", "s/*x"]
    assert chosen("?") == ["é"]
    assert chosen("s/[!a]") == ["s/b"]
    assert chosen("t[1]") == ["t[1]"]
    assert chosen("t[0-9]") == ["t1"]


@pytest.mark.parametrize("command", ["status", "stats", "wait", "pause", "resume", "cancel",
                                     "delete", "report --out page.html"])
def test_a_word_that_finds_nothing_is_refused_before_anything_changes(half_done, command):
    half_done.tourney("pause s/4")
    before = states(half_done)
    assert "no batch matches 't/*'; choose from" in half_done.refusal(f"{command} s/* t/*")
    assert "unknown batch 'S/1'; choose from" in half_done.refusal(f"{command} s/* S/1")
    assert states(half_done) == before
    assert not (half_done.folder / "page.html").exists()


@pytest.mark.parametrize("word", ["s", "s/"])
def test_the_name_of_a_sweep_is_answered_with_its_pattern(half_done, word):
    assert "write 's/*'" in half_done.refusal(f"delete {word}")
    assert len(states(half_done)) == 5


def test_a_pattern_changes_the_batches_that_allow_it(half_done):
    assert "4 batches: 2 paused, 2 done" in half_done.tourney("pause s/*").stderr
    half_done.tourney("cancel s/4")
    told = half_done.tourney("resume s/*").stderr
    assert "4 batches: 1 queued, 2 done, 1 cancelled" in told and told.count("no daemon") == 1
    half_done.tourney("cancel s/*")
    assert states(half_done) == {"s/1": "done", "s/2": "done", "s/3": "cancelled",
                                 "s/4": "cancelled", "other": "queued"}


def test_a_named_batch_that_cannot_change_fails_but_holds_up_no_other(half_done):
    assert half_done.tourney("pause s/1", status=1).stderr == \
        "tourney: cannot pause 's/1': it is done\n"
    told = half_done.tourney("pause s/1 s/* s/2", status=1).stderr
    assert "cannot pause 's/1'" in told and "cannot pause 's/2'" in told
    assert half_done.state("s/3") == "paused"


def test_delete_and_report_take_just_what_matches(half_done):
    page = half_done.tourney("report s/[13] --out -").stdout.replace("\\/", "/")
    assert [name for name in states(half_done) if f'"batch":"{name}"' in page] == ["s/1", "s/3"]
    assert "one BATCH" in half_done.refusal("report s/* --player rock --out -")
    assert "4 batches are deleted" in half_done.tourney("delete s/*").stderr
    assert half_done.sql("SELECT name FROM _batch") == [("other",)]


def test_wait_outlasts_a_batch_that_ended_badly_and_then_fails(half_done):
    enqueue(half_done, "s/5")
    half_done.tourney("pause s/3 s/5 other")
    waiting = half_done.start("tourney", "wait s/*")
    waiting.wait_for_log("no daemon is running")
    half_done.drain(status=None)
    assert waiting.wait() == 1
    assert "'s/3' is paused; 1 other is not done either" in waiting.log
    half_done.tourney("wait s/[124]")


def test_wait_goes_back_to_a_batch_that_was_resumed_meanwhile(half_done):
    half_done.tourney("pause s/3")
    waiting = half_done.start("tourney", "wait s/3 s/4")
    waiting.wait_for_log("no daemon is running")
    waiting.popen.send_signal(signal.SIGSTOP)
    wait_until(lambda: ") T " in open(f"/proc/{waiting.pid}/stat").read())
    half_done.drain(status=None)
    half_done.tourney("resume s/3")
    waiting.popen.send_signal(signal.SIGCONT)
    half_done.drain()
    assert waiting.wait() == 0


@pytest.mark.lengthy
def test_ten_thousand_batches_match_at_once(site):
    enqueue(site, *(f"s/{i}" for i in range(10000)))
    assert "10,000 batches: 10,000 paused" in site.tourney("pause s/* s/1*").stderr
    assert len(site.json("status s/* *")) == 10000
    site.tourney("delete s/*")
    assert states(site) == {}
