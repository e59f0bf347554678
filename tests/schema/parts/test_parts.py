"""Splitting a batch, playing the parts elsewhere, and merging them."""

import contextlib
import itertools
import os
import shutil
import signal
import sqlite3

import pytest
from harness import EXAMPLES, wait_until


def split(site, batch="it", parts=3, folder="parts"):
    site.tourney(f"split {batch} --parts {parts} --out {folder}")
    return sorted((site.folder / folder).glob("part-*.db"))


def play(site, *parts):
    for part in parts:
        site.drain(f"--db {part}")


@pytest.fixture
def pair(make_site):
    """Enqueues a batch at home, and gives that site with a single machine's results."""
    def enqueue(line):
        single, home = make_site(), make_site()
        for site in (single, home):
            site.tourney(f"enqueue {line} --batch it")
        single.drain()
        return home, single.results()
    return enqueue


def test_every_kind_merges_to_a_single_machines_rows(make_site):
    single, home = make_site(), make_site()
    for site in (single, home):
        site.enqueue_a_bit_of_everything()
        site.tourney("enqueue all-deals --deck 3x2 --keep positions")
        site.tourney("enqueue tournament --schedule gauntlet --seed 1 --rounds 1500 --repeat 1")
    single.drain()
    parts = []
    for (batch,) in home.sql("SELECT batch FROM batches WHERE sprt_elo0 IS NULL"
                             " AND coalesce(schedule, '') NOT IN ('swiss', 'knockout')"):
        parts += split(home, batch, folder=batch)
    home.daemon()
    play(home, *parts)
    home.tourney("merge", *reversed(parts))
    assert "merged 0, already here" in home.tourney("merge", *parts).stdout
    home.tourney("wait")
    home.assert_sound()
    home.assert_same_results(single.results())


@pytest.mark.parametrize("keep", ["outcomes", "summary"])
def test_resume_plays_what_is_missing_and_a_late_part_counts_nothing(pair, keep):
    home, expected = pair(f"shuffles --games 3000 --seed 1 --keep {keep}")
    parts = split(home)
    play(home, *parts)
    merged = home.tourney("merge", parts[1])
    assert "missing 2,000 of 3,000: numbers 1 to 1,000; 2,001 to 3,000" in merged.stderr
    home.drain()
    assert (home.state("it"), home.done("it")) == ("paused", 1000)
    home.tourney("resume it")
    home.drain()
    assert home.tourney("merge", *parts).stdout.count("merged 0, already here 1,000") == 3
    home.assert_same_results(expected)


@pytest.mark.parametrize("keep, verdict", [("outcomes", "merged 500, already here 500"),
                                           ("summary", "whole or not at all")])
def test_parts_of_two_splits_may_overlap(pair, keep, verdict):
    home, expected = pair(f"shuffles --games 3000 --seed 1 --keep {keep}")
    thirds, halves = split(home), split(home, parts=2, folder="halves")
    play(home, *thirds, halves[0])
    home.tourney("merge", halves[0])
    assert verdict in home.tourney("merge", thirds[1]).stdout
    rest = split(home, parts=1, folder="rest")
    play(home, *rest)
    home.tourney("merge", *rest, *thirds)
    home.assert_same_results(expected)


def test_a_killed_merge_goes_on(pair):
    home, expected = pair("tournament --seed 1 --rounds 20 --repeat 3")
    parts = split(home)
    play(home, *parts)
    for nth in itertools.count(5, 6):
        if home.run("tests/faulty-tourney", "merge", *parts, status=None,
                    env={"FAULT_AT": str(nth), "FAULT_KILLS": "1"}).returncode == 0:
            break
        home.assert_sound()
    assert nth > 5
    home.assert_same_results(expected)


@pytest.mark.lengthy
def test_merging_races_a_daemon_safely(pair):
    home, expected = pair("shuffles --games 200000 --seed 1")
    parts = split(home, parts=8)
    play(home, *parts)
    home.tourney("resume it")
    home.daemon("--workers 1", env={"TOURNEY_KERNEL": "portable"})
    home.tourney("merge", *parts[::2])
    home.tourney("wait it")
    home.assert_same_results(expected)


@pytest.mark.parametrize("keep", ["outcomes", "summary"])
def test_the_script_copies_back_when_signalled_and_goes_on_from_there(site, keep):
    site.tourney(f"enqueue shuffles --games 1e12 --keep {keep} --batch it")
    scratch = site.folder / "scratch"
    scratch.mkdir()
    part = split(site)[1]
    done = [0]
    for how in (signal.SIGUSR1, signal.SIGTERM):
        task = site.start(part.parent / "run.sbatch", "2", env={"TMPDIR": str(scratch)})
        task.wait_for_log("started 'it'")
        [local] = scratch.glob("*/part.db")
        wait_until(lambda: site.json("status --db", local)[0]["done"] > done[-1])
        assert task.stop(how) == 1
        done.append(site.json("status --db", part)[0]["done"])
        assert done[-1] > done[-2] and list(scratch.iterdir()) == []
    site.tourney("merge", part)
    assert site.done("it") == (0 if keep == "summary" else done[-1])
    site.assert_sound()


