"""The array script that `tourney split` writes, under a real Slurm."""

import contextlib
import os
import shutil
import signal
import sqlite3
from collections import Counter

import pytest

from harness import PATIENCE, wait_until

SHUFFLES = "enqueue shuffles --batch big --games 50000 --seed 7"
PARTS = 3
MATCHES_A_PART = 12
BEFORE_THE_GATE = 5
# One match for each bot, in this order. The gated one plays in the middle of the second part.
BOTS = [f"bot{number:02}" for number in range(PARTS * MATCHES_A_PART)]
GATED = MATCHES_A_PART + BEFORE_THE_GATE
CUP = ("enqueue tournament --batch cup --schedule gauntlet --repeat 1 --rounds 20 --seed 7"
       f" --players random,{','.join(BOTS)}")

# The gate holds a task in mid-play for as long as a test needs.
BOT = f"""
echo "${{0##*/}}" >>started
until [ "${{0##*/}}" != {BOTS[GATED]} ] || [ -e gate-open ]; do sleep 0.05; done
echo rock
while read -r last; do echo "$last"; done
"""

# A cp that first sends its caller the time-limit signal, once in each task.
SIGNALLING_CP = f"""#!/bin/sh
if mkdir "signalled-$SLURM_ARRAY_TASK_ID" 2>/dev/null; then kill -USR1 $PPID; fi
exec {shutil.which("cp")} "$@"
"""


def games_done(path, options=""):
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?{options}", uri=True)) as db:
        return db.execute("SELECT done FROM batches").fetchone()[0]


class Array:
    """A batch, split and submitted, and what one machine makes of the same batch."""

    def __init__(self, slurm, make_site, enqueue, batch, **env):
        self.slurm, self.site, alone = slurm, make_site(), make_site()
        for site in self.site, alone:
            for name in BOTS:
                site.bot(name, BOT)
            site.tourney(enqueue)
        alone.write("gate-open", "")
        alone.drain("--bots bots")
        self.expected = alone.results()

        self.parts = self.site.folder / "the parts"
        self.local_disk = self.site.folder / "local disk"
        self.local_disk.mkdir()
        self.site.tourney(f"split {batch} --parts {PARTS} --out", self.parts)
        self.job = slurm.run("sbatch", "--parsable", self.parts / "run.sbatch", "--bots", "bots",
                             "--move-timeout", "600000", cwd=self.site.folder,
                             env={"TMPDIR": str(self.local_disk), **env})
        self.second = f"{self.job}_2"

    def wait_at_the_gate(self):
        for number in 1, 3:
            wait_until(lambda: self.slurm.task(f"{self.job}_{number}")["JobState"] == "COMPLETED")
        wait_until(lambda: self.starts()[BOTS[GATED]])
        [played] = self.local_disk.glob("*/part.db")
        wait_until(lambda: games_done(played, "mode=ro") == BEFORE_THE_GATE)
        assert self.copied_back() == 0

    def starts(self):
        return Counter((self.site.folder / "started").read_text().split())

    def copied_back(self):
        return games_done(self.parts / "part-0002.db", "immutable=1")

    def open_the_gate(self):
        self.site.write("gate-open", "")

    def merge(self):
        return self.site.tourney("merge", *self.parts.glob("part-*.db"))

    def assert_ends_as_on_one_machine(self):
        self.slurm.wait_until_idle()
        self.merge()
        self.site.assert_same_results(self.expected)
        self.site.assert_sound()
        assert sorted(path.name for path in self.parts.iterdir()) == [
            "part-0001.db", "part-0002.db", "part-0003.db", "run.sbatch"]
        assert list(self.local_disk.iterdir()) == []

    def assert_goes_on_from_the_gate(self):
        wait_until(lambda: self.slurm.task(self.second)["Restarts"] == "1")
        wait_until(lambda: self.copied_back() == BEFORE_THE_GATE)
        self.open_the_gate()
        self.assert_ends_as_on_one_machine()
        assert self.slurm.task(self.second)["JobState"] == "COMPLETED"
        # What was copied back is not played again; the match that was cut short is.
        assert [self.starts()[name] for name in BOTS[:GATED + 1]] == [1] * GATED + [2]


@pytest.fixture
def held(slurm, make_site):
    """An array with two tasks finished, and the second held in mid-play."""
    array = Array(slurm, make_site, CUP, "cup")
    array.wait_at_the_gate()
    return array


def test_the_cluster_listens_on_loopback_only(slurm):
    lines = slurm.run("ss", "--listening", "--tcp", "--udp", "--numeric", "--processes")
    addresses = [line.split()[4].rpartition(":")[0] for line in lines.splitlines()
                 if any(f"pid={server.pid}," in line for server in slurm.servers)]
    assert addresses == ["127.0.0.1"] * 2


def test_an_array_of_shuffles_equals_one_machine(slurm, make_site):
    array = Array(slurm, make_site, SHUFFLES, "big")
    array.assert_ends_as_on_one_machine()
    assert [slurm.task(f"{array.job}_{number + 1}")["JobState"] for number in range(PARTS)] == [
        "COMPLETED"] * PARTS


def test_a_task_killed_and_requeued_goes_on_from_what_it_copied_back(slurm, held):
    slurm.run("scontrol", "requeue", held.second)
    held.assert_goes_on_from_the_gate()


def test_a_task_near_its_time_limit_copies_back_and_requeues_itself(slurm, held):
    # Slurm's next check, within half a minute, sends the signal that the script asks for.
    slurm.run("scontrol", "update", f"JobId={held.second}", "TimeLimit=1")
    wait_until(lambda: slurm.task(held.second)["Restarts"] == "1")
    slurm.run("scontrol", "update", f"JobId={held.second}", "TimeLimit=UNLIMITED")
    held.assert_goes_on_from_the_gate()


def test_a_time_limit_signal_while_the_part_is_fetched_also_requeues(slurm, make_site):
    tools = make_site().write("cp", SIGNALLING_CP, executable=True).parent
    array = Array(slurm, make_site, SHUFFLES, "big", PATH=f"{tools}:{os.environ['PATH']}")
    array.assert_ends_as_on_one_machine()
    assert slurm.task(array.second)["Restarts"] == "1"


def test_a_cancelled_task_leaves_its_games_to_merge_and_the_rest_to_resume(slurm, held):
    slurm.run("scancel", held.second)
    slurm.wait_until_idle()
    assert f"still missing {MATCHES_A_PART - BEFORE_THE_GATE} of" in held.merge().stderr
    held.open_the_gate()
    held.site.tourney("resume cup")
    held.site.drain("--bots bots")
    held.assert_ends_as_on_one_machine()


def test_a_daemon_killed_outright_loses_nothing_it_had_stored(slurm, held):
    log = (held.site.folder / f"slurm-{held.second}.out").read_text()
    os.kill(int(log.partition("(pid ")[2].partition(")")[0]), signal.SIGKILL)
    slurm.wait_until_idle()
    assert slurm.task(held.second)["JobState"] == "FAILED"
    assert held.copied_back() == BEFORE_THE_GATE
    held.open_the_gate()
    slurm.run("scontrol", "requeue", held.second)
    held.assert_ends_as_on_one_machine()


def test_more_parts_than_an_array_may_have_are_shared_among_its_tasks(slurm, site):
    site.tourney("enqueue shuffles --batch big --games 1002")
    # This is half a minute's work, and other checks may be sharing the processors.
    site.tourney("split big --parts 1002 --out parts", timeout=5 * PATIENCE)
    job = slurm.run("sbatch", "--parsable", "--hold", "parts/run.sbatch", cwd=site.folder)
    assert slurm.task(job)["ArrayTaskId"] == "1-1000"

    # A thousand tasks would take many minutes, so these stand for the rest.
    tasks = [f"{job}_{number}" for number in (1, 1000)]
    slurm.run("scontrol", "release", ",".join(tasks))
    tasks.append(slurm.run("sbatch", "--parsable", "--array=2", "parts/run.sbatch", cwd=site.folder,
                           env={"TOURNEY_PART_OFFSET": "1000"}))
    wait_until(lambda: all(slurm.task(task)["JobState"] == "COMPLETED" for task in tasks))
    assert [number for number, part in enumerate(sorted(site.folder.glob("parts/*.db")), 1)
            if games_done(part, "immutable=1")] == [1, 1000, 1001, 1002]