@pytest.mark.parametrize("name", ["TERM", "USR1"])
def test_the_script_clears_the_local_disk_though_its_whole_job_is_signalled(site, name):
    site.tourney("enqueue shuffles --games 10 --batch it")
    [part] = split(site, parts=1)
    scratch = site.folder / "scratch"
    scratch.mkdir()
    signalled_rm = f"""#!/bin/sh
[ "$1" != -rf ] || {{ : >signalled; kill -{name} $$; }}
exec {shutil.which("rm")} "$@"
"""
    site.write("rm", signalled_rm, executable=True)
    site.run(part.parent / "run.sbatch", "1",
             env={"TMPDIR": str(scratch), "PATH": f"{site.folder}:{os.environ['PATH']}"})
    assert (site.folder / "signalled").exists() and list(scratch.iterdir()) == []


@pytest.mark.lengthy
def test_the_script_takes_up_a_part_that_was_killed_in_place(pair):
    home, expected = pair("shuffles --games 1e6 --seed 1 --keep summary")
    [part] = split(home, parts=1)
    daemon = home.daemon(f"--db {part} --workers 1")
    wait_until(lambda: home.json("status --db", part)[0]["done"])
    daemon.kill()
    home.run(part.parent / "run.sbatch", "1")
    home.tourney("merge", *part.parent.glob("part-*"))
    home.assert_same_results(expected)


def test_the_script_fails_until_its_part_is_done(site):
    site.bot("mine", "yes paper")
    site.tourney("enqueue tournament --players mine,rock --repeat 2 --batch it")
    site.drain(status=1)
    [part] = split(site, parts=1)
    site.run(part.parent / "run.sbatch", "1", status=1)
    site.run(part.parent / "run.sbatch", "1 --bots bots")
    site.tourney("resume it")
    site.drain(status=1)
    site.tourney("merge", part)
    assert site.sql("SELECT state, done, error FROM batches") == [("done", 2, None)]


def test_the_script_takes_any_folder_name(site):
    site.tourney("enqueue all-deals --deck 3x2 --batch it")
    folder = site.folder / "it's $(odd)"
    site.tourney("split it --parts 1 --out", folder)
    site.run(folder / "run.sbatch", "1")
    assert "'it' is done" in site.tourney("merge", folder / "part-0001.db").stderr


@pytest.mark.parametrize("options, reason", [
    ("--schedule swiss", "results of the one before"),
    ("--schedule knockout", "results of the one before"),
    ("--players rock,copy --sprt 0,5", "after each match")])
def test_staged_schedules_are_refused_with_the_reason(site, options, reason):
    site.tourney(f"enqueue tournament --batch it {options}")
    assert reason in site.refusal("split it --parts 2 --out parts")
    assert site.state("it") == "queued" and not (site.folder / "parts").exists()


def test_strangers_are_refused(site):
    site.tourney("enqueue deals --batch it", EXAMPLES / "deals")
    parts = split(site, parts=5)
    assert len(parts) == 2
    assert "already holds parts" in site.refusal("split it --parts 2 --out parts")
    play(site, *parts)
    site.tourney("cancel it")
    assert "was cancelled here" in site.refusal("merge", parts[0])
    site.tourney("delete it")
    site.tourney("enqueue deals --batch it", EXAMPLES / "deals")
    assert "part of another batch" in site.refusal("merge", parts[0])
    assert "not a part" in site.refusal("merge", shutil.copy(site.db, site.folder / "copy.db"))
    assert site.done("it") == 0


def test_deals_keep_their_own_hands_however_they_came_and_went(site):
    def add_file(batch, first, last):
        site.tourney(f"enqueue deals - --batch {batch}", stdin="label,hand_a,hand_b\n" + "".join(
            f"{batch} {number},{number},99\n" for number in range(first, last + 1)))

    def insert(batch, number):
        site.sql("INSERT INTO enqueue_deals (batch, label, hand_a, hand_b) VALUES (?, ?, ?, '99')",
                 batch, f"{batch} {number}", f" 0{number}, ")

    add_file("it", 1, 3)
    insert("other", 1)
    insert("it", 4)
    add_file("gone", 1, 9)
    add_file("other", 2, 9)
    add_file("it", 5, 7)
    insert("it", 8)
    site.tourney("delete gone")
    parts = split(site)
    add_file("it", 9, 9)
    play(site, parts[1], parts[2])
    site.tourney("merge", parts[1], parts[2])
    site.tourney("resume it")
    site.drain()
    assert site.sql("SELECT label, number, hand_a, final_table FROM card_games ORDER BY 1") == [
        (f"{batch} {n}", n, str(n), str(n)) for batch in ("it", "other") for n in range(1, 10)]


@pytest.mark.parametrize("column", ["final_a", "final_b", "final_table"])
def test_a_part_that_lacks_some_of_a_final_position_adds_nothing(site, column):
    site.tourney("enqueue deals - --batch it", stdin="1 2/3 4\n5 6/7 8\n")
    [part] = split(site, parts=1)
    play(site, part)
    with contextlib.closing(sqlite3.connect(part)) as connection, connection:
        connection.execute(f"UPDATE _given SET {column} = NULL WHERE number = 2")
    assert part.name in site.tourney("merge", part, status=1).stderr
    assert site.one("SELECT count(*) FROM card_games") == 0
